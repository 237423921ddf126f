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

QRgb BitColours::ofLevelFlip(const Theme& theme)
{
    return mixed(theme.surface.rgb(), theme.success.rgb(), 0.35);
}

QRgb BitColours::rgb(int bit) const
{
    if (m_scene.levels.empty())
        return m_off;
    const double level = m_scene.levels[bit];
    if (m_scene.mode != HeatmapMode::FlipCost)
        return mixed(m_off, m_on, level);
    if (level == 0)
        return ofLevelFlip(m_theme);
    const double steepness = std::min(1.0, std::abs(level) / m_steepest);
    return level < 0 ? mixed(m_theme.surface.rgb(), m_theme.success.rgb(), 0.65 + 0.35 * steepness)
                     : mixed(m_theme.surface.rgb(), m_theme.muted.rgb(), 0.1 + 0.5 * steepness);
}

namespace {

void ringProposal(QPainter& painter, const QRectF& bit, bool accepted, const Theme& theme)
{
    if (bit.isNull()) // the picture leaves it out
        return;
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

/// An arc around a bit that is tabu, for the share of its rest that is left.
void ringResting(QPainter& painter, const QRectF& bit, double share, const Theme& theme)
{
    if (bit.isNull())
        return;
    constexpr int quarter = 90 * 16;
    const double radius = std::max(std::min(bit.width(), bit.height()) * 0.58, 3.0);
    const QRectF ring(bit.center() - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
    const double width = std::clamp(radius / 3, 1.0, 3.5 * theme.scale);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    disc(painter, ring.center(), radius, {}, QPen(mix(theme.surface, theme.ink, 0.35), width));
    painter.setPen(QPen(theme.ink, width, Qt::SolidLine, Qt::FlatCap));
    painter.drawArc(ring, quarter, qRound(4 * quarter * share));
    painter.restore();
}

/// A bar up the bit's left edge, as tall as its heaviest rule is heavy.
void drawBurden(QPainter& painter, const QRectF& bit, double share, const Theme& theme)
{
    const double height = share * std::min(bit.height(), 3 * bit.width());
    if (height >= 1.5)
        painter.fillRect(
            QRectF(bit.left(), bit.bottom() - height, std::clamp(bit.width() / 5, 1.5, 5 * theme.scale), height),
            theme.difference);
}

/// Each step of a move is ringed and numbered, and a line leads on to the next.
void drawChain(QPainter& painter, const Scene& scene, const Theme& theme, const std::function<QRectF(int)>& rectOf)
{
    constexpr std::size_t mostNumbered = 12;
    std::vector<Link> links = scene.proposal->chain->links;
    const auto rectOfFlip = [&](int flip) { return rectOf(scene.problem->fixing().freeVariables()[flip]); };
    std::erase_if(links, [&](const Link& link) { return rectOfFlip(link.flips.front()).isNull(); });
    const QColor colour = scene.proposal->accepted ? theme.success : theme.ink;
    const bool isNumbered = links.size() <= mostNumbered;
    for (std::size_t step = 1; isNumbered && step < links.size(); ++step)
        stroke(painter,
               {rectOfFlip(links[step - 1].flips.front()).center(), rectOfFlip(links[step].flips.front()).center()},
               colour, 1.5 * theme.scale);
    for (const Link& link : links) {
        if (isNumbered)
            ringProposal(painter, rectOfFlip(link.flips.front()), scene.proposal->accepted, theme);
        else
            outline(painter, rectOfFlip(link.flips.front()), colour, 1.5 * theme.scale);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(sized(theme.font, 11 * theme.scale, true));
    for (std::size_t step = 0; isNumbered && step < links.size(); ++step) {
        const QRectF bit = rectOfFlip(links[step].flips.front());
        const double radius = 8 * theme.scale;
        const QPointF centre =
            bit.center() + QPointF(1, -1) * (std::max(std::min(bit.width(), bit.height()) * 0.6, 7.0) + 2);
        disc(painter, centre, radius, colour);
        painter.setPen(theme.inkOn(colour));
        painter.drawText(QRectF(centre - QPointF(radius, radius), QSizeF(2, 2) * radius), Qt::AlignCenter,
                         QString::number(step + 1));
    }
    painter.restore();
}

} // namespace

void drawMarksOfMethod(QPainter& painter, const Scene& scene, const Theme& theme,
                       const std::function<QRectF(int)>& rectOf)
{
    constexpr float faintest = 0.1F;
    for (int bit = 0; bit < std::ssize(scene.burdens); ++bit) {
        if (scene.burdens[bit] > faintest && !scene.problem->fixing().isFixed(bit))
            drawBurden(painter, rectOf(bit), scene.burdens[bit], theme);
    }
    for (const auto& [bit, share] : scene.resting)
        ringResting(painter, rectOf(bit), share, theme);
    if (scene.proposal && scene.proposal->chain)
        drawChain(painter, scene, theme, rectOf);
    else if (scene.proposal)
        ringProposal(painter, rectOf(scene.proposal->variable), scene.proposal->accepted, theme);
}

} // namespace annealscope
