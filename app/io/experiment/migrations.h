#pragma once

#include "io/setup/experiment.h"

// All that is known of the older versions of the experiment file.

namespace annealscope {

class JsonField;

/// The version of the experiment file that is written.
inline constexpr int experimentVersion = 4;

/// The name of a setup's kind. Version 1 may have no key for it, and a QUBO stands in for a kind that is not known.
[[nodiscard]] std::string kindOfSetup(const JsonField& setup);
/// The key of a setup's settings that holds its families' weights.
[[nodiscard]] const char* keyOfWeights(const Domain& domain, int version);

/// Makes an experiment that has been read from an older file give the reads that it gave then. Where a default has
/// changed since, the old choice is written into its settings. `json` is the file.
void migrate(Experiment& experiment, const JsonField& json, int version);

} // namespace annealscope
