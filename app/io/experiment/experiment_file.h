#pragma once

#include "io/experiment/experiment.h"

namespace annealscope {

class JsonField;

/// The text of an .anneal file. It records the actual betas too. Throws FileError if it would be
/// too large to open again.
[[nodiscard]] QByteArray experimentToJson(const Experiment& experiment);

/// Every setup in the result validates, and every state and position fits its model. Throws FileError.
[[nodiscard]] Experiment experimentFromJson(const QByteArray& json);
[[nodiscard]] Experiment experimentFromJson(const JsonField& json);
[[nodiscard]] bool isExperiment(const JsonField& json);

/// Of the tally's first `reads` reads, of which there must be at least one.
[[nodiscard]] SavedResult savedResultOf(const Tally& tally, int reads);

/// How a replay differs from the saved result, in a sentence; empty if it agrees. The tally has at
/// least as many reads as were saved.
[[nodiscard]] QString disagreement(const SavedResult& saved, const Tally& replayed);

} // namespace annealscope
