#pragma once

#include <QPolygonF>
#include <QRectF>

#include <span>
#include <vector>

namespace annealscope {

struct LabelledCurve {
    QPolygonF pixels;
    QSizeF label{};       ///< Empty if it has no name.
    bool isShade = false; ///< A band, which a label may lie on.
};

/// For each curve, a place in the area beside it that covers the least of any curve and no other label. It is null for
/// a curve with no name, and where no room is left.
[[nodiscard]] std::vector<QRectF> placeLabels(std::span<const LabelledCurve> curves, const QRectF& area);

} // namespace annealscope
