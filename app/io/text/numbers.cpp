#include "io/text/numbers.h"

#include <QLocale>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace annealscope {
namespace {

/// Several times quicker than Qt's parser, which matters in a model of millions of terms.
std::optional<double> plainNumber(QStringView text)
{
#ifdef __cpp_lib_to_chars
    std::array<char, 32> ascii{};
    if (text.size() > std::ssize(ascii))
        return std::nullopt;
    const char* end = std::ranges::transform(text, ascii.data(), &QChar::toLatin1).out;
    double value = 0;
    const auto [stop, failure] = std::from_chars(ascii.data(), end, value);
    return failure == std::errc() && stop == end ? std::optional(value) : std::nullopt;
#else // libc++ before version 20 cannot
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber ? std::optional(value) : std::nullopt;
#endif
}

} // namespace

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
    std::optional<double> value = plainNumber(text);
    if (!value) {
        bool isNumber = false;
        value = text.toString().normalized(QString::NormalizationForm_KC).replace(u'−', u'-').toDouble(&isNumber);
        if (!isNumber)
            return std::nullopt;
    }
    return std::isfinite(*value) ? value : std::nullopt;
}

std::optional<std::int64_t> parseWholeNumber(QStringView text)
{
    const std::optional<double> value = parseNumber(text);
    if (!value || *value != std::floor(*value) || std::abs(*value) > 9e18)
        return std::nullopt;
    return static_cast<std::int64_t>(*value);
}

bool isSpreadsheetError(QStringView text)
{
    static const QRegularExpression form(R"(^#(N/A|[A-Z/0]{3,5}[!?]))");
    return form.match(text.left(8).toString()).hasMatch();
}

} // namespace annealscope
