#pragma once

#include "annealscope/kinds/program/program_domain.h"

namespace annealscope {

/// Narrows the ranges that do not fit in bits to what the hard rows allow. The answers that keep those rows stay the
/// same, even if there are none. A range that the rows do not narrow enough comes back as it was.
[[nodiscard]] std::vector<IntegerRange> withImpliedBounds(std::vector<IntegerRange> ranges,
                                                          std::span<const IntegerProgram::Row> rows);

/// Gives each variable the bounds that follow from those stated and from the hard rows, and keeps the stated ones where
/// they differ. Returns the first variable for which none follow that fit in bits.
[[nodiscard]] std::optional<int> deriveBounds(IntegerProgram& program, const std::vector<IntegerRange>& stated);

} // namespace annealscope
