#pragma once

#include "annealscope/qubo/qubo.h"

#include <functional>
#include <optional>
#include <stop_token>

namespace annealscope {

/// What going through every state of a model has shown. It is proof, and no part of sampling.
struct Enumeration {
    static constexpr int mostVariables = 30;
    static constexpr std::size_t mostKept = 100;

    double optimum = 0;
    std::int64_t optimalStates = 0;
    std::int64_t localMinima = 0; ///< States from which every flip goes strictly uphill, optima included.
    std::vector<State> optima{};  ///< The first few.
    double rounding = 0;          ///< Energies this close were counted as equal.
};

/// Energies within the rounding of the model's own sums count as equal. Nothing if it is stopped.
/// `candidate` is shown states that may be the lowest, for a caller that can tell them apart more finely.
/// Throws std::invalid_argument if the model has too many variables.
[[nodiscard]] std::optional<Enumeration> enumerate(const Qubo& model, const std::stop_token& stop = {},
                                                   const std::function<void(StateView)>& candidate = {});

} // namespace annealscope
