#pragma once

#include <QKeyEvent>

#include <optional>

// What the wheel and the keys mean in every view.
namespace annealscope {

/// How many times the user asks to magnify. Nothing for other keys, and 0 to see everything again.
[[nodiscard]] double zoomFactor(const QWheelEvent& event);
[[nodiscard]] std::optional<double> zoomFactor(const QKeyEvent& event);
/// Null for a key that is no arrow.
[[nodiscard]] QPoint arrowStep(const QKeyEvent& event);

} // namespace annealscope
