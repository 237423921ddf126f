#pragma once

#include "annealscope/mathprog/script.h"

namespace annealscope::mathprog {

/// The mistake for a name that nothing has, with the declared name or the keyword that it may be a slip for.
[[nodiscard]] Mistake unknownName(const Script& script, const std::string& name, Span span);

/// Where bits need no declaration, a slip makes a new bit and so another model. Throws Mistake for a bit whose name
/// differs from another's only in case, or is two names run together, as a product is on a blackboard.
void refuseAmbiguousBits(const Script& script);

} // namespace annealscope::mathprog
