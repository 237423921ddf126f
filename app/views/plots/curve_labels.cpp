#include "views/plots/curve_labels.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace annealscope {
namespace {

/// The curve's points in the area, filled in and thinned out until they are a few pixels apart.
QPolygonF evenlySpaced(const LabelledCurve& curve, const QRectF& area)
{
    constexpr double pitch = 5;
    constexpr double mostSteps = 400;
    QPolygonF points;
    for (qsizetype index = 0; index < curve.pixels.size(); ++index) {
        const QLineF leg(curve.pixels[index > 0 ? index - 1 : index], curve.pixels[index]);
        const int steps =
            std::isfinite(leg.length()) ? static_cast<int>(std::min(leg.length() / pitch, mostSteps)) + 1 : 0;
        for (int step = 1; step <= steps; ++step) {
            const QPointF point = leg.pointAt(static_cast<double>(step) / steps);
            if (area.adjusted(-2, -2, 2, 2).contains(point)
                && (points.isEmpty() || (point - points.back()).manhattanLength() >= pitch / 2))
                points << point;
        }
    }
    return points;
}

} // namespace

std::vector<QRectF> placeLabels(std::span<const LabelledCurve> curves, const QRectF& area)
{
    constexpr int anchors = 14;
    constexpr double clearance = 6;
    std::vector<QPolygonF> points;
    points.reserve(curves.size());
    for (const LabelledCurve& curve : curves)
        points.push_back(evenlySpaced(curve, area));
    const auto covered = [&](std::size_t curve, const QRectF& rect) {
        return static_cast<double>(
            std::ranges::count_if(points[curve], [&](QPointF point) { return rect.contains(point); }));
    };

    std::vector<QRectF> places(curves.size());
    // The last curve is drawn on top and matters most, so it chooses first.
    for (std::size_t own = curves.size(); own-- > 0;) {
        const QSizeF size = curves[own].label;
        if (size.isEmpty() || points[own].isEmpty() || size.width() > area.width() || size.height() > area.height())
            continue;
        double lowest = INFINITY;
        QRectF best;
        for (int candidate = 0; candidate < 4 * anchors; ++candidate) {
            const int anchor = candidate / 4;
            const QPointF at = points[own][(points[own].size() - 1) * (2 * anchor + 1) / (2 * qsizetype{anchors})];
            const QPointF wanted(candidate % 2 == 0 ? at.x() + clearance : at.x() - clearance - size.width(),
                                 candidate % 4 < 2 ? at.y() - clearance - size.height() : at.y() + clearance);
            const QRectF rect(QPointF(std::clamp(wanted.x(), area.left(), area.right() - size.width()),
                                      std::clamp(wanted.y(), area.top(), area.bottom() - size.height())),
                              size);
            if (std::ranges::any_of(places, [&](const QRectF& taken) { return taken.intersects(rect); }))
                continue;
            // Another curve close by would make it unclear which one is meant.
            double cost = std::abs(anchor - 0.6 * anchors) / anchors;
            for (std::size_t other = 0; other < curves.size(); ++other) {
                cost += (curves[other].isShade ? 0.2 : 10) * covered(other, rect);
                if (other != own && !curves[other].isShade)
                    cost += 0.1 * covered(other, rect.adjusted(-8, -8, 8, 8));
            }
            if (cost < lowest) {
                lowest = cost;
                best = rect;
            }
        }
        places[own] = best;
    }
    return places;
}

} // namespace annealscope
