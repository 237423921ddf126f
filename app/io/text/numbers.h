#pragma once

#include <QString>

#include <optional>

// Numbers as text, the same in every locale.

namespace annealscope {

/// The shortest text that reads back as the same value.
[[nodiscard]] QString exactText(double value);
/// The same with no exponent.
[[nodiscard]] QString decimalText(double value);
/// A finite number, or nothing. Full-width characters are accepted.
[[nodiscard]] std::optional<double> parseNumber(QStringView text);
[[nodiscard]] std::optional<std::int64_t> parseWholeNumber(QStringView text);
/// True if the text starts with the likes of #N/A or #DIV/0!, which is a spoilt number and no comment.
[[nodiscard]] bool isSpreadsheetError(QStringView text);

} // namespace annealscope
