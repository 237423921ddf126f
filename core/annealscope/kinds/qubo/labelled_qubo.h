#pragma once

#include "annealscope/qubo/qubo.h"

#include <memory>
#include <string>

namespace annealscope {

class Domain;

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
    /// The problem that the rest was made from, if it is known. It is no part of the model's identity.
    std::shared_ptr<const Domain> domain{};
    /// D-Wave's annealer visits variables by their sorted labels, but draws their start bits in the order in which the
    /// author added them. Where that is another, this lists every variable in it.
    std::vector<int> startOrder{};

    bool operator==(const LabelledQubo& other) const
    {
        return model == other.model && labels == other.labels && sense == other.sense && vartype == other.vartype
               && constraints == other.constraints && startOrder == other.startOrder;
    }
};

} // namespace annealscope
