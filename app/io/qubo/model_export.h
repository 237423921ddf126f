#pragma once

#include "annealscope/problem/problem.h"

#include <QIODevice>

#include <stop_token>

namespace annealscope {

enum class ModelScope : std::uint8_t { Full, Sampled };
enum class ExportFormat : std::uint8_t { DimodJson, Qbsolv, Coo };

[[nodiscard]] std::optional<ExportFormat> exportFormatOf(const QString& path);
void writeModel(QIODevice& device, const Problem& problem, ModelScope scope, ExportFormat format,
                const std::stop_token& stop = {});

/// By the path's extension: .json (dimod), .qubo or .coo. Throws FileError, also when stopped.
void exportModel(const QString& path, const Problem& problem, ModelScope scope, const std::stop_token& stop = {});

} // namespace annealscope
