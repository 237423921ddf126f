#pragma once

#include <string>
#include <string_view>

// A model's text is all that there is of it, so a flag, a slider or a pasted table changes the model by changing its
// text. All throw Mistake.

namespace annealscope::mathprog {

/// With this as the value of a parameter that has no indices.
[[nodiscard]] std::string withParameter(std::string_view text, std::string_view name, std::string_view value);
/// The model section, followed by `data;` on a line of its own.
[[nodiscard]] std::string withoutData(std::string_view text);

} // namespace annealscope::mathprog
