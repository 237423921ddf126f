#include "views/plots/sweep_charts.h"

#include "io/text/format.h"

#include "annealscope/methods/replicas.h"

#include <algorithm>

namespace annealscope {
namespace {

constexpr int maxEnvelopePoints = 400;

/// Each point stands for a group of neighbours: their mean, least and greatest.
template <class Position, class Value>
Series grouped(int first, int last, int inView, const Position& position, const Value& value)
{
    Series series;
    const int size = inView / maxEnvelopePoints + 1;
    for (int start = first; start <= last; start += size) {
        const int end = std::min(start + size - 1, last);
        double sum = 0; // from the first, which may hold a large constant
        double least = value(start);
        double most = least;
        for (int index = start; index <= end; ++index) {
            const double each = value(index);
            sum += each - value(start);
            least = std::min(least, each);
            most = std::max(most, each);
        }
        series.x.push_back(start == first ? position(start)
                           : end == last  ? position(end)
                                          : (position(start) + position(end)) / 2.0);
        series.y.push_back(value(start) + sum / (end - start + 1));
        series.low.push_back(least);
        series.high.push_back(most);
    }
    return series;
}

template <class Value>
Series alongRead(SweepRange range, int lastKnown, const Value& value)
{
    return grouped(range.first, std::min(range.last, lastKnown), range.last - range.first, std::identity(), value);
}

template <class Value>
Series alongRun(const SweepStatistics& statistics, SweepRange range, const Value& value)
{
    const int sweeps = statistics.sweepOfRow(statistics.rowCount() - 1);
    const int first = statistics.rowOfSweep(std::min(range.first, sweeps));
    const int last = std::min(statistics.rowOfSweep(std::min(range.last, sweeps)) + 1, statistics.rowCount() - 1);
    return grouped(first, last, last - first, [&](int row) { return statistics.sweepOfRow(row); }, value);
}

Series styled(Series series, Series::Kind kind, const QColor& colour, const QString& name = {})
{
    series.kind = kind;
    series.colour = colour;
    series.name = name;
    return series;
}

std::optional<Series> channelOf(const Timeline* timeline, std::string_view name, SweepRange range)
{
    const std::size_t index =
        timeline ? std::ranges::find(timeline->channelNames(), name) - timeline->channelNames().begin() : 0;
    if (!timeline || index == timeline->channelNames().size())
        return std::nullopt;
    return alongRead(range, timeline->recorded(), [&](int sweep) { return timeline->channel(index, sweep); });
}

Series acceptanceOf(const Timeline& timeline, SweepRange range, const Theme& theme)
{
    Series accepted = styled(alongRead({std::max(range.first, 1), range.last}, timeline.recorded(),
                                       [&](int sweep) { return timeline.acceptance(sweep); }),
                             Series::Kind::Line, theme.difference, SweepCharts::tr("accepted"));
    accepted.usesRightAxis = true;
    return accepted;
}

} // namespace

Axis SweepCharts::energyAxis(std::span<const Run* const> runs, std::span<const Timeline* const> timelines)
{
    std::optional<std::pair<double, double>> extent;
    const auto include = [&](double energy) {
        extent = extent ? std::pair(std::min(extent->first, energy), std::max(extent->second, energy))
                        : std::pair(energy, energy);
    };
    const auto isWhole = [](double value) { return value == std::round(value); };
    bool areWhole = true;
    bool countsPenalties = true;
    double knee = 0;
    for (const Run* run : runs) {
        if (run && run->problem->hasObjectiveAndConstraints())
            knee = std::max(knee, run->problem->objectiveScale() > 0 ? 2 * run->problem->objectiveScale()
                                                                     : run->problem->penalties().front().weight);
        countsPenalties = countsPenalties && (!run || !run->problem->domain().hasObjective());
        areWhole = areWhole && (!run || std::ranges::all_of(run->tally.reads(), isWhole, &Read::energy));
        for (int row = 0; run && run->statistics && row < run->statistics->rowCount(); ++row)
            include(run->statistics->meanEnergy(row));
    }
    for (const Timeline* timeline : timelines) {
        if (timeline) {
            const auto [least, most] = std::ranges::minmax(timeline->frames(), {}, &Frame::energy);
            areWhole = areWhole && std::ranges::all_of(timeline->frames(), isWhole, &Frame::energy);
            include(least.energy);
            include(most.energy);
        }
    }
    const auto [least, most] = extent.value_or(std::pair(0.0, 400.0));
    Axis axis =
        knee > 0 ? Axis::stretched(tr("Energy"), least, most, knee)
                 : Axis::around(tr("Energy"), least, most, countsPenalties ? Axis::Scale::Energy : Axis::Scale::Linear);
    axis.isOfWholeNumbers = areWhole && std::floor(axis.high) >= axis.low;
    return axis;
}

Axis SweepCharts::sweepAxis(SweepRange range)
{
    return {tr("Sweep"), static_cast<double>(range.first), static_cast<double>(range.last), Axis::Scale::Count};
}

Series SweepCharts::meanEnergy(const SweepStatistics& statistics, SweepRange range)
{
    return alongRun(statistics, range, [&](int row) { return statistics.meanEnergy(row); });
}

Chart SweepCharts::energy(const Run* run, const Timeline* timeline, SweepRange range, const Theme& theme)
{
    Chart chart{sweepAxis(range), energyAxis({&run, 1}, {&timeline, 1})};
    if (run && run->statistics) {
        const SweepStatistics& statistics = *run->statistics;
        const auto edge = [&](int side) {
            return alongRun(statistics, range,
                            [&](int row) { return statistics.meanEnergy(row) + side * statistics.energySpread(row); });
        };
        Series band = edge(1);
        band.high = band.y;
        band.low = edge(-1).y;
        chart.series.push_back(
            styled(std::move(band), Series::Kind::Band, faded(theme.muted, 0.25), tr("all reads: mean ± spread")));
    }
    if (timeline) {
        const auto frames = timeline->frames();
        const Series read = alongRead(range, timeline->recorded(), [&](int sweep) { return frames[sweep].energy; });
        if (read.low != read.high)
            chart.series.push_back(styled(read, Series::Kind::Band, faded(theme.on, 0.3)));
        if (const std::optional<Series> best = channelOf(timeline, "best", range))
            chart.series.push_back(styled(*best, Series::Kind::Line, theme.success, tr("its best so far")));
        const bool hasReplicas = run && layersOf(run->settings) > 1;
        chart.series.push_back(styled(read, Series::Kind::Line, theme.on,
                                      hasReplicas ? tr("this read's lowest replica") : tr("this read")));
    }
    return chart;
}

Chart SweepCharts::temperature(const Timeline* timeline, SweepRange range, const Theme& theme)
{
    Chart chart{sweepAxis(range),
                {{}, 0.1, 100, Axis::Scale::Logarithmic},
                Axis{tr("Accepted"), -0.03, 1.03, Axis::Scale::Percent, theme.difference}};
    if (timeline) {
        // At beta 0 the temperature is infinite, and runs along the top.
        constexpr double hottest = 1e100;
        const Series heat = alongRead(range, timeline->sweeps(),
                                      [&](int sweep) { return std::min(1 / timeline->beta(sweep), hottest); });
        double most = 0;
        for (const double each : heat.y)
            most = each < hottest / 1e9 ? std::max(most, each) : most;
        if (!heat.y.empty() && most > 0)
            chart.y = Axis::around({}, std::ranges::min(heat.y), most, Axis::Scale::Logarithmic);
        chart.series.push_back(styled(heat, Series::Kind::Line, theme.ink, tr("temperature")));
        for (double& each : chart.series.back().y)
            each = std::min(each, chart.y.high);
        chart.series.push_back(acceptanceOf(*timeline, range, theme));
    }
    chart.y.label = tr("Temperature T = 1/β");
    chart.y.colour = theme.ink;
    return chart;
}

Chart SweepCharts::split(const Timeline* timeline, SweepRange range, const Theme& theme)
{
    Chart chart{sweepAxis(range), {}, Axis::around({}, 0, 10, Axis::Scale::Count)};
    if (const std::span splits = timeline ? timeline->splits() : std::span<const Split>(); !splits.empty()) {
        // The first sweeps are so far from any answer that they would flatten the rest.
        const std::span settled = splits.subspan(splits.size() / 20);
        const auto [least, most] = std::ranges::minmax(settled, {}, &Split::objective);
        chart.y = Axis::around({}, least.objective, most.objective);
        chart.y.isOfWholeNumbers = std::ranges::all_of(
            settled, [](const Split& each) { return each.objective == std::round(each.objective); });
        chart.right =
            Axis::around({}, 0, std::max(std::ranges::max(settled, {}, &Split::broken).broken, 1), Axis::Scale::Count);
        chart.series = {
            styled(alongRead(range, timeline->recorded(), [&](int sweep) -> double { return splits[sweep].broken; }),
                   Series::Kind::Line, theme.broken, tr("violations")),
            styled(alongRead(range, timeline->recorded(), [&](int sweep) { return splits[sweep].objective; }),
                   Series::Kind::Line, theme.on, tr("objective"))};
        chart.series.front().usesRightAxis = true;
    }
    chart.y.label = tr("Objective");
    chart.y.colour = theme.on;
    chart.right->label = tr("Violations");
    chart.right->colour = theme.broken;
    return chart;
}

Chart SweepCharts::ladder(const Timeline* timeline, int rungs, int followed, SweepRange range, const Theme& theme)
{
    constexpr int mostPaths = 8;
    Chart chart{sweepAxis(range), Axis::around(tr("Rung"), 1, rungs, Axis::Scale::Count)};
    for (int origin = 0; origin < std::min(rungs, mostPaths); ++origin) {
        if (std::optional<Series> path =
                origin != followed ? channelOf(timeline, rungChannel(origin), range) : std::nullopt)
            chart.series.push_back(
                styled(std::move(*path), Series::Kind::Trace, mix(theme.surface, theme.series(origin + 1), 0.4)));
    }
    if (std::optional<Series> path = channelOf(timeline, rungChannel(followed), range))
        chart.series.push_back(styled(std::move(*path), Series::Kind::Line, theme.on));
    return chart;
}

Chart SweepCharts::weights(const Timeline* timeline, SweepRange range, const Theme& theme)
{
    Chart chart{sweepAxis(range), {{}, 0.1, 100, Axis::Scale::Logarithmic}};
    if (const std::optional<Series> heat = channelOf(timeline, "temperature", range); heat && !heat->y.empty()) {
        chart.y = Axis::around({}, std::ranges::min(heat->y), std::ranges::max(heat->y), Axis::Scale::Logarithmic);
        chart.series.push_back(styled(*heat, Series::Kind::Line, theme.ink, tr("temperature")));
        if (const Series weight = *channelOf(timeline, "mean_weight", range); std::ranges::min(weight.y) > 0) {
            chart.right = Axis::around(tr("Mean weight"), std::ranges::min(weight.y), std::ranges::max(weight.y),
                                       Axis::Scale::Logarithmic);
            chart.right->colour = theme.difference;
            chart.series.emplace_back(styled(weight, Series::Kind::Line, theme.difference, tr("mean weight")))
                .usesRightAxis = true;
        }
    }
    chart.y.label = tr("Temperature T = 1/β");
    chart.y.colour = theme.ink;
    return chart;
}

Chart SweepCharts::field(const Timeline* timeline, SweepRange range, const Theme& theme)
{
    Chart chart{sweepAxis(range), {}, Axis{tr("Accepted"), -0.03, 1.03, Axis::Scale::Percent, theme.difference}};
    if (const std::optional<Series> gamma = channelOf(timeline, "gamma", range); gamma && !gamma->y.empty()) {
        chart.y = Axis::around({}, 0, std::ranges::max(gamma->y));
        chart.series = {styled(*gamma, Series::Kind::Line, theme.ink, tr("field")),
                        acceptanceOf(*timeline, range, theme)};
        if (const std::vector<double>& shares = chart.series.back().y; !shares.empty())
            chart.right->high = std::max(std::ranges::max(shares) * 1.2, 0.01);
        chart.right->low = -0.03 * chart.right->high;
    }
    chart.y.label = tr("Field Γ");
    chart.y.colour = theme.ink;
    return chart;
}

} // namespace annealscope
