#pragma once

#include <optional>
#include <string>
#include <string_view>

// Numbers as decimal text, the same in every locale.

namespace annealscope {

/// Nothing unless the whole text is one finite number.
[[nodiscard]] std::optional<double> fromDecimal(std::string_view text);
/// As printf's %g writes it with so many digits.
[[nodiscard]] std::string toDecimal(double value, int digits = 15);

} // namespace annealscope
