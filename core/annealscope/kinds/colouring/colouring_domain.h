#pragma once

#include "annealscope/kinds/graph.h"
#include "annealscope/problem/domain.h"

namespace annealscope {

/// One of so many colours for each vertex, and two for the ends of each edge. The constraints are the vertices', then
/// each edge's colour by colour. An answer has each vertex's colour from 1, or 0 for none or several.
class ColouringDomain final : public Domain {
public:
    static constexpr int mostColours = 100;
    /// Of vertices and edges together, times the colours.
    static constexpr int mostSize = 300'000;
    /// Of its QUBO. An experiment may have more, as earlier releases saved such ones.
    static constexpr double mostPairs = 5'000'000;

    [[nodiscard]] static double pairsOf(const Graph& graph, int colours)
    {
        return colours * (graph.vertices * (colours - 1) / 2.0 + static_cast<double>(graph.edges.size()));
    }

    ColouringDomain(Graph graph, int colours);

    [[nodiscard]] const Graph& graph() const { return m_graph; }
    [[nodiscard]] int colours() const { return m_colours; }

    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_colours == as<ColouringDomain>(other).m_colours && m_graph == as<ColouringDomain>(other).m_graph;
    }
    [[nodiscard]] std::string label(int variable) const override;
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override;
    /// The colours that it uses.
    [[nodiscard]] double worth(const Answer& answer) const override;

private:
    Graph m_graph;
    int m_colours;
};

/// The colours that it takes to give each vertex the first that is free, in order of falling degree.
[[nodiscard]] int greedyColourCount(const Graph& graph);

} // namespace annealscope
