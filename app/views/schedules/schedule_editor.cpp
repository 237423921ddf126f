#include "views/schedules/schedule_editor.h"

#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

ScheduleEditor::ScheduleEditor(Document& document, const ScheduleTrials& trials, const Searcher& searcher,
                               Shared<Navigation>& navigation, QList<QAction*> fileActions)
    : m_document(document), m_trials(trials), m_searcher(searcher), m_navigation(navigation),
      m_plot(new SchedulePlot(document)), m_valueName(label({}))
{
    QPushButton* ready =
        menuButton("presets", tr("Presets"), tr("Start from a ready schedule, or load or save a list of betas."),
                   [this, fileActions = std::move(fileActions)](QMenu& menu) {
                       listPresets(menu);
                       menu.addSeparator();
                       menu.addActions(fileActions);
                   });
    m_shape = new Segments({{"shapeGeometric", tr("Geometric"), tr("Between points, β changes by equal ratios.")},
                            {"shapeLinear", tr("Linear"), tr("Between points, β changes by equal steps.")}},
                           [&document](int kind) {
                               Schedule schedule = document.settings().schedule;
                               if (schedule.kind == ScheduleKind::Listed)
                                   schedule = document.curve();
                               schedule.kind = static_cast<ScheduleKind>(kind);
                               document.setSchedule(schedule);
                           });
    m_axis = new Segments({{"axisBeta", QStringLiteral("β"), tr("Show the inverse temperature.")},
                           {"axisTemperature", QStringLiteral("T"), tr("Show the temperature, 1/β.")}},
                          [this](int index) { m_navigation.set(&Navigation::showsTemperature, index == 1); });
    m_sweep =
        new NumberField("pointSweep", tr("Sweep"), tr("Where the chosen point lies."), {1, 1}, NumberField::Kind::Whole,
                        [this](double sweep) {
                            m_plot->moveChosen({m_plot->positionOf(sweep), m_plot->points()[m_plot->chosen()].beta});
                        });
    m_value =
        new NumberField("pointValue", {}, tr("The value at the chosen point."), limits::beta, NumberField::Kind::Real,
                        [this](double value) {
                            m_plot->moveChosen({m_plot->points()[m_plot->chosen()].position, m_plot->shown(value)});
                        });
    m_remove = button("removePoint", tr("Remove"), tr("Remove the chosen point. A double click on it does so too."),
                      [this] { m_plot->removeChosen(); });
    QPushButton* add =
        button("addPoint", tr("Add point"), tr("Add a point to drag. A double click on the plot does so too."),
               [this] { m_plot->addPoint(); });

    makeCard(
        this,
        column({asPart(Part::Options, navigation, group(wrappingRow({ready, spacer, m_shape, m_axis}))),
                {m_plot, 1},
                wrappingRow({row({label(tr("Sweep")), m_sweep->withWidth(5), m_valueName, m_value->withWidth(6.5)}),
                             spacer, row({add, m_remove})})},
               4));
    connect(m_plot, &SchedulePlot::chosenChanged, this, &ScheduleEditor::refresh);
    follow(this, {&document, &trials, &navigation}, [this] { refresh(); });
}

void ScheduleEditor::listPresets(QMenu& menu)
{
    Document& document = m_document;
    const auto offer = [&](const char* id, const QString& name, const Schedule& schedule) {
        return addEntry(menu, QLatin1String(id), name, [&document, schedule] { document.setSchedule(schedule); });
    };
    constexpr std::array ids{"presetBook", "presetLinear", "presetConstant", "presetQuench", "presetReheat"};
    for (const Preset preset : presets)
        offer(ids[static_cast<std::size_t>(preset)], Descriptions::preset(preset),
              presetSchedule(preset, document.problem()->defaultRange()));
    const std::optional<Schedule>& found = m_searcher.found();
    offer("presetFound", tr("The one that “Solve it” found"), found.value_or(Schedule()))
        ->setEnabled(found.has_value());
}

void ScheduleEditor::refresh()
{
    const Document& document = m_document;
    const bool showsTemperature = m_navigation->showsTemperature;
    m_plot->refresh(showsTemperature, m_trials.freezing());
    m_axis->setCurrent(showsTemperature);
    m_shape->setCurrent(document.settings().schedule.kind);
    const SchedulePoint point = m_plot->points()[m_plot->chosen()];
    const bool isInner = point.position > 0 && point.position < 1;
    m_sweep->setEnabled(isInner);
    m_sweep->setLimit({1, m_plot->sweepOf(1)});
    m_sweep->setValue(std::round(m_plot->sweepOf(point.position)));
    m_remove->setEnabled(isInner);
    m_valueName->setText(showsTemperature ? QStringLiteral("T") : QStringLiteral("β"));
    m_value->setAccessibleName(m_valueName->text());
    m_value->setValue(m_plot->shown(point.beta));
}

} // namespace annealscope
