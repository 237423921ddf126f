#pragma once

#include "io/text/source.h"

#include <span>

// The names of cities and of a graph's vertices. TSPLIB, DIMACS and Gset have no place for them but comments.

namespace annealscope {

inline constexpr int longestVertexName = 200;

/// Empty if the names are only the numbers 1, 2, 3... or all blank. A single blank one becomes its number.
[[nodiscard]] std::vector<std::string> keptNames(const QStringList& names);
/// The name of a vertex that counts from 0, or else its number from 1.
[[nodiscard]] QString vertexName(std::span<const std::string> names, int vertex);
/// Such as `Ann=1 Bob=2`.
[[nodiscard]] QString namedValues(std::span<const std::string> names, std::span<const int> values);

/// A line for each name, which starts with the format's mark for a comment.
[[nodiscard]] QString nameComments(std::span<const std::string> names, const char* mark);
/// What such lines give for so many vertices. Throws FileError.
[[nodiscard]] std::vector<std::string> namesInComments(QByteArrayView text, int vertices, const std::stop_token& stop);

} // namespace annealscope
