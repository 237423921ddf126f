#include "annealscope/kinds/maxcut/maxcut_domain.h"

#include "annealscope/qubo/builder.h"

namespace annealscope {

MaxCutDomain::MaxCutDomain(Graph graph)
    : Domain({.kind = "maxcut", .variables = graph.vertices, .hasObjective = true, .sense = Sense::Maximize}),
      m_graph(std::move(graph))
{
}

double MaxCutDomain::worth(const Answer& answer) const
{
    double cut = 0;
    for (const auto& [first, second, weight] : m_graph.edges)
        cut += answer[first] != answer[second] ? weight : 0;
    return cut;
}

std::shared_ptr<const Qubo> MaxCutDomain::makeObjective() const
{
    QuboBuilder builder(m_graph.vertices);
    for (const auto& [first, second, weight] : m_graph.edges) {
        builder.addQuadratic(first, second, 2 * weight);
        builder.addLinear(first, -weight);
        builder.addLinear(second, -weight);
    }
    return std::make_shared<const Qubo>(std::move(builder).build());
}

} // namespace annealscope
