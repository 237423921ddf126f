#pragma once

#include "annealscope/run/problem.h"

#include <QString>

namespace annealscope {

enum class ModelScope : std::uint8_t { Full, Sampled };

/// By the path's extension: .json (dimod), .qubo or .coo. Throws FileError.
void exportModel(const QString& path, const Problem& problem, ModelScope scope);

} // namespace annealscope
