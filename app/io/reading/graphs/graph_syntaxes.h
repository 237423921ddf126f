#pragma once

#include "io/reading/graphs/graph_draft.h"

// The readers among which readGraph() chooses. They throw FileError.

namespace annealscope {

[[nodiscard]] GraphFile readDimacsGraph(const Head& head, const ReadOptions& options, GraphUse use);
[[nodiscard]] GraphFile readGraphMl(const Head& head, const ReadOptions& options, GraphUse use);
[[nodiscard]] GraphFile readEdgeTable(const Head& head, const ReadOptions& options, GraphUse use);
[[nodiscard]] bool mayBeEdgeTable(const Head& head);

} // namespace annealscope
