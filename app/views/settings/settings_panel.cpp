#include "views/settings/settings_panel.h"

#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/segments.h"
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

void addNamed(QFormLayout* form, QWidget* control)
{
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    control->setMinimumWidth(ems(control, 4));
    form->addRow(control->accessibleName(), control);
}

template <class Choice>
QComboBox* choiceOf(Document& document, const char* id, const QString& name, const QStringList& items,
                    Choice Settings::* member)
{
    QComboBox* combo = comboBox(id, name, items, [&document, member](int index) {
        document.editSettings([&](Settings& settings) { settings.*member = static_cast<Choice>(index); });
    });
    follow(combo, {&document},
           [combo, &document, member] { combo->setCurrentIndex(static_cast<int>(document.settings().*member)); });
    return combo;
}

} // namespace

SettingsPanel::SettingsPanel(Workspace& workspace) : m_workspace(workspace), m_document(workspace.document)
{
    QFormLayout* common = makeForm();
    addBudget(common);
    addSchedule(common);
    addEngine(common);
    addGoal(common);

    QFormLayout* rareForm = makeForm();
    addBetaRange(rareForm);
    addRareSettings(rareForm);
    QWidget* rare = group(rareForm);
    QPushButton* more = button("moreSettings", tr("More"), tr("Show the settings that are seldom needed."), [this] {
        m_workspace.navigation.set(&Navigation::showsRareSettings, !m_workspace.navigation->showsRareSettings);
    });
    more->setCheckable(true);
    follow(this, {&workspace.navigation}, [this, more, rare] {
        more->setChecked(m_workspace.navigation->showsRareSettings);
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

void SettingsPanel::addBudget(QFormLayout* form)
{
    addNamed(form, SettingControls::field(m_document, "readCount", tr("Reads"),
                                          tr("How many times to anneal, each from a new random state."), Setting::Reads,
                                          &Settings::reads));
    auto* sweeps = new NumberField("sweepCount", tr("Sweeps"),
                                   tr("The length of one read. A sweep proposes a flip of every free bit once."),
                                   limitOf(Setting::Sweeps), NumberField::Kind::Whole,
                                   [this](double count) { m_document.setSweeps(static_cast<int>(count)); });
    follow(sweeps, {&m_document}, [this, sweeps] { sweeps->setValue(m_document.settings().sweepCount()); });
    addNamed(form, sweeps);
    addNamed(form,
             SettingControls::field(m_document, "seed", tr("Seed"),
                                    tr("The random seed. The same seed and settings give the same reads, bit for bit."),
                                    Setting::Seed, &Settings::seed));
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
    addNamed(form, combo);
}

void SettingsPanel::addEngine(QFormLayout* form)
{
    auto* engines = new Segments(
        {{"engineBook", tr("Book"), tr("The chapter's annealer, random number for random number.")},
         {"engineFast", tr("Fast"), tr("The same Markov chain, with many reads at once on all cores.")}},
        [this](int engine) {
            m_document.editSettings([&](Settings& settings) { settings.engine = static_cast<Engine>(engine); });
        });
    QLabel* note = paragraph(tr("Same odds, other random numbers: its count need not be the book's."), Tone::Muted);
    note->setFont(sized(font(), ems(this, 0.9)));
    form->addRow(tr("Engine"), engines);
    form->addRow(note);
    follow(this, {&m_document}, [this, form, engines, note] {
        engines->setCurrent(m_document.settings().engine);
        form->setRowVisible(note, m_document.settings().engine == Engine::Fast);
    });
}

void SettingsPanel::addGoal(QFormLayout* form)
{
    const auto setTarget = [this](std::optional<double> value) {
        m_document.editSettings([&](Settings& settings) { settings.target = value; });
    };
    NumberField* penalty = SettingControls::penalty(m_document);
    auto* target =
        new NumberField("target", tr("Target"), tr("A read counts as a success if its value is at least this good."),
                        limitOf(Setting::Target), NumberField::Kind::Real, setTarget);
    target->allowEmpty(tr("none"), [setTarget] { setTarget({}); });
    QPushButton* useBest = button("useBest", tr("Target the best found"),
                                  tr("Make the best value of the last run the target."), [this, setTarget] {
                                      if (const Run* run = m_workspace.annealer.run(); run && run->tally.size() > 0)
                                          setTarget(run->problem->objective(run->tally.bestEnergy()));
                                  });
    addNamed(form, penalty);
    addNamed(form, target);
    form->addRow(useBest);
    follow(this, {&m_document, &m_workspace.annealer}, [=, this] {
        const LabelledQubo* labelled = m_document.problem()->labelled();
        const Run* run = m_workspace.annealer.run();
        form->setRowVisible(penalty, labelled && !labelled->constraints.empty());
        form->setRowVisible(target, labelled != nullptr);
        form->setRowVisible(useBest, labelled != nullptr);
        useBest->setEnabled(run && run->tally.size() > 0);
        target->setValue(m_document.settings().target);
    });
}

void SettingsPanel::addBetaRange(QFormLayout* form)
{
    for (const bool isHot : {true, false}) {
        const auto endOf = [isHot](Schedule& curve) -> double& {
            return (isHot ? curve.points.front() : curve.points.back()).beta;
        };
        const auto curve = [this] { return asCurve(m_document.settings().schedule, m_document.problem()->sampled()); };
        auto* end =
            new NumberField(isHot ? "hotBeta" : "coldBeta", isHot ? tr("First β") : tr("Last β"),
                            tr("Unless you set it, it comes from the model: at first the costliest flip is accepted "
                               "half the time, and at last a sweep makes even the cheapest one time in 100."),
                            limitOf(Setting::Beta), NumberField::Kind::Real, [this, curve, endOf](double beta) {
                                Schedule edited = curve();
                                endOf(edited) = beta;
                                m_document.setSchedule(edited);
                            });
        follow(end, {&m_document}, [end, curve, endOf] {
            Schedule shown = curve();
            end->setValue(endOf(shown));
        });
        addNamed(form, end);
    }
}

void SettingsPanel::addRareSettings(QFormLayout* form)
{
    addNamed(form, SettingControls::field(m_document, "sweepsPerBeta", tr("Sweeps per β"),
                                          tr("How many sweeps to make at each temperature."), Setting::SweepsPerBeta,
                                          &Settings::sweepsPerBeta));
    addNamed(form, choiceOf(m_document, "acceptance", tr("Acceptance"), {tr("Metropolis"), tr("Gibbs")},
                            &Settings::acceptance));
    addNamed(form, choiceOf(m_document, "order", tr("Order"), {tr("Sequential"), tr("Random")}, &Settings::order));
    auto* timeLimit = new NumberField("timeLimit", tr("Time limit, s"), tr("How long “Solve it” may try."),
                                      limitOf(Setting::TimeLimit), NumberField::Kind::Real,
                                      [this](double seconds) { m_workspace.searcher.setTimeLimit(seconds); });
    follow(timeLimit, {&m_workspace.searcher},
           [this, timeLimit] { timeLimit->setValue(m_workspace.searcher.timeLimit()); });
    addNamed(form, timeLimit);
    QCheckBox* fixing = SettingControls::fixing(m_document);
    form->addRow(fixing);
    follow(this, {&m_document}, [this, form, fixing] { form->setRowVisible(fixing, m_document.givens() != nullptr); });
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
