#pragma once

#include "annealscope/kinds/graph.h"
#include "annealscope/problem/domain.h"

namespace annealscope {

/// Two sides for the vertices, with the greatest weight on the edges between them. An answer has each one's side, 0
/// or 1.
class MaxCutDomain final : public Domain {
public:
    /// A larger graph is a plain QUBO.
    static constexpr int mostVertices = 2000;
    static constexpr int mostEdges = 20'000;

    explicit MaxCutDomain(Graph graph);

    [[nodiscard]] const Graph& graph() const { return m_graph; }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return m_graph == as<MaxCutDomain>(other).m_graph;
    }
    [[nodiscard]] std::string label(int variable) const override { return std::to_string(variable + 1); }
    [[nodiscard]] bool accepts(const Answer& /*answer*/) const override { return true; }
    [[nodiscard]] double worth(const Answer& answer) const override;

private:
    Graph m_graph;
};

} // namespace annealscope
