#pragma once

namespace annealscope {

/// Marks English text for the application's translators.
[[nodiscard]] constexpr const char* translatable(const char* /*context*/, const char* text)
{
    return text;
}

} // namespace annealscope
