#include "io/numbers.h"

#include <QLocale>

#include <array>
#include <charconv>
#include <cmath>

namespace annealscope {

QString exactText(double value)
{
    const double size = std::abs(value);
    if (size == 0 || (size >= 1e-4 && size < 1e16))
        return decimalText(value);
    return QString::number(value, 'e', QLocale::FloatingPointShortest);
}

QString decimalText(double value)
{
    std::array<char, 400> text; // the least double has 324 decimals
    const double withoutNegativeZero = value + 0.0;
    const char* end =
        std::to_chars(text.data(), text.data() + text.size(), withoutNegativeZero, std::chars_format::fixed).ptr;
    return QString::fromLatin1(text.data(), end - text.data());
}

std::optional<double> parseNumber(QStringView text)
{
    bool isNumber = false;
    double value = text.toDouble(&isNumber);
    if (!isNumber)
        value = text.toString().normalized(QString::NormalizationForm_KC).replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::optional<std::int64_t> parseWholeNumber(QStringView text)
{
    const std::optional<double> value = parseNumber(text);
    if (!value || *value != std::floor(*value) || std::abs(*value) > 9e18)
        return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

} // namespace annealscope
