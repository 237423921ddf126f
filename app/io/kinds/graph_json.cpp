#include "io/kinds/graph_json.h"

#include "io/kinds/vertex_names.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace annealscope {

QJsonArray toJson(std::span<const Point> places)
{
    QJsonArray list;
    for (const auto& [x, y] : places)
        list.append(QJsonArray{x, y});
    return list;
}

std::vector<Point> placesFrom(const JsonField& json, int vertices)
{
    std::vector<Point> places;
    for (const JsonField& place : json.items(vertices)) {
        const std::vector<double> pair = place.row(coordinateLimit, 2);
        places.push_back({pair[0], pair[1]});
    }
    if (!places.empty())
        json.expectLength(places.size(), vertices);
    return places;
}

void writeNames(QJsonObject& json, std::span<const std::string> names)
{
    QJsonArray list;
    for (const std::string& name : names)
        list.append(QString::fromStdString(name));
    if (!names.empty())
        json.insert(u"names", list);
}

std::vector<std::string> namesFrom(const JsonField& json, int vertices)
{
    const JsonField list = json["names"];
    if (!list.isPresent())
        return {};
    QStringList names;
    for (const JsonField& name : list.items(vertices))
        names << name.text();
    list.expectLength(names.size(), vertices);
    return keptNames(names);
}

void applyToNames(std::vector<std::string>& names, const MapEdit& edit)
{
    if (!names.empty() && edit.action == MapEdit::Action::Remove) {
        names.erase(names.begin() + edit.vertex);
    } else if (!names.empty() && edit.action == MapEdit::Action::Add) {
        std::size_t number = names.size() + 1;
        while (std::ranges::count(names, std::to_string(number)) > 0)
            ++number;
        names.push_back(std::to_string(number));
    }
}

QJsonObject toJson(const Graph& graph)
{
    QJsonArray edges;
    for (const auto& [first, second, weight] : graph.edges)
        edges.append(QJsonArray{first + 1, second + 1, weight});
    QJsonObject json{{"vertices", graph.vertices}, {"edges", edges}, {"places", toJson(graph.places)}};
    writeNames(json, graph.names);
    return json;
}

Graph graphFrom(const JsonField& json, int mostVertices, int mostEdges)
{
    Graph graph{json["vertices"].whole({1, static_cast<double>(mostVertices)})};
    const Limit anyVertex{1, static_cast<double>(graph.vertices)};
    for (const JsonField& edge : json["edges"].items(mostEdges)) {
        const std::vector<JsonField> parts = edge.items(3);
        edge.expectLength(parts.size(), 3);
        graph.edges.push_back({parts[0].whole(anyVertex) - 1, parts[1].whole(anyVertex) - 1,
                               parts[2].number({-greatestCoefficient, greatestCoefficient})});
        if (graph.edges.back().first == graph.edges.back().second)
            throw edge.error(Tr::tr("Variable %1 is paired with itself.").arg(graph.edges.back().first + 1));
    }
    graph.places = placesFrom(json["places"], graph.vertices);
    graph.names = namesFrom(json, graph.vertices);
    return graph;
}

Graph withEdit(Graph graph, const MapEdit& edit)
{
    Q_ASSERT(std::ssize(edit.places) == graph.vertices);
    graph.places = edit.places;
    applyToNames(graph.names, edit);
    switch (edit.action) {
    case MapEdit::Action::Move: graph.places[edit.vertex] = edit.place; break;
    case MapEdit::Action::Add:
        graph.places.push_back(edit.place);
        ++graph.vertices;
        break;
    case MapEdit::Action::Remove:
        if (graph.vertices-- == 1)
            throw Error(Tr::tr("A graph needs at least one vertex."));
        graph.places.erase(graph.places.begin() + edit.vertex);
        std::erase_if(graph.edges,
                      [&](const Graph::Edge& edge) { return edge.first == edit.vertex || edge.second == edit.vertex; });
        for (Graph::Edge& edge : graph.edges)
            edge = {edge.first - (edge.first > edit.vertex), edge.second - (edge.second > edit.vertex), edge.weight};
        break;
    case MapEdit::Action::Link:
        const auto joinsThem = [&](const Graph::Edge& edge) {
            return std::minmax(edge.first, edge.second) == std::minmax(edit.vertex, edit.other);
        };
        if (std::erase_if(graph.edges, joinsThem) == 0 && edit.vertex != edit.other)
            graph.edges.push_back({edit.vertex, edit.other});
    }
    return graph;
}

FileError pastLimit(const QString& what, double count, double limit)
{
    return FileError(Tr::tr("%1: there are %2, and the limit is %3.").arg(what, exactText(count), exactText(limit)));
}

void expectAtMost(const QString& what, double count, double limit)
{
    if (count > limit)
        throw pastLimit(what, count, limit);
}

} // namespace annealscope
