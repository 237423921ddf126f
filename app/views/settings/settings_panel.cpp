#include "views/settings/settings_panel.h"

#include "io/kinds/examples.h"
#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/settings/setting_controls.h"

#include <QGridLayout>

namespace annealscope {
namespace {

/// A grid, as the QFormLayout of Qt 6.4 writes out of bounds once a row has been hidden.
QGridLayout* formOf(const QWidgetList& controls)
{
    auto* form = new QGridLayout;
    form->setContentsMargins({});
    form->setVerticalSpacing(4);
    form->setColumnStretch(1, 1);
    for (QWidget* control : controls) {
        const int line = form->rowCount();
        if (qobject_cast<QAbstractButton*>(control) || qobject_cast<QLabel*>(control)) {
            form->addWidget(control, line, 0, 1, 2);
            continue;
        }
        if (!qobject_cast<QFrame*>(control)) {
            control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            control->setMinimumWidth(ems(control, 4));
        }
        QLabel* name = label(control->accessibleName());
        name->setBuddy(control);
        form->addWidget(name, line, 0);
        form->addWidget(control, line, 1);
    }
    return form;
}

/// Null for a control that spans its row.
QLabel* labelOf(QWidget* control)
{
    const QList<QLabel*> labels = control->parentWidget()->findChildren<QLabel*>();
    const auto found = std::ranges::find(labels, control, &QLabel::buddy);
    return found != labels.end() ? *found : nullptr;
}

void setRowVisible(QWidget* control, bool isVisible)
{
    control->setVisible(isVisible);
    if (QLabel* name = labelOf(control))
        name->setVisible(isVisible);
}

bool isScanning(const Navigation& navigation)
{
    return navigation.page == Page::Schedules && navigation.schedulesTab == SchedulesTab::Scan;
}

/// The row of the parameter's control.
qsizetype rowOf(const QWidgetList& form, const char* name)
{
    return std::ranges::find(form, QLatin1String(name), &QObject::objectName) - form.begin();
}

} // namespace

SettingsPanel::SettingsPanel(Document& document, const Annealer& annealer, Searcher& searcher,
                             Shared<Navigation>& navigation)
    : m_document(document), m_annealer(annealer), m_navigation(navigation)
{
    QWidgetList common;
    addSize(common);
    addParameters(common, Parameter::Place::Common);
    addSchedule(common);
    addEngineNote(common);
    addUseBest(common);

    QWidgetList rareForm;
    addBetaRange(rareForm);
    addParameters(rareForm, Parameter::Place::Rare);
    addTimeLimit(rareForm, searcher);
    QWidget* rare = group(formOf(rareForm));
    QPushButton* more = toggleButton("moreSettings", tr("More"), tr("Show the settings that are seldom needed."),
                                     navigation, &Navigation::showsRareSettings);
    follow(this, {&navigation}, [&navigation, rare] { rare->setVisible(navigation->showsRareSettings); });

    QPushButton* reset =
        button("resetSettings", {}, tr("Go back to the settings and weights that the chapter uses."),
               [this] { m_document.editSettings([this](Settings& settings) { settings = usualSettings(); }); });
    follow(reset, {&m_document}, [this, reset] {
        reset->setText(m_document.kind().wording().phrases().usualSettings);
        reset->setEnabled(m_document.settings() != usualSettings());
    });
    setLayout(column({formOf(common), makeHiddenSettingsNote(), row({more, {reset, 1}}), rare}));
}

Settings SettingsPanel::usualSettings() const
{
    const bool isExample = exampleIds().contains(m_document.setup().name);
    Settings usual = (isExample ? defaultSettings : openingSettings)(m_document.domain());
    usual.target = m_document.settings().target;
    return usual;
}

void SettingsPanel::addSize(QWidgetList& form)
{
    auto* field = new NumberField("size", {}, tr("This changes the problem itself."), {}, NumberField::Kind::Real,
                                  [this](double size) { m_document.resize(size); });
    form << field;
    follow(this, {&m_document}, [this, field] {
        const std::optional<Datum> size = m_document.kind().editing().sizeOf(m_document.domain());
        setRowVisible(field, size.has_value());
        if (!size)
            return;
        field->setAccessibleName(size->title);
        labelOf(field)->setText(size->title);
        field->setKind(size->isWhole ? NumberField::Kind::Whole : NumberField::Kind::Real);
        field->setLimit(size->limit);
        field->setValue(size->value);
    });
}

void SettingsPanel::addParameters(QWidgetList& form, Parameter::Place place)
{
    for (const Parameter& parameter : parameters()) {
        if (parameter.place != place || parameter.choices.size() == 1)
            continue;
        QWidget* control = controlFor(m_document, parameter);
        form << control;
        if (auto* field = qobject_cast<NumberField*>(control);
            field && parameter.isOwn() && parameter.isChosenIfUnset) {
            follow(field, {&m_document, &m_annealer}, [this, field, &parameter] {
                const Run* run = m_annealer.run();
                const bool isKnown = run && run->chosen && run->chosen->name == parameter.method
                                     && run->problem->source() == m_document.setup().domain
                                     && run->settings.formulation == m_document.settings().formulation
                                     && run->settings.method == m_document.settings().method;
                const std::optional<double> chosen =
                    isKnown ? parameter.field.get({.method = *run->chosen}) : std::nullopt;
                field->setPlaceholderText(chosen ? tr("auto: %1").arg(format::value(*chosen)) : tr("auto"));
            });
        }
        follow(this, {&m_document, &m_navigation}, [this, control, &parameter] {
            const bool isOverruled = parameter.name == "engine" && isScanning(*m_navigation);
            setRowVisible(control, !isOverruled && parameter.appliesTo(m_document.domain(), m_document.settings()));
        });
    }
}

void SettingsPanel::addSchedule(QWidgetList& form)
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
    form.insert(rowOf(form, "engine"), combo);
    follow(this, {&m_document, &m_navigation}, [this, combo] {
        setRowVisible(combo, followsSchedule(m_document.settings()) && m_navigation->page != Page::Schedules);
    });
}

