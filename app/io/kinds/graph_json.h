#pragma once

#include "io/kinds/problem_kind.h"
#include "io/text/json.h"

#include <QJsonObject>

namespace annealscope {

// What the kinds of problem that are graphs or maps have in common.

inline constexpr Limit coordinateLimit{-1e9, 1e9};

[[nodiscard]] QJsonArray toJson(std::span<const Point> places);
/// These two leave the key `names` out where there are none.
void writeNames(QJsonObject& json, std::span<const std::string> names);
[[nodiscard]] std::vector<std::string> namesFrom(const JsonField& json, int vertices);
/// Keeps the names, if there are any, in step with the vertices.
void applyToNames(std::vector<std::string>& names, const MapEdit& edit);
/// None, or one for each vertex. These two throw FileError.
[[nodiscard]] std::vector<Point> placesFrom(const JsonField& json, int vertices);
[[nodiscard]] Graph graphFrom(const JsonField& json, int mostVertices, int mostEdges);
[[nodiscard]] QJsonObject toJson(const Graph& graph);

/// A vertex that is added has no edges yet. Throws Error if the last would go.
[[nodiscard]] Graph withEdit(Graph graph, const MapEdit& edit);
[[nodiscard]] FileError pastLimit(const QString& what, double count, double limit);
/// Throws that error if the count is past the limit.
void expectAtMost(const QString& what, double count, double limit);

} // namespace annealscope
