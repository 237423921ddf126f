#include "annealscope/kinds/maxcut/maxcut_domain.h"

#include "annealscope/qubo/builder.h"

namespace annealscope {
namespace {

Domain::Statement statementOfMaxCut(const Graph& graph)
{
    QuboBuilder builder(graph.vertices);
    for (const auto& [first, second, weight] : graph.edges) {
        builder.addQuadratic(first, second, 2 * weight);
        builder.addLinear(first, -weight);
        builder.addLinear(second, -weight);
    }
    return {.kind = "maxcut",
            .variables = graph.vertices,
            .objective = std::make_shared<const Qubo>(std::move(builder).build()),
            .sense = Sense::Maximize};
}

} // namespace

MaxCutDomain::MaxCutDomain(Graph graph) : Domain(statementOfMaxCut(graph)), m_graph(std::move(graph)) {}

double MaxCutDomain::worth(const Answer& answer) const
{
    double cut = 0;
    for (const auto& [first, second, weight] : m_graph.edges)
        cut += answer[first] != answer[second] ? weight : 0;
    return cut;
}

} // namespace annealscope
