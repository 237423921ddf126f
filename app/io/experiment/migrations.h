#pragma once

#include "io/experiment/experiment.h"

namespace annealscope {

class JsonField;

/// The version of the experiment file that is written.
inline constexpr int experimentVersion = 4;

/// Makes an experiment that has been read from an older file give the reads that it gave then. Where a default has
/// changed since, the old choice is written into its settings. `json` is the file.
void migrate(Experiment& experiment, const JsonField& json, int version);

} // namespace annealscope
