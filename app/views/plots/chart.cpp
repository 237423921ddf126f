#include "views/plots/chart.h"

#include "io/text/format.h"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <limits>

namespace annealscope {
namespace {

/// The energy scale turns logarithmic at this share of its top.
constexpr double kneeShare = 0.006;

std::vector<double> evenTicks(const Axis& axis, int most)
{
    const double rough = (axis.high - axis.low) / most;
    const double decade = std::pow(10, std::floor(std::log10(rough)));
    double step = decade * (rough <= decade ? 1 : rough <= 2 * decade ? 2 : rough <= 5 * decade ? 5 : 10);
    if (axis.scale == Axis::Scale::Count || axis.isOfWholeNumbers)
        step = std::max(step, 1.0);
    std::vector<double> ticks;
    for (int index = 0; index <= most + 1; ++index) {
        const double tick = axis.origin() + (std::ceil((axis.low - axis.origin()) / step) + index) * step;
        if (tick <= axis.high)
            ticks.push_back(tick);
    }
    return ticks;
}

/// Takes round values in order of roundness, while they keep their distance.
std::vector<double> spacedTicks(const Axis& axis, int most)
{
    const bool isEnergy = axis.scale == Axis::Scale::Energy;
    const double distance = (axis.placeOf(axis.high) - axis.placeOf(axis.low)) / ((isEnergy ? 1.4 : 1) * most + 1);
    const double least = std::max(isEnergy ? axis.high * kneeShare / 2 : axis.low, axis.isOfWholeNumbers ? 1.0 : 0.0);
    std::vector<double> ticks;
    if (isEnergy)
        ticks.push_back(0);
    for (const double lead : isEnergy ? std::vector{4.0, 1.0, 2.0} : std::vector{1.0, 3.0, 2.0, 5.0}) {
        for (int power = static_cast<int>(std::floor(std::log10(least))); lead * std::pow(10, power) <= axis.high;
             ++power) {
            const double tick = lead * std::pow(10, power);
            const auto isNear = [&](double other) {
                return std::abs(axis.placeOf(other) - axis.placeOf(tick)) < distance;
            };
            if (tick >= least && std::ranges::none_of(ticks, isNear))
                ticks.push_back(tick);
        }
    }
    return ticks.size() > 1 ? ticks : evenTicks(axis, most);
}

/// Near each of evenly spaced places, the roundest value.
std::vector<double> stretchedTicks(const Axis& axis, int most)
{
    const double pitch = axis.placeOf(axis.high) / most;
    std::vector<double> ticks;
    for (int index = 0; index < most; ++index) {
        const double from = axis.valueAt((index + 0.2) * pitch);
        const double to = axis.valueAt((index + 0.65) * pitch);
        double step = std::pow(10, std::ceil(std::log10(to - from)) + 1);
        for (int tries = 0; tries < 8 && std::ceil(from / step) * step > to; ++tries)
            step /= tries % 2 == 0 ? 2 : 5;
        if (to > from && (step >= 1 || !axis.isOfWholeNumbers))
            ticks.push_back(std::ceil(from / step) * step + 0.0);
    }
    return ticks;
}

} // namespace

double Axis::origin() const
{
    constexpr double widthsAway = 1000;
    if (scale != Scale::Linear || std::abs(low) < std::max(1e5, widthsAway * (high - low)))
        return 0;
    const double unit = std::pow(10, std::ceil(std::log10(high - low)) + 2);
    return std::round(low / unit) * unit;
}

QString Axis::title() const
{
    const double from = origin();
    // A round one is written as 1e10, or it would not fit beside a low plot.
    const QString brief = QString::number(std::abs(from), 'e', QLocale::FloatingPointShortest).remove(u'+');
    const QString amount = brief.size() < 7 ? brief : format::value(std::abs(from));
    return from == 0 ? label : label + (from > 0 ? QStringLiteral(" − ") : QStringLiteral(" + ")) + amount;
}

double Axis::placeOf(double value) const
{
    switch (scale) {
    case Scale::Logarithmic: return std::log(std::clamp(value, low / 2, high * 2));
    case Scale::Stretched: return std::asinh((value - low) / knee);
    case Scale::Energy: return std::asinh(value / (high * kneeShare));
    default: return value - origin();
    }
}

double Axis::valueAt(double place) const
{
    switch (scale) {
    case Scale::Logarithmic: return std::exp(place);
    case Scale::Stretched: return low + std::sinh(place) * knee;
    case Scale::Energy: return std::sinh(place) * high * kneeShare;
    default: return place + origin();
    }
}

std::vector<double> Axis::tickValues(int most) const
{
    if (scale == Scale::Stretched)
        return stretchedTicks(*this, most);
    if (ticks.empty())
        return scale == Scale::Logarithmic || scale == Scale::Energy ? spacedTicks(*this, most)
                                                                     : evenTicks(*this, most);
    std::vector<double> kept;
    for (std::size_t index = 0; index < ticks.size(); index += (ticks.size() + most) / (most + 1))
        kept.push_back(ticks[index]);
    return kept;
}

QString Axis::tickText(double value) const
{
    if (scale == Scale::Percent)
        return format::value(100 * value) + u'%';
    if ((scale == Scale::Logarithmic || scale == Scale::Stretched) && value >= 1e7 && value > 100 * std::abs(low))
        return QString::number(value, 'e', QLocale::FloatingPointShortest)
            .remove(u'+')
            .replace(QStringLiteral("e0"), QStringLiteral("e"));
    // Counted from a far origin, the last digits are rounding.
    return format::value(origin() == 0 ? value : QString::number(value - origin(), 'g', 5).toDouble());
}

Axis Axis::around(QString label, double least, double most, Scale scale)
{
    switch (scale) {
    case Scale::Logarithmic:
        most = std::clamp(most, 1e-100, 1e300);
        return {std::move(label), (least > 0 ? std::min(least, most) : most / 1000) / 1.3, most * 1.3, scale};
    case Scale::Energy: {
        const double top = most > 0 ? most * 1.2 : 1;
        return {std::move(label), -top * kneeShare / 5, top, scale};
    }
    default: break;
    }
    const double lastBits = 8 * std::numeric_limits<double>::epsilon() * std::abs(most);
    const double room = most - least > lastBits ? (most - least) / 20 : std::max(lastBits, 0.5);
    return {std::move(label), least - room, most + room, scale};
}

Axis Axis::stretched(QString label, double least, double most, double knee)
{
    if (!(knee > 1e-9 * std::abs(least)) || most - least < 10 * knee)
        return around(std::move(label), least, most);
    return {.label = std::move(label),
            .low = least - knee / 4,
            .high = most + (most - least) / 5,
            .scale = Scale::Stretched,
            .knee = knee};
}

} // namespace annealscope
