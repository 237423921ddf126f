#pragma once

#include "annealscope/run/run.h"

#include <QIODevice>

namespace annealscope {

enum class SamplesFormat : std::uint8_t { DimodJson, Csv };

/// True if it ends in .json or .csv.
[[nodiscard]] bool isSamplesPath(const QString& path);
/// By the extension. Throws FileError for any other path.
[[nodiscard]] SamplesFormat samplesFormatOf(const QString& path);

/// Every read's final state over the sampled variables, as a dimod SampleSet or a table. It samples the reads again.
/// Throws FileError if it is stopped.
void writeSamples(QIODevice& device, const Run& run, SamplesFormat format, const RunOptions& options = {});

} // namespace annealscope
