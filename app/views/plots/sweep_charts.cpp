#include "views/plots/sweep_charts.h"

#include "io/text/format.h"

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

} // namespace

Axis SweepCharts::energyAxis(std::span<const Run* const> runs, std::span<const Timeline* const> timelines)
{
    std::optional<std::pair<double, double>> extent;
    const auto include = [&](double energy) {
        extent = extent ? std::pair(std::min(extent->first, energy), std::max(extent->second, energy))
                        : std::pair(energy, energy);
    };
    bool countsPenalties = true;
    for (const Run* run : runs) {
        countsPenalties = countsPenalties && (!run || !run->problem->domain().hasObjective());
        for (int row = 0; run && run->statistics && row < run->statistics->rowCount(); ++row)
            include(run->statistics->meanEnergy(row));
    }
    for (const Timeline* timeline : timelines) {
        if (timeline) {
            const auto [least, most] = std::ranges::minmax(timeline->frames(), {}, &Frame::energy);
            include(least.energy);
            include(most.energy);
        }
    }
    const auto [least, most] = extent.value_or(std::pair(0.0, 400.0));
    return Axis::around(tr("Energy"), least, most, countsPenalties ? Axis::Scale::Energy : Axis::Scale::Linear);
}

Axis SweepCharts::sweepAxis(SweepRange range)
{
    return {tr("Sweep"), static_cast<double>(range.first), static_cast<double>(range.last), Axis::Scale::Whole};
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
        chart.series.push_back(styled(read, Series::Kind::Line, theme.on, tr("this read")));
    }
    return chart;
}

Chart SweepCharts::temperature(const Timeline* timeline, SweepRange range, const Theme& theme)
{
    Chart chart{sweepAxis(range),
                {{}, 0.1, 100, Axis::Scale::Logarithmic},
                Axis{tr("Accepted"), -0.03, 1.03, Axis::Scale::Percent, theme.success}};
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
        chart.series.push_back(styled(heat, Series::Kind::Line, theme.broken));
        for (double& each : chart.series.back().y)
            each = std::min(each, chart.y.high);
        chart.series.push_back(styled(alongRead({std::max(range.first, 1), range.last}, timeline->recorded(),
                                                [&](int sweep) { return timeline->acceptance(sweep); }),
                                      Series::Kind::Line, theme.success));
        chart.series.back().usesRightAxis = true;
        // A method's own channels have units of their own, so each is drawn as a share of its range.
        for (std::size_t index = 0; index < timeline->channelNames().size(); ++index) {
            Series channel =
                alongRead(range, timeline->recorded(), [&](int sweep) { return timeline->channel(index, sweep); });
            const auto [low, high] =
                channel.y.empty() ? std::ranges::minmax({0.0, 0.0}) : std::ranges::minmax(channel.y);
            for (double& each : channel.y)
                each = high > low ? (each - low) / (high - low) : 0.5;
            channel.usesRightAxis = true;
            channel.style = Qt::DashLine;
            const QString name = tr("%1, %2 to %3")
                                     .arg(QString::fromUtf8(timeline->channelNames()[index]), format::rounded(low),
                                          format::rounded(high));
            chart.series.push_back(
                styled(channel, Series::Kind::Line, theme.series(static_cast<int>(index) + 3), name));
        }
    }
    chart.y.label = tr("T = 1/β");
    chart.y.colour = theme.broken;
    return chart;
}

} // namespace annealscope
