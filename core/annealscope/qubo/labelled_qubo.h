#pragma once

#include "annealscope/qubo/qubo.h"

#include <string>

namespace annealscope {

enum class Sense : std::uint8_t { Minimize, Maximize };
enum class Vartype : std::uint8_t { Binary, Spin };

/// A user's own model, with what is needed to speak of it in its author's terms.
struct LabelledQubo {
    /// Always binary and to be minimised: a maximised objective is negated, and spins are s = 2x - 1.
    Qubo model;
    /// One a variable, each as compact JSON, such as `7`, `"x[1][2]"` or `[0,1,2]`.
    std::vector<std::string> labels;
    Sense sense = Sense::Minimize;
    Vartype vartype = Vartype::Binary;
    /// Exactly-one groups, kept out of `model` so that their weight can be set for each run.
    std::vector<std::vector<int>> constraints{};

    bool operator==(const LabelledQubo&) const = default;
};

} // namespace annealscope
