#include "io/text/format.h"

#include <QLocale>

namespace annealscope::format {
namespace {

QString withTrueMinus(QString text)
{
    return text.startsWith(u'-') ? text.replace(0, 1, QChar(u'−')) : text;
}

QString percentFigure(double share)
{
    const double hundredths = 100 * share;
    if (share <= 0 || share >= 1)
        return QString::number(hundredths);
    const double distance = std::min(hundredths, 100 - hundredths);
    const int decimals = distance >= 10 ? 0 : std::max(1, static_cast<int>(-std::floor(std::log10(distance))));
    return QString::number(hundredths, 'f', decimals);
}

} // namespace

QString count(std::int64_t value)
{
    static const QLocale grouped(QLocale::English, QLocale::UnitedStates);
    return withTrueMinus(grouped.toString(static_cast<qlonglong>(value)));
}

QString value(double number)
{
    if (std::abs(number) < 1e15 && number == std::round(number))
        return count(std::llround(number));
    // Past 10,000, ten digits would hide the fraction that a large constant is added to.
    const int wholeDigits =
        std::isfinite(number) && std::abs(number) > 1 ? static_cast<int>(std::log10(std::abs(number))) + 1 : 1;
    return withTrueMinus(QString::number(number, 'g', wholeDigits > 15 ? 10 : std::clamp(wholeDigits + 4, 10, 15)));
}

QString mean(double number)
{
    return std::abs(number) < 100 || std::abs(number) >= 1e15 ? rounded(number) : value(std::round(number * 100) / 100);
}

QString signedValue(double number)
{
    return number > 0 ? u'+' + value(number) : value(number);
}

QString rounded(double number)
{
    if (std::isinf(number))
        return QStringLiteral("∞");
    if (std::abs(number) >= 100 && std::abs(number) < 1e12)
        return count(std::llround(number));
    return withTrueMinus(QString::number(number, 'g', 3));
}

double tidy(double number)
{
    return QString::number(number, 'g', 3).toDouble();
}

QString percent(double share)
{
    return percentFigure(share) + u'%';
}

QString percentRange(const Interval& shares)
{
    return percentFigure(shares.low) + u'–' + percent(shares.high);
}

QString duration(double seconds)
{
    if (std::isinf(seconds))
        return rounded(seconds);
    return seconds < 0.9995 ? rounded(seconds * 1000) + QStringLiteral(" ms") : rounded(seconds) + QStringLiteral(" s");
}

} // namespace annealscope::format
