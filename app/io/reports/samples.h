#pragma once

#include "annealscope/run/run.h"

#include <QIODevice>

namespace annealscope {

enum class SamplesFormat : std::uint8_t { DimodJson, Csv };

/// By the extension. Throws FileError for any but .json and .csv.
[[nodiscard]] SamplesFormat samplesFormatOf(const QString& path);

/// Every read's final state over the sampled variables, as a dimod SampleSet or a table. It samples the reads again.
/// Throws FileError if it is stopped.
void writeSamples(QIODevice& device, const Run& run, SamplesFormat format, const RunOptions& options = {});

} // namespace annealscope