void SettingsPanel::addEngineNote(QWidgetList& form)
{
    QLabel* note = described(paragraph({}, Tone::Muted), "engineNote", {});
    note->setFont(sized(font(), ems(this, 0.9)));
    form.insert(rowOf(form, "engine") + 1, note);
    follow(this, {&m_document, &m_navigation}, [this, note] {
        const Page page = m_navigation->page;
        if (isScanning(*m_navigation) && followsSchedule(m_document.settings()))
            note->setText(tr("A scan always runs the fast engine."));
        else if (page == Page::Compare && !m_document.contents().columns.empty())
            note->setText(tr("Each column keeps its own settings. Its title's menu gives it these."));
        else
            note->setText(m_document.settings().engine == Engine::Book || !followsSchedule(m_document.settings())
                                  || m_document.kind().comparedExamples().isEmpty()
                              ? QString()
                              : tr("Same odds, other random numbers: its count need not be the book's."));
        setRowVisible(note, !note->text().isEmpty());
    });
}

void SettingsPanel::addUseBest(QWidgetList& form)
{
    const auto best = [this]() -> std::optional<double> {
        const Run* run = m_annealer.run();
        const bool isKnown = run && run->problem->source() == m_document.setup().domain && run->tally.bestFeasible();
        return isKnown ? std::optional(run->tally.bestFeasible()->objective) : std::nullopt;
    };
    QPushButton* useBest =
        button("useBest", tr("Target the best found"), tr("Make the best value of the last run the target."),
               [this, best] { m_document.setParameter(parameterNamed("target"), best()); });
    form.insert(rowOf(form, "target") + 1, useBest);
    follow(this, {&m_document, &m_annealer}, [=, this] {
        setRowVisible(useBest, m_document.domain().hasObjective());
        useBest->setEnabled(best().has_value());
    });
}

void SettingsPanel::addBetaRange(QWidgetList& form)
{
    for (const bool isHot : {true, false}) {
        const auto endOf = [isHot](Schedule& curve) -> double& {
            return (isHot ? curve.points.front() : curve.points.back()).beta;
        };

        auto* end =
            new NumberField(isHot ? "hotBeta" : "coldBeta", isHot ? tr("First β") : tr("Last β"),
                            tr("Unless you set it, it comes from the model: at first the costliest flip is accepted "
                               "half the time, and at last a sweep makes even the cheapest one time in 100."),
                            limits::beta, NumberField::Kind::Real, [this, endOf](double beta) {
                                Schedule edited = m_document.curve();
                                endOf(edited) = beta;
                                m_document.setSchedule(edited);
                            });
        follow(this, {&m_document}, [this, end, endOf] {
            setRowVisible(end, followsSchedule(m_document.settings()));
            Schedule shown = m_document.curve();
            end->setValue(endOf(shown));
        });
        form << end;
    }
}

void SettingsPanel::addTimeLimit(QWidgetList& form, Searcher& searcher)
{
    auto* timeLimit =
        new NumberField("timeLimit", tr("Time limit, s"), tr("How long “Solve it” may try."), limits::timeLimit,
                        NumberField::Kind::Real, [&searcher](double seconds) { searcher.setTimeLimit(seconds); });
    follow(timeLimit, {&searcher}, [&searcher, timeLimit] { timeLimit->setValue(searcher.timeLimit()); });
    form.insert(rowOf(form, "fix"), timeLimit);
    follow(this, {&m_navigation}, [this, timeLimit] { setRowVisible(timeLimit, m_navigation->page != Page::Compare); });
}

QWidget* SettingsPanel::makeHiddenSettingsNote()
{
    // What changes the result must not hide behind a fold or on another page.
    QLabel* text = described(paragraph({}, Tone::Accent), "unusualSettings", {});
    QPushButton* randomStart =
        button("randomStart", tr("Start at random again"), tr("Stop starting every read from the hand-made state."),
               [this] { m_document.editSettings([](Settings& settings) { settings.start.reset(); }); });
    QPushButton* sampleAnew =
        button("sampleAnew", tr("Sample it here instead"), tr("Drop the other sampler's reads."),
               [this] { m_document.editSettings([](Settings& settings) { settings.samples.reset(); }); });
    QWidget* box = group(column({text, randomStart, sampleAnew}));
    follow(this, {&m_document}, [=, this] {
        text->setText(Descriptions::unusualSettings(m_document.settings()).join(QStringLiteral(" · ")));
        randomStart->setVisible(m_document.settings().start.has_value());
        sampleAnew->setVisible(m_document.settings().samples != nullptr);
        box->setVisible(!text->text().isEmpty());
    });
    return box;
}

} // namespace annealscope
