#include "io/text/format.h"
#include "views/board/bars_painter.h"
#include "views/kit/fills.h"

#include <QPainter>

#include "annealscope/kinds/knapsack/knapsack_domain.h"

namespace annealscope {

namespace {

constexpr QRectF sackGauge(2, 58, 96, 10);
constexpr QRectF slackRow(2, 82, 96, 8);

std::vector<double> valuesOfItems(const Knapsack& knapsack)
{
    std::vector<double> values(knapsack.items.size());
    std::ranges::transform(knapsack.items, values.begin(), &Knapsack::Item::value);
    return values;
}

/// The items by value, above the knapsack with their weights and the slack bits stacked in it.
class KnapsackPainter : public BarsPainter {
    Q_DECLARE_TR_FUNCTIONS(KnapsackPainter)

public:
    explicit KnapsackPainter(const Problem& problem)
        : BarsPainter(problem, valuesOfItems(as<KnapsackDomain>(problem.domain()).knapsack())),
          m_items(problem.encoding().ownBits())
    {
        const Penalty& penalty = problem.penalties().front();
        for (const double units : penalty.slackValues())
            m_slack.push_back(units * penalty.sums.unit);
    }

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        if (bit < m_items)
            return BarsPainter::bitRect(picture, bit);
        const double unit = picture.width() / proportions().width();
        const double pitch = std::min(10.0, slackRow.width() / static_cast<double>(m_slack.size()));
        return {picture.topLeft() + (slackRow.topLeft() + QPointF((bit - m_items) * pitch, 0)) * unit,
                QSizeF(pitch * 0.9, slackRow.height()) * unit};
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        std::vector<KeyEntry> entries{{u"■", theme.on, tr("taken")},
                                      {u"■", mix(theme.off, theme.on, 0.5), tr("at times")},
                                      {u"■", theme.broken, tr("past the capacity")}};
        if (!m_slack.empty())
            entries.push_back({u"■", theme.muted, tr("slack")});
        return entries;
    }

protected:
    void draw(const Canvas& canvas) const override
    {
        const Knapsack& knapsack = as<KnapsackDomain>(canvas.domain()).knapsack();
        drawBars(canvas, tr("Items: the value above, the weight below"),
                 [&](int bit) { return format::rounded(knapsack.items[bit].weight); });
        drawKnapsack(canvas);
        if (m_slack.empty())
            return;
        canvas.write(canvas.placed({slackRow.left(), slackRow.top() - 5.5, slackRow.width(), 5}),
                     tr("Slack bits, to fill the room that is left"), canvas.theme.muted, type * canvas.unit * 0.9,
                     Qt::AlignLeft | Qt::AlignVCenter);
        for (int bit = m_items; bit < bitCount(); ++bit) {
            const QRectF rect = bitRect(canvas.picture, bit);
            canvas.fillBit(bit, rect, format::rounded(m_slack[bit - m_items]),
                           std::min(type * canvas.unit, rect.width() / 2.6));
            outline(canvas.painter, rect, canvas.theme.muted, std::max(canvas.unit * 0.4, 1.0));
        }
    }

private:
    void drawKnapsack(const Canvas& canvas) const
    {
        const Theme& theme = canvas.theme;
        const Knapsack& knapsack = as<KnapsackDomain>(canvas.domain()).knapsack();
        std::vector<Piece> pieces;
        double load = 0;
        double slack = 0;
        double value = 0;
        for (int bit = 0; bit < bitCount(); ++bit) {
            if (!canvas.isOn(bit))
                continue;
            const double weight = bit < m_items ? knapsack.items[bit].weight : m_slack[bit - m_items];
            (bit < m_items ? load : slack) += weight;
            value += bit < m_items ? knapsack.items[bit].value : 0;
            pieces.push_back({weight, bit >= m_items                                   ? theme.muted
                                      : load > knapsack.capacity && canvas.isBroken(0) ? theme.broken
                                                                                       : theme.on});
        }
        const double full = std::max(knapsack.capacity * 1.4, 1e-9);
        drawStack(canvas, sackGauge, full, pieces);
        const double brim = sackGauge.left() + sackGauge.width() * knapsack.capacity / full;
        const double pixels = type * canvas.unit;
        canvas.painter.fillRect(canvas.placed({brim - 0.25, sackGauge.top() - 1.5, 0.5, sackGauge.height() + 3}),
                                theme.ink);
        canvas.write(canvas.placed({std::max(brim - 25, 0.0), sackGauge.top() - 6, 50, 4.5}),
                     tr("capacity %1").arg(format::value(knapsack.capacity)), theme.ink, pixels);
        if (canvas.scene.state.empty())
            return;
        QString sum = tr("value %1, weight %2").arg(format::value(value), format::value(load));
        if (canvas.scene.problem->uses(Penalty::Form::Slack))
            sum += u' ' + tr("+ slack %1 = %2").arg(format::value(slack), format::value(load + slack));
        canvas.write(canvas.placed({sackGauge.left(), sackGauge.bottom() + 1.5, sackGauge.width(), 5}),
                     canvas.isBroken(0) ? QStringLiteral("✗ ") + sum : sum,
                     canvas.isBroken(0) ? theme.broken : theme.ink, pixels * 1.1, Qt::AlignLeft | Qt::AlignVCenter,
                     true);
    }

    int m_items;
    std::vector<double> m_slack; ///< The weight that each slack bit stands for.
};

} // namespace

std::unique_ptr<ScenePainter> knapsackPainter(const Problem& problem)
{
    return std::make_unique<KnapsackPainter>(problem);
}

} // namespace annealscope
