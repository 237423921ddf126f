#pragma once

#include "annealscope/mathprog/symbol.h"

namespace annealscope::mathprog {

struct Function {
    std::string_view name;
    int leastArguments = 1;
    int mostArguments = 1;
    /// Null for those that take a set or a word, which the evaluator knows by name.
    double (*ofNumbers)(std::span<const double>) = nullptr;
};

[[nodiscard]] std::span<const Function> functions();
/// True for MathProg's functions of chance and of time.
[[nodiscard]] bool isRefusedFunction(std::string_view name);

} // namespace annealscope::mathprog
