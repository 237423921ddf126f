#include "views/board/graph_layout.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <utility>

namespace annealscope {

namespace {

/// Each edge's weight is the length that it should have. Around a length of 1 no two vertices should meet.
std::vector<Point> relaxed(int count, std::vector<Graph::Edge> springs)
{
    constexpr int rounds = 30;
    std::minstd_rand random(
        1); // NOLINT(cert-msc32-c,cert-msc51-cpp): a picture must not change from one look to the next
    std::vector<Point> places(count);
    for (Point& place : places)
        place = {static_cast<double>(random() % 1000) / 1000, static_cast<double>(random() % 1000) / 1000};
    for (std::size_t index = 1; index < springs.size(); ++index)
        std::swap(springs[index], springs[random() % (index + 1)]);
    const double longest = springs.empty() ? 1 : std::ranges::max(springs, {}, &Graph::Edge::weight).weight;
    for (int round = 0; round < rounds; ++round) {
        const double stride = longest * longest * std::pow(0.02 / (longest * longest), round / (rounds - 1.0));
        for (const auto& [first, second, length] : springs) {
            const Point apart{places[first].x - places[second].x, places[first].y - places[second].y};
            const double distance = std::sqrt(apart.x * apart.x + apart.y * apart.y) + 1e-9;
            const double pull = std::min(1.0, stride / (length * length)) * (distance - length) / (2 * distance);
            places[first] = {places[first].x - pull * apart.x, places[first].y - pull * apart.y};
            places[second] = {places[second].x + pull * apart.x, places[second].y + pull * apart.y};
        }
    }
    return places;
}

/// Vertices with no path to `source` are one step beyond the farthest that has.
std::vector<int> hopsFrom(int source, const std::vector<std::vector<int>>& neighbours)
{
    std::vector<int> hops(neighbours.size(), -1);
    std::vector<int> queue{source};
    hops[source] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head) {
        for (const int next : neighbours[queue[head]]) {
            if (hops[next] < 0) {
                hops[next] = hops[queue[head]] + 1;
                queue.push_back(next);
            }
        }
    }
    std::ranges::replace(hops, -1, std::max(hops[queue.back()] + 1, 2));
    return hops;
}

} // namespace

std::vector<Point> placesOf(const Graph& graph)
{
    if (!graph.places.empty())
        return graph.places;
    std::vector<std::vector<int>> neighbours(graph.vertices);
    std::vector<Graph::Edge> springs;
    for (const Graph::Edge& edge : graph.edges) {
        neighbours[edge.first].push_back(edge.second);
        neighbours[edge.second].push_back(edge.first);
        springs.push_back({edge.first, edge.second, 1});
    }
    // Of a large graph's pairs, an even sample will do.
    constexpr int mostPairs = 30'000;
    const int stride = graph.vertices * graph.vertices / (2 * mostPairs) + 1;
    for (int source = 0; source < graph.vertices; ++source) {
        const std::vector<int> hops = hopsFrom(source, neighbours);
        for (int other = source + 1 + source * 7 % stride; other < graph.vertices; other += stride) {
            if (hops[other] > 1)
                springs.push_back({source, other, static_cast<double>(hops[other])});
        }
    }
    return relaxed(graph.vertices, std::move(springs));
}

std::vector<Point> placesByDistance(int count, const std::function<double(int, int)>& distance)
{
    std::vector<Graph::Edge> springs;
    double longest = 0;
    for (int first = 0; first < count; ++first) {
        for (int second = 0; second < first; ++second)
            longest =
                std::max(longest, springs
                                      .emplace_back(Graph::Edge{
                                          first, second, std::min(distance(first, second), distance(second, first))})
                                      .weight);
    }
    for (Graph::Edge& spring : springs)
        spring.weight = 1 + (longest > 0 ? 8 * spring.weight / longest : 0);
    return relaxed(count, std::move(springs));
}

} // namespace annealscope
