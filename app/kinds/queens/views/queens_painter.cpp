#include "kinds/qubo/views/grid_painter.h"
#include "views/kit/fills.h"

#include <QPainter>

#include "annealscope/kinds/queens/queens_domain.h"

namespace annealscope {
namespace {

/// A chessboard, with a line between queens that attack each other.
class QueensPainter : public GridPainter {
    Q_DECLARE_TR_FUNCTIONS(QueensPainter)

public:
    explicit QueensPainter(const Problem& problem)
        : GridPainter(problem), m_side(as<QueensDomain>(problem.domain()).side())
    {
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"■", theme.on, tr("queen")},
                {u"■", mix(theme.off, theme.on, 0.4), tr("at times")},
                {u"━", theme.broken, tr("attack")},
                {u"□", theme.broken, tr("no queen")}};
    }

protected:
    void drawBit(const Canvas& canvas, int bit, const QRectF& rect) const override
    {
        if (canvas.showsCost() || rect.width() < 12)
            return canvas.fillBit(bit, rect, {}, rect.width());
        const bool isDark = (bit / m_side + bit % m_side) % 2 != 0;
        const QColor ground =
            isDark ? mix(canvas.theme.off, canvas.theme.muted, 0.2) : mix(canvas.theme.surface, canvas.theme.off, 0.5);
        canvas.painter.fillRect(rect, ground);
        if (canvas.level(bit) == 0)
            return;
        static const QPolygonF crown({{24, 80},
                                      {76, 80},
                                      {76, 72},
                                      {73, 69},
                                      {88, 28},
                                      {65, 50},
                                      {50, 17},
                                      {35, 50},
                                      {12, 28},
                                      {27, 69},
                                      {24, 72}});
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(
            mix(ground, canvas.theme.on, canvas.isOn(bit) ? 0.45 + 0.55 * canvas.level(bit) : 0.8 * canvas.level(bit)));
        canvas.painter.drawPolygon(
            QTransform(rect.width() / 100, 0, 0, rect.height() / 100, rect.left(), rect.top()).map(crown));
        canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    }

    void drawBroken(const Canvas& canvas, int constraint) const override
    {
        std::vector<int> queens = canvas.domain().statement.constraints[constraint].members;
        std::erase_if(queens, [&](int bit) { return !canvas.isOn(bit); });
        if (queens.empty())
            return GridPainter::drawBroken(canvas, constraint);
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        stroke(canvas.painter,
               {bitRect(canvas.picture, queens.front()).center(), bitRect(canvas.picture, queens.back()).center()},
               canvas.theme.broken, std::clamp(canvas.unit / 20, 1.0, 4.0));
        for (const int bit : canvas.unit >= 12 ? queens : std::vector<int>())
            disc(canvas.painter, bitRect(canvas.picture, bit).center(), canvas.unit / 12, canvas.theme.broken);
        canvas.painter.setRenderHint(QPainter::Antialiasing, false);
    }

private:
    int m_side;
};

} // namespace

std::unique_ptr<ScenePainter> queensPainter(const Problem& problem)
{
    return std::make_unique<QueensPainter>(problem);
}

} // namespace annealscope
