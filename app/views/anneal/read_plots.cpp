#include "views/anneal/read_plots.h"

#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/results/verdict.h"

namespace annealscope {

ReadPlots::ReadPlots(Workspace& workspace)
    : m_workspace(workspace), m_energy(new SweepPlot("energyPlot", tr("Energy by sweep"), workspace.transport, m_zoom)),
      m_split(new SweepPlot("splitPlot", tr("Objective and violations"), workspace.transport, m_zoom)),
      m_control(new SweepPlot("temperaturePlot", tr("Temperature and acceptance"), workspace.transport, m_zoom))
{
    for (SweepPlot* plot : {m_energy, m_split, m_control}) {
        plot->setSideMargins(ems(this, 3.8), ems(this, 3.4));
        plot->setDescriber([&workspace](int sweep) { return SweepPlot::describe(workspace.replay, sweep); });
    }
    setLayout(column({{m_energy, 3}, {m_split, 2}, {m_control, 2}}, 2));
    connect(&workspace.annealer, &Annealer::replaced, this, [this] {
        m_zoom.set({});
        m_ladder.set({});
    });
    follow(this, {&workspace.display, &workspace.replay.moved, &workspace.transport}, [this] {
        const Moment* moment = m_workspace.replay.moment();
        const auto* ladder = moment ? std::get_if<LadderInsight>(&moment->insight) : nullptr;
        if (ladder)
            m_ladder.set({std::max(moment->sweep - 1, 0) / LadderView::sweeps,
                          m_workspace.transport.isPlaying()
                              ? m_ladder->followed
                              : ladder->origins[shownLayer(*moment, *m_workspace.display)]});
    });
    follow(this,
           {&workspace.document, &workspace.annealer, &workspace.replay, &workspace.navigation, &workspace.liveRun,
            &m_zoom},
           [this] { refresh(); });
    afterResize(this, [this] { refresh(); });
    follow(this, {&m_ladder}, [this] { refreshLadder(); });
}

std::optional<Chart> ReadPlots::controlChart(SweepRange range) const
{
    const Run* run = m_workspace.annealer.run();
    const Settings& settings = run ? run->settings : m_workspace.document.settings();
    const Timeline* timeline = m_workspace.replay.timeline();
    const Theme theme = Theme::of(this);
    const Method::Control control = samplerOf(settings).declared.control;
    if (control == Method::Control::None)
        return std::nullopt;
    if (control == Method::Control::Ladder) {
        m_control->setAccessibleName(tr("Paths on the ladder"));
        const int first = m_ladder->page * LadderView::sweeps;
        return SweepCharts::ladder(
            timeline, layersOf(settings), m_ladder->followed,
            {first, std::min(first + LadderView::sweeps, std::max(m_workspace.transport.sweeps(), first + 1))}, theme);
    }
    if (control == Method::Control::Weights) {
        m_control->setAccessibleName(tr("Temperature and weights"));
        return SweepCharts::weights(timeline, range, theme);
    }
    const bool isQuantum = control == Method::Control::Field;
    m_control->setAccessibleName(isQuantum ? tr("Field and acceptance") : tr("Temperature and acceptance"));
    return (isQuantum ? SweepCharts::field : SweepCharts::temperature)(timeline, range, theme);
}

void ReadPlots::refreshLadder()
{
    if (std::optional<Chart> chart = controlChart(rangeInView(m_zoom, m_workspace.transport))) {
        chart->dimmed = m_control->chart().dimmed;
        m_control->setChart(std::move(*chart));
    }
}

void ReadPlots::refresh()
{
    if (!m_workspace.replay.timeline() && m_workspace.replay.isCatchingUp() && !m_energy->chart().series.empty())
        return;
    const Run* run = m_workspace.annealer.run();
    const Timeline* timeline = m_workspace.replay.timeline();
    const Navigation& navigation = *m_workspace.navigation;
    const SweepRange range = rangeInView(m_zoom, m_workspace.transport);
    Chart chart = SweepCharts::energy(run, timeline, range, Theme::of(this));
    chart.notice = run ? Verdict::notice(run, m_workspace.isOutOfDate())
                       : tr("Press Run. Here you will see the energy of one read, a whole search, fall as it cools.");

    if (run && run->settings.samples && chart.notice.isEmpty()) {
        chart.series.clear();
        chart.notice = tr("Another sampler made these reads, so only their final states are known.");
    }

    // The other tabs of the results take the room.
    const bool hasRoom = navigation.annealTab == ResultsTab::Runs || !navigation.shows(Part::Results);
    std::optional<Chart> control = controlChart(range);
    const bool isOfMethod = control && run && !run->followsSchedule();
    const bool fitsThree = height() >= ems(this, 30);
    const bool isSplit = hasRoom && run && run->problem->hasObjectiveAndConstraints() && !run->settings.samples
                         && !run->problem->onlySeeksFeasibility()
                         && (fitsThree || (!isOfMethod && height() >= ems(this, 19)) || isNarrow());
    const bool isApart =
        control && hasRoom && (isOfMethod || (navigation.shows(Part::Temperatures) && (fitsThree || !isSplit)));
    if (!isApart && control && !control->series.empty()
        && methodOf(run->settings).declared.control != Method::Control::Ladder) {
        chart.right = control->y;
        chart.series.insert(chart.series.begin(), control->series.front())->usesRightAxis = true;
    }
    const auto fill = [&](SweepPlot* plot, bool isShown, bool isLowest, Chart own) {
        own.dimmed = !chart.notice.isEmpty();
        plot->setVisible(isShown);
        plot->setXLabelHidden(!isLowest);
        plot->setChart(std::move(own));
    };
    fill(m_split, isSplit, !isApart, isSplit ? SweepCharts::split(timeline, range, Theme::of(this)) : Chart());
    fill(m_control, isApart, true, std::move(control).value_or(Chart()));
    m_energy->setXLabelHidden(isApart || isSplit);
    m_energy->setChart(std::move(chart));
}

} // namespace annealscope
