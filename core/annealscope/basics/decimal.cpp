#include "annealscope/basics/decimal.h"

#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

namespace annealscope {

std::optional<double> fromDecimal(std::string_view text)
{
    if (text.starts_with('+') && !text.starts_with("+-"))
        text.remove_prefix(1);
    double value = 0;
#ifdef __cpp_lib_to_chars
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWhole = error == std::errc() && end == text.data() + text.size();
#else // libc++ before version 20 cannot
    std::istringstream digits{std::string(text)};
    digits.imbue(std::locale::classic());
    const bool isWhole = text.find_first_not_of("0123456789+-.eE") == text.npos && (digits >> value) && digits.eof();
#endif
    return isWhole && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

std::string toDecimal(double value, int digits)
{
    std::array<char, 32> text{};
    return {text.data(),
            std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, digits).ptr};
}

} // namespace annealscope
