#include "annealscope/kinds/colouring/colouring_domain.h"

#include <numeric>
#include <set>

namespace annealscope {
namespace {

Domain::Statement statementOfColouring(const Graph& graph, int colours)
{
    Domain::Statement statement{.kind = "colouring",
                                .variables = graph.vertices * colours,
                                .choices = colours,
                                .families = {"vertices", "edges"},
                                .weighting = Domain::Weighting()};
    for (int vertex = 0; vertex < graph.vertices; ++vertex) {
        std::vector<int> bits(colours);
        std::iota(bits.begin(), bits.end(), vertex * colours);
        statement.constraints.push_back({bits});
    }
    for (const Graph::Edge& edge : graph.edges) {
        for (int colour = 0; colour < colours; ++colour)
            statement.constraints.push_back(
                Constraint::atMostOne({edge.first * colours + colour, edge.second * colours + colour}, 1));
    }
    return statement;
}

} // namespace

ColouringDomain::ColouringDomain(Graph graph, int colours)
    : Domain(statementOfColouring(graph, colours)), m_graph(std::move(graph)), m_colours(colours)
{
}

std::string ColouringDomain::label(int variable) const
{
    return indexedLabel("x", {variable / m_colours + 1, variable % m_colours + 1});
}

std::string ColouringDomain::constraintName(int constraint) const
{
    if (constraint < m_graph.vertices)
        return "vertex " + std::to_string(constraint + 1);
    const int index = (constraint - m_graph.vertices) / m_colours;
    const int colour = (constraint - m_graph.vertices) % m_colours;
    return "edge " + std::to_string(m_graph.edges[index].first + 1) + '-'
           + std::to_string(m_graph.edges[index].second + 1) + " colour " + std::to_string(colour + 1);
}

bool ColouringDomain::accepts(const Answer& answer) const
{
    return std::ranges::count(answer, 0) == 0 && std::ranges::none_of(m_graph.edges, [&](const Graph::Edge& edge) {
               return answer[edge.first] == answer[edge.second];
           });
}

double ColouringDomain::worth(const Answer& answer) const
{
    return static_cast<double>(std::set(answer.begin(), answer.end()).size());
}

int greedyColourCount(const Graph& graph)
{
    std::vector<std::vector<int>> neighbours(graph.vertices);
    for (const Graph::Edge& edge : graph.edges) {
        neighbours[edge.first].push_back(edge.second);
        neighbours[edge.second].push_back(edge.first);
    }
    std::vector<int> order(graph.vertices);
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int vertex) { return std::pair(-std::ssize(neighbours[vertex]), vertex); });
    std::vector<int> colours(graph.vertices);
    for (const int vertex : order) {
        std::set<int> taken{0};
        for (const int other : neighbours[vertex])
            taken.insert(colours[other]);
        while (taken.contains(colours[vertex]))
            ++colours[vertex];
    }
    return colours.empty() ? 1 : std::ranges::max(colours);
}

} // namespace annealscope
