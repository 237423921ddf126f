#include "views/schedules/pinned_view.h"

#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/plots/sweep_charts.h"
#include "views/schedules/score_cells.h"

namespace annealscope {

PinnedView::PinnedView(const ScheduleTrials& trials, Document& document)
    : m_trials(trials), m_document(document),
      m_table(new TextTable("pinned", tr("Pinned schedules"), ScoreCells::columns(tr("Schedule")))),
      m_plot(new Plot("meanEnergyPlot", tr("Mean energy of each schedule"))),
      m_name(described(new QLineEdit, "pinName", tr("A name for the pin"), tr("A name for the pin")))
{
    m_name->setMaxLength(80);
    connect(m_name, &QLineEdit::returnPressed, this, &PinnedView::pin);
    QPushButton* use = button("usePin", tr("Edit"), tr("Take the chosen schedule into the editor."), [this, &document] {
        if (const auto index = chosenPin())
            document.setSchedule(document.contents().pinned[*index].schedule);
    });
    QPushButton* remove = button("removePin", tr("Unpin"), {}, [this, &document] {
        if (const auto index = chosenPin())
            document.edit([&](Experiment& contents) {
                contents.pinned.erase(contents.pinned.begin() + static_cast<int>(*index));
            });
    });
    const auto enableButtons = [this, use, remove] {
        use->setEnabled(chosenPin().has_value());
        remove->setEnabled(use->isEnabled());
    };
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this, enableButtons);
    m_name->setMinimumWidth(ems(this, 20));
    QBoxLayout* buttons = wrappingRow(
        {{m_name, 1},
         button("pin", tr("Pin"), tr("Keep the schedule being edited, to compare others with it."), [this] { pin(); }),
         use,
         remove});
    setLayout(row({{elastic(group(column({{m_table, 1}, buttons}))), 2}, {m_plot, 1}}, gap));
    afterResize(this, [this] { m_plot->setVisible(width() >= ems(this, 56)); }); // the table comes first
    follow(this, {&trials}, [this, enableButtons] {
        refresh();
        enableButtons();
    });
}

std::optional<std::size_t> PinnedView::chosenPin() const
{
    const int line = m_table->currentIndex().row();
    return line > 0 && line <= std::ssize(m_document.contents().pinned) ? std::optional<std::size_t>(line - 1)
                                                                        : std::nullopt;
}

void PinnedView::pin()
{
    const Schedule schedule = m_document.settings().schedule;
    const QString name = m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().trimmed();
    m_document.edit([&](Experiment& contents) { contents.pinned.push_back({name, schedule}); });
    m_name->clear();
}

void PinnedView::refresh()
{
    const Theme theme = Theme::of(this);
    const Document& document = m_document;
    const std::vector<ScheduleTrials::Trial>& trials = m_trials.trials();
    const SweepRange range{0, static_cast<int>(document.settings().sweepCount())};
    const bool hasGoal = document.problem()->goalEnergy(document.settings().target).has_value();
    m_name->setPlaceholderText(Descriptions::scheduleName(document.settings().schedule, *document.problem()));

    std::vector<std::vector<TextTable::Cell>> rows;
    std::vector<const Run*> runs;
    Chart chart{SweepCharts::sweepAxis(range)};
    for (int index = 0; index < std::ssize(trials); ++index) {
        const QString mark = index == 0 ? QString() : QStringLiteral("%1. ").arg(index);
        const TextTable::Cell name(
            mark + (index == 0 ? tr("Being edited") : document.contents().pinned[index - 1].name), theme.series(index));
        if (!trials[index].isCurrent) {
            rows.push_back({name, QStringLiteral("…")});
            continue;
        }
        const Run& run = *trials[index].result;
        rows.push_back(ScoreCells::cells(name, scoreOf(run), hasGoal));
        runs.push_back(&run);
        Series curve = SweepCharts::meanEnergy(*run.statistics, range);
        curve.colour = name.colour;
        curve.name = index == 0 ? QString() : QString::number(index);
        chart.series.insert(chart.series.begin(), std::move(curve));
    }
    chart.y = SweepCharts::energyAxis(runs, {});
    chart.y.label = tr("Mean energy");
    m_plot->setChart(std::move(chart));
    ScoreCells::arrange(*m_table, document.domain(), hasGoal);
    m_table->setRows(static_cast<int>(rows.size()), [rows](int line) { return rows[line]; });
}

} // namespace annealscope
