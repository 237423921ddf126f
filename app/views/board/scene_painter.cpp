#include "views/board/scene_painter.h"

namespace annealscope {

BitColours::BitColours(const Scene& scene, const Theme& theme)
    : m_scene(scene), m_theme(theme), m_off(theme.off.rgb()), m_on(theme.on.rgb())
{
    for (int bit = 0; scene.mode == HeatmapMode::FlipCost && bit < std::ssize(scene.levels); ++bit) {
        if (!scene.problem->fixing().isFixed(bit))
            m_steepest = std::max<double>(m_steepest, std::abs(scene.levels[bit]));
    }
}

QRgb BitColours::rgb(int bit) const
{
    if (m_scene.levels.empty())
        return m_off;
    const double level = m_scene.levels[bit];
    if (m_scene.mode != HeatmapMode::FlipCost)
        return mixed(m_off, m_on, level);
    if (level == 0)
        return m_theme.rival.rgb();
    const double steepness = std::min(1.0, std::abs(level) / m_steepest);
    return level < 0 ? mixed(m_theme.surface.rgb(), m_theme.success.rgb(), 0.65 + 0.35 * steepness)
                     : mixed(m_theme.surface.rgb(), m_theme.muted.rgb(), 0.1 + 0.5 * steepness);
}

void ringProposal(QPainter& painter, const QRectF& bit, bool accepted, const Theme& theme)
{
    const double radius = std::max(std::min(bit.width(), bit.height()) * 0.8, 7.0) + 2 * theme.scale;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(theme.surface, 6 * theme.scale));
    painter.drawEllipse(bit.center(), radius, radius);
    painter.setPen(QPen(accepted ? theme.success : theme.ink, 3 * theme.scale, accepted ? Qt::SolidLine : Qt::DotLine));
    painter.drawEllipse(bit.center(), radius, radius);
    painter.restore();
}

void ringResting(QPainter& painter, const QRectF& bit, double share, const Theme& theme)
{
    constexpr int quarter = 90 * 16;
    const double radius = std::max(std::min(bit.width(), bit.height()) * 0.58, 3.0);
    const QRectF ring(bit.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    const double width = std::clamp(radius / 3, 1.0, 3.5 * theme.scale);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    disc(painter, ring.center(), radius, {}, QPen(mix(theme.surface, theme.rival, 0.35), width));
    painter.setPen(QPen(theme.rival, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, quarter, qRound(4 * quarter * share));
    painter.restore();
}

} // namespace annealscope
