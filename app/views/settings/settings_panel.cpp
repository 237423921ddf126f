#include "views/settings/settings_panel.h"

#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/settings/setting_controls.h"

namespace annealscope {
namespace {

QFormLayout* makeForm()
{
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

/// By default at the end.
void addNamed(QFormLayout* form, QWidget* control, int row = -1)
{
    if (qobject_cast<QCheckBox*>(control))
        return form->insertRow(row, control);
    if (!qobject_cast<QFrame*>(control)) {
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        control->setMinimumWidth(ems(control, 4));
    }
    form->insertRow(row, control->accessibleName(), control);
}

/// The row of the parameter's control.
int rowOf(const QFormLayout& form, const char* name)
{
    int row = 0;
    while (form.itemAt(row, QFormLayout::FieldRole)->widget()->objectName() != QLatin1String(name))
        ++row;
    return row;
}

} // namespace

SettingsPanel::SettingsPanel(Document& document, const Annealer& annealer, Searcher& searcher,
                             Shared<Navigation>& navigation)
    : m_document(document)
{
    QFormLayout* common = makeForm();
    addParameters(common, Parameter::Place::Common);
    addSchedule(common);
    addEngineNote(common);
    addUseBest(common, annealer);

    QFormLayout* rareForm = makeForm();
    addBetaRange(rareForm);
    addParameters(rareForm, Parameter::Place::Rare);
    addTimeLimit(rareForm, searcher);
    QWidget* rare = group(rareForm);
    QPushButton* more =
        button("moreSettings", tr("More"), tr("Show the settings that are seldom needed."),
               [&navigation] { navigation.set(&Navigation::showsRareSettings, !navigation->showsRareSettings); });
    more->setCheckable(true);
    follow(this, {&navigation}, [&navigation, more, rare] {
        more->setChecked(navigation->showsRareSettings);
        rare->setVisible(more->isChecked());
    });

    QPushButton* reset = button(
        "resetSettings", tr("Chapter's settings"), tr("Go back to the settings and weights that the chapter uses."),
        [this] { m_document.editSettings([](Settings& settings) { settings = {.target = settings.target}; }); });
    follow(reset, {&m_document}, [this, reset] {
        reset->setEnabled(m_document.settings() != Settings{.target = m_document.settings().target});
    });
    setLayout(column({common, makeHiddenSettingsNote(), row({more, {reset, 1}}), rare}));
}

void SettingsPanel::addParameters(QFormLayout* form, Parameter::Place place)
{
    for (const Parameter& parameter : parameters()) {
        if (parameter.place != place || parameter.choices.size() == 1)
            continue;
        QWidget* control = controlFor(m_document, parameter);
        addNamed(form, control);
        follow(this, {&m_document}, [this, form, control, &parameter] {
            form->setRowVisible(control, parameter.appliesTo(m_document.domain(), m_document.settings()));
        });
    }
}

void SettingsPanel::addSchedule(QFormLayout* form)
{
    QComboBox* combo = comboBox("schedule", tr("Schedule"), {}, [this](int index) {
        if (index <= static_cast<int>(ScheduleKind::Linear))
            m_document.setSchedule({static_cast<ScheduleKind>(index)});
    });
    follow(combo, {&m_document}, [this, combo] {
        const Schedule& schedule = m_document.settings().schedule;
        QStringList items{tr("Geometric"), tr("Linear")};
        if (!schedule.isAutomatic())
            items << Descriptions::schedule(schedule);
        setItems(combo, items, schedule.isAutomatic() ? static_cast<int>(schedule.kind) : 2);
        combo->setToolTip(plainTip(combo->currentText() + u'\n'
                                   + tr("How β rises from hot to cold. Draw your own on the Schedules page.")));
    });
    addNamed(form, combo, rowOf(*form, "engine"));
}

void SettingsPanel::addEngineNote(QFormLayout* form)
{
    QLabel* note = paragraph(tr("Same odds, other random numbers: its count need not be the book's."), Tone::Muted);
    note->setFont(sized(font(), ems(this, 0.9)));
    form->insertRow(rowOf(*form, "engine") + 1, note);
    follow(this, {&m_document},
           [this, form, note] { form->setRowVisible(note, m_document.settings().engine != Engine::Book); });
}

void SettingsPanel::addUseBest(QFormLayout* form, const Annealer& annealer)
{
    const auto best = [this, &annealer]() -> std::optional<double> {
        const Run* run = annealer.run();
        const bool isKnown = run && run->problem->subject() == m_document.setup().subject && run->tally.bestFeasible();
        return isKnown ? std::optional(run->tally.bestFeasible()->objective) : std::nullopt;
    };
    QPushButton* useBest =
        button("useBest", tr("Target the best found"), tr("Make the best value of the last run the target."),
               [this, best] { m_document.setParameter(parameterNamed("target"), best()); });
    form->insertRow(rowOf(*form, "target") + 1, useBest);
    follow(this, {&m_document, &annealer}, [=, this] {
        form->setRowVisible(useBest, m_document.domain().hasObjective());
        useBest->setEnabled(best().has_value());
    });
}

void SettingsPanel::addBetaRange(QFormLayout* form)
{
    for (const bool isHot : {true, false}) {
        const auto endOf = [isHot](Schedule& curve) -> double& {
            return (isHot ? curve.points.front() : curve.points.back()).beta;
        };

        auto* end =
            new NumberField(isHot ? "hotBeta" : "coldBeta", isHot ? tr("First β") : tr("Last β"),
                            tr("Unless you set it, it comes from the model: at first the costliest flip is accepted "
                               "half the time, and at last a sweep makes even the cheapest one time in 100."),
                            limitOf(Setting::Beta), NumberField::Kind::Real, [this, endOf](double beta) {
                                Schedule edited = m_document.curve();
                                endOf(edited) = beta;
                                m_document.setSchedule(edited);
                            });
        follow(end, {&m_document}, [this, end, endOf] {
            Schedule shown = m_document.curve();
            end->setValue(endOf(shown));
        });
        addNamed(form, end);
    }
}

void SettingsPanel::addTimeLimit(QFormLayout* form, Searcher& searcher)
{
    auto* timeLimit = new NumberField("timeLimit", tr("Time limit, s"), tr("How long “Solve it” may try."),
                                      limitOf(Setting::TimeLimit), NumberField::Kind::Real,
                                      [&searcher](double seconds) { searcher.setTimeLimit(seconds); });
    follow(timeLimit, {&searcher}, [&searcher, timeLimit] { timeLimit->setValue(searcher.timeLimit()); });
    addNamed(form, timeLimit, rowOf(*form, "fix"));
}

QWidget* SettingsPanel::makeHiddenSettingsNote()
{
    // What changes the result must not hide behind a fold or on another page.
    QLabel* text = described(paragraph({}, Tone::Accent), "unusualSettings", {});
    QPushButton* randomStart =
        button("randomStart", tr("Start at random again"), tr("Stop starting every read from the hand-made state."),
               [this] { m_document.editSettings([](Settings& settings) { settings.start.reset(); }); });
    QWidget* box = group(column({text, randomStart}));
    follow(this, {&m_document}, [=, this] {
        text->setText(Descriptions::unusualSettings(m_document.settings()).join(QStringLiteral(" · ")));
        randomStart->setVisible(m_document.settings().start.has_value());
        box->setVisible(!text->text().isEmpty());
    });
    return box;
}

} // namespace annealscope
