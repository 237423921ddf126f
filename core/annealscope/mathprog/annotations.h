#pragma once

#include "annealscope/mathprog/algebra.h"

// What a model says beyond its mathematics. All throw Mistake and Stopped.

namespace annealscope::mathprog {

/// Follows the comments of the form `# soft: NAME WEIGHT`.
void softenRows(const Script& script, Evaluator& evaluator, std::vector<Expansion::Row>& rows);
/// Of the parameters that the model has used.
[[nodiscard]] std::vector<Dial> dialsOf(const Script& script, Evaluator& evaluator);
/// From a comment `# map:`, `# tour:` or `# timeline:`, or else from a set of pairs that links the variables.
[[nodiscard]] std::optional<Figure> figureOf(const Script& script, Evaluator& evaluator, Algebra& algebra,
                                             const Expansion& expansion);

/// The words after the colon, if the comment starts with the keyword and a colon.
[[nodiscard]] std::optional<std::vector<std::string>> wordsAfter(const Token& comment, std::string_view keyword);

} // namespace annealscope::mathprog
