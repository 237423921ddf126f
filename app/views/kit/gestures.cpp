#include "views/kit/gestures.h"

#include <cmath>

namespace annealscope {

double zoomFactor(const QWheelEvent& event)
{
    return std::pow(1.3, event.angleDelta().y() / 120.0);
}

std::optional<double> zoomFactor(const QKeyEvent& event)
{
    if (!event.modifiers().testFlag(Qt::ControlModifier))
        return std::nullopt;
    switch (event.key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return 2;
    case Qt::Key_Minus: return 0.5;
    case Qt::Key_0: return 0;
    default: return std::nullopt;
    }
}

QPoint arrowStep(const QKeyEvent& event)
{
    switch (event.key()) {
    case Qt::Key_Left: return {-1, 0};
    case Qt::Key_Right: return {1, 0};
    case Qt::Key_Up: return {0, -1};
    case Qt::Key_Down: return {0, 1};
    default: return {};
    }
}

} // namespace annealscope
