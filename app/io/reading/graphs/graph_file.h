#pragma once

#include "annealscope/kinds/graph.h"
#include "io/reading/formats.h"

// A graph in any of its formats, for the problems that are posed on one.

namespace annealscope {

/// A cut has weights, and a colouring has none.
enum class GraphUse : std::uint8_t { Colouring, Cut };

struct GraphFile {
    Graph graph;
    QStringList notes{};
    std::optional<int> colours{}; ///< From the options, or else from the file.
};

/// DIMACS if the text has its header, GraphML if it is XML, and otherwise a plain list of edges. Throws FileError.
[[nodiscard]] GraphFile readGraph(const Head& head, const ReadOptions& options, GraphUse use);
/// For GraphML and plain lists, which do not say what the graph is for.
[[nodiscard]] Fit fitGraph(const Head& head);
[[nodiscard]] bool isDimacsGraph(const Head& head);
/// Throws FileError past the limit.
void expectColouringSize(int verticesAndEdges, int colours);

} // namespace annealscope
