#include "views/anneal/landscape_view.h"

#include "io/text/format.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <cmath>

namespace annealscope {

LandscapeView::LandscapeView(const LandscapeSurvey& survey, const Replay& replay)
    : m_survey(survey), m_replay(replay),
      m_plot(new Plot("landscapePlot", tr("Energy by distance from the best known state"))),
      m_note(new Caption("landscapeNote", 2, 0.92))
{
    setLayout(column({{m_plot, 1}, m_note}, 0));
    follow(this, {&survey}, [this] { refresh(); });
}

void LandscapeView::refresh()
{
    const Theme theme = Theme::of(this);
    const auto& [path, beyond] = m_survey.journey();
    const Annealer& annealer = m_replay.annealer();
    Chart chart{{tr("Flips from the best known state"), 0, 10, Axis::Scale::Count}, {tr("Energy")}};
    if (path.empty() || !annealer.run() || std::ssize(m_survey.reference()) != annealer.run()->problem->full().size()) {
        chart.notice = annealer.isBusy() || m_survey.isBusy()
                           ? tr("Measuring…")
                           : tr("Press Run. Here you will see the valley in which a read ends.");
        m_plot->setChart(std::move(chart));
        return m_note->say({});
    }

    Series ground{Series::Kind::Line, theme.ink, {}, {}, {path.rbegin(), path.rend()}};
    ground.y.insert(ground.y.end(), beyond.begin(), beyond.end());
    for (std::size_t flips = 0; flips < ground.y.size(); ++flips)
        ground.x.push_back(static_cast<double>(flips));
    // The far side only has to be seen to rise, and would soon dwarf the barrier.
    const auto [least, peak] = std::ranges::minmax(path);
    const double top = std::max(peak + (peak - least) / 3, beyond.empty() ? least : beyond.front());
    chart.x = Axis::around(chart.x.label, 0, std::max(ground.x.back(), 1.0), Axis::Scale::Count);
    chart.y = Axis::around(chart.y.label, std::min(least, std::ranges::min(ground.y)), top);
    chart.y.isOfWholeNumbers =
        std::ranges::all_of(ground.y, [](double energy) { return energy == std::round(energy); });

    const Series earth{.kind = Series::Kind::Band,
                       .colour = faded(theme.muted, 0.28),
                       .x = ground.x,
                       .low = std::vector(ground.x.size(), chart.y.low),
                       .high = ground.y};
    const auto distance = static_cast<double>(path.size() - 1);
    chart.series = {earth, ground};
    if (distance > 0) {
        const auto summit = static_cast<double>(std::ranges::find(ground.y, peak) - ground.y.begin());
        if (peak > path.front())
            chart.series.push_back({.colour = theme.difference,
                                    .name = tr("barrier %1").arg(format::value(peak - path.front())),
                                    .x = {summit, distance, distance},
                                    .y = {peak, peak, path.front()},
                                    .style = Qt::DashLine});
        chart.series.push_back({Series::Kind::Ball, theme.success, tr("best known"), {0}, {path.back()}});
    }
    chart.series.push_back({Series::Kind::Ball, theme.on, tr("this read's end"), {distance}, {path.front()}});
    m_plot->setChart(std::move(chart));
    m_note->say(note(), Tone::Muted);
}

QString LandscapeView::note() const
{
    const std::vector<double>& path = m_survey.journey().path;
    const Problem& problem = *m_replay.annealer().run()->problem;
    const bool isFromSolution = !problem.domain().hasObjective() && problem.isFeasible(m_survey.reference());
    const QString measured = path.size() == 1 ? tr("This read ends at the best known state. The line is the energy "
                                                   "along the cheapest flips away from it.")
                                              : tr("The line is the energy along one path of single flips, through "
                                                   "this read's end, %1 flips away. A lower path "
                                                   "may exist, so its barrier is an upper bound.")
                                                    .arg(format::count(std::ssize(path) - 1));
    return isFromSolution ? measured : measured + u' ' + tr("A better state may exist too.");
}

} // namespace annealscope
