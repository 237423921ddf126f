#pragma once

#include "annealscope/problem/allowed_sums.h"

namespace annealscope {

/// What the hard constraints decide before any search: `x = 1` settles x, which in `x + y <= 1` settles y, and so on.
struct Settlement {
    SettledBits bits{};         ///< Empty if none is settled.
    std::vector<int> reasons{}; ///< For each bit, the position of the constraint that settled it, or -1.
};

/// Settles each bit whose other value would put some row out of reach of its bounds. If the rows contradict each
/// other, nothing is settled, so that a run can show which of them clash.
[[nodiscard]] Settlement settle(std::span<const Constraint> constraints, int variables);

} // namespace annealscope
