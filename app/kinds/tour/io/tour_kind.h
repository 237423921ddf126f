#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

/// The first of Cities::Metric, in its order.
[[nodiscard]] QStringList tsplibMetrics();
/// Throws FileError if a tour cannot have so many.
void expectCityCount(std::size_t cities);

} // namespace annealscope
