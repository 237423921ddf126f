#pragma once

#include "annealscope/mathprog/script.h"
#include "annealscope/mathprog/tokens.h"

namespace annealscope::mathprog {

/// Reads the statements after `data;`, up to `end;` or the end, into the declarations. Throws Mistake.
void parseData(Tokens& tokens, Script& script);

} // namespace annealscope::mathprog
