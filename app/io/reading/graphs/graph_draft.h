#pragma once

#include "io/reading/graphs/graph_file.h"

#include <QHash>

namespace annealscope {

/// What every reader of a graph fills in. It settles loops and repeated edges, and keeps the limits.
class GraphDraft {
public:
    explicit GraphDraft(GraphUse use) : m_use(use) {}

    /// The vertex of that name, which is added if it is new.
    int vertex(const QString& name);
    /// Adds the vertices 1 to `count`, or 0 to `count - 1`.
    void numberVertices(int count, int first);
    void addEdge(const Graph::Edge& edge, int line);
    /// If all names are whole numbers, it puts the vertices in their order.
    void sortNumberedVertices();
    /// Throws FileError if there is no vertex.
    [[nodiscard]] GraphFile finish(const ReadOptions& options) &&;

    [[nodiscard]] int edgeCount() const { return static_cast<int>(m_edges.size()); }

    QStringList names;
    PassedLines passed;
    QStringList notes;

private:
    GraphUse m_use;
    QHash<QString, int> m_vertices;
    std::vector<Graph::Edge> m_edges;
    QHash<std::pair<int, int>, int> m_edgePlaces; ///< By their ends, the lower first.
    int m_listed = 0;
    bool m_hasWeights = false;
    bool m_hasBothWays = false;
    bool m_hasRepeats = false;
};

} // namespace annealscope
