#pragma once

#include "annealscope/problem/problem.h"

#include <QIODevice>

#include <stop_token>

namespace annealscope {

enum class ModelScope : std::uint8_t { Full, Sampled };
enum class ExportFormat : std::uint8_t { DimodJson, Qbsolv, Coo, Lp, MathProg };

/// By the path's extension. Throws UsageError if it has none of theirs.
[[nodiscard]] ExportFormat exportFormatOf(const QString& path);
/// The first three formats hold the QUBO, and the other two the problem itself, with its constraints.
void writeModel(QIODevice& device, const Problem& problem, ModelScope scope, ExportFormat format,
                const std::stop_token& stop = {});

/// Throws Error, also when stopped.
void exportModel(const QString& path, const Problem& problem, ModelScope scope, const std::stop_token& stop = {});

} // namespace annealscope
