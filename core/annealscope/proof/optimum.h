#pragma once

#include "annealscope/problem/domain.h"
#include "annealscope/proof/enumeration.h"

#include <optional>
#include <stop_token>

namespace annealscope {

/// What going through a problem's own bits has shown. No penalty, weight or slack bit plays a part in it.
struct Optimum {
    static constexpr int mostBits = 30;
    static constexpr std::size_t mostSolutions = 100;

    /// With an objective, one optimal answer. With none, the solutions, up to mostSolutions. Empty if no answer
    /// keeps the constraints.
    std::vector<Answer> answers{};
    double objective = 0;                     ///< In the problem's own sense, with its soft constraints.
    std::optional<Enumeration> enumeration{}; ///< Of the objective, if the problem has no rows.
};

/// The problem's own bits, less those that its rows settle.
[[nodiscard]] int openBitsOf(const Domain& domain);

/// Nothing if it is stopped. Throws std::invalid_argument if there are more than Optimum::mostBits open bits.
[[nodiscard]] std::optional<Optimum> optimumOf(const Domain& domain, const std::stop_token& stop = {});

} // namespace annealscope
