#pragma once

#include "annealscope/kinds/graph.h"

#include <functional>
#include <vector>

namespace annealscope {

// Places for vertices that have none, by stochastic descent on the stress. The same input gives the same places.

/// Its own, or else such that distances in the picture follow those along the edges.
[[nodiscard]] std::vector<Point> placesOf(const Graph& graph);
[[nodiscard]] std::vector<Point> placesByDistance(int count, const std::function<double(int, int)>& distance);

} // namespace annealscope
