#pragma once

#include "io/experiment.h"

namespace annealscope {

/// The text of an .anneal file. It records the actual betas too.
[[nodiscard]] QByteArray experimentToJson(const Experiment& experiment);

/// Every setup in the result validates, and every state and position fits its model. Throws FileError.
[[nodiscard]] Experiment experimentFromJson(const QByteArray& json);

/// Of the tally's first `reads` reads, of which there must be at least one.
[[nodiscard]] SavedResult savedResultOf(const Tally& tally, int reads);

/// How a replay differs from the saved result, in a sentence; empty if it agrees. The tally has at
/// least as many reads as were saved.
[[nodiscard]] QString disagreement(const SavedResult& saved, const Tally& replayed);

} // namespace annealscope
