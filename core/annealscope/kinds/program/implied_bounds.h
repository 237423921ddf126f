#pragma once

#include "annealscope/kinds/program/program_domain.h"

namespace annealscope {

/// The values that an integer may take. Each end is a whole number or infinite.
struct IntegerRange {
    double least = 0;
    double most = 0;

    /// True if it is within the limits of IntegerProgram.
    [[nodiscard]] bool fitsInBits() const;
    bool operator==(const IntegerRange&) const = default;
};

/// Narrows the ranges that do not fit in bits to what the hard rows allow. The answers that keep those rows stay the
/// same, even if there are none. A range that the rows do not narrow enough comes back as it was.
///
/// A bound that can stay does stay, so that a row which is made soft later can still be broken as far as it says.
[[nodiscard]] std::vector<IntegerRange> withImpliedBounds(std::vector<IntegerRange> ranges,
                                                          std::span<const IntegerProgram::Row> rows);

} // namespace annealscope
