#pragma once

#include "io/setup/experiment.h"

namespace annealscope {

/// Of the tally's first `reads` reads, of which there must be at least one.
[[nodiscard]] SavedResult savedResultOf(const Tally& tally, int reads);

/// How a replay differs from the saved result, in a sentence; empty if it agrees. The tally has at
/// least as many reads as were saved.
[[nodiscard]] QString disagreement(const SavedResult& saved, const Tally& replayed);
/// The same for a scan. One that was stopped has saved only its first points.
[[nodiscard]] QString disagreement(std::span<const SavedScanPoint> saved, std::span<const ScanPoint> replayed);

} // namespace annealscope
