#pragma once

#include <string>
#include <vector>

namespace annealscope {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Graph {
    struct Edge {
        int first = 0;
        int second = 0;
        double weight = 1;

        bool operator==(const Edge&) const = default;
    };

    int vertices = 0;
    std::vector<Edge> edges{};   ///< None joins a vertex to itself.
    std::vector<Point> places{}; ///< Where each vertex is drawn, with y upwards. Empty if that is left to the picture.
    std::vector<std::string> names{}; ///< Empty if the vertices go by their numbers, from 1.

    bool operator==(const Graph&) const = default;
};

} // namespace annealscope
