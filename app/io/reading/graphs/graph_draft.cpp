#include "io/reading/graphs/graph_draft.h"

#include "annealscope/kinds/colouring/colouring_domain.h"
#include "io/kinds/vertex_names.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <algorithm>

namespace annealscope {

int GraphDraft::vertex(const QString& name)
{
    if (const auto known = m_vertices.constFind(name); known != m_vertices.constEnd())
        return *known;
    if (const int most = m_use == GraphUse::Cut ? maxVariables : ColouringDomain::mostSize; names.size() == most)
        throw FileError(Tr::tr("The graph has more than the limit of %1 vertices.").arg(most));
    names << name;
    return *m_vertices.insert(name, static_cast<int>(names.size()) - 1);
}

void GraphDraft::numberVertices(int count, int first)
{
    for (int number = first; number < first + count; ++number)
        vertex(QString::number(number));
}

void GraphDraft::addEdge(const Graph::Edge& edge, int line)
{
    if (const int most = m_use == GraphUse::Cut ? maxTerms : 2 * ColouringDomain::mostSize; ++m_listed > most)
        throw errorAt(line, Tr::tr("The graph has more than the limit of %1 edges.").arg(most));
    // No colouring could keep a loop, and no cut could cross it.
    if (edge.first == edge.second)
        return passed.add(line);
    m_hasWeights = m_hasWeights || edge.weight != 1;
    const std::pair<int, int> ends = std::minmax(edge.first, edge.second);
    const auto known = m_edgePlaces.constFind(ends);
    if (known == m_edgePlaces.constEnd()) {
        m_edgePlaces.insert(ends, edgeCount());
        m_edges.push_back({edge.first, edge.second, m_use == GraphUse::Cut ? edge.weight : 1});
    } else if (m_use == GraphUse::Cut) {
        Graph::Edge& earlier = m_edges[*known];
        const bool isWayBack = earlier.first == edge.second && earlier.weight == edge.weight;
        (isWayBack ? m_hasBothWays : m_hasRepeats) = true;
        earlier.weight += isWayBack ? 0 : edge.weight;
        if (std::abs(earlier.weight) > greatestCoefficient)
            throw errorAt(
                line,
                Tr::tr("The coefficient %1 is past the limit of %2.").arg(earlier.weight).arg(greatestCoefficient));
    }
}

void GraphDraft::sortNumberedVertices()
{
    std::vector<std::pair<qint64, int>> order;
    for (const QString& name : std::as_const(names)) {
        bool isNumber = false;
        order.emplace_back(name.toLongLong(&isNumber), static_cast<int>(order.size()));
        if (!isNumber)
            return;
    }
    std::ranges::sort(order);
    const QStringList unsorted = std::exchange(names, {});
    std::vector<int> places(order.size());
    for (const auto& [number, vertex] : order) {
        places[vertex] = static_cast<int>(names.size());
        names << unsorted[vertex];
    }
    for (Graph::Edge& edge : m_edges)
        edge = {places[edge.first], places[edge.second], edge.weight};
}

GraphFile GraphDraft::finish(const ReadOptions& options) &&
{
    if (names.isEmpty())
        throw FileError(Tr::tr("A graph needs at least one vertex."));
    if (m_hasWeights && m_use == GraphUse::Colouring)
        notes << Tr::tr("The weights of the edges play no part in a colouring.");
    if (m_hasBothWays)
        notes << Tr::tr("An edge that is listed in both directions was counted once.");
    if (m_hasRepeats)
        notes << Tr::tr("The weights of a repeated edge were added up.");
    return {{.vertices = static_cast<int>(names.size()), .edges = std::move(m_edges), .names = keptNames(names)},
            passed.notes() + notes,
            options.colours};
}

} // namespace annealscope
