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
/// With these statements of data in place of its own. `owner` is the model that they were written for. What the text
/// gives for names that they leave out stays, such as a weight of its own.
[[nodiscard]] std::string withData(std::string_view text, std::string_view data, std::string_view owner);

} // namespace annealscope::mathprog
