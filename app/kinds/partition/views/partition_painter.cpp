#include "io/text/format.h"
#include "views/board/bars_painter.h"
#include "views/kit/fills.h"

#include <QPainter>

#include "annealscope/kinds/partition/partition_domain.h"

#include <numeric>

namespace annealscope {
namespace {

/// The numbers, above the two piles that they make.
class PartitionPainter : public BarsPainter {
    Q_DECLARE_TR_FUNCTIONS(PartitionPainter)

public:
    explicit PartitionPainter(const Problem& problem)
        : BarsPainter(problem, as<PartitionDomain>(problem.domain()).numbers())
    {
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"■", theme.on, tr("pile 1")},
                {u"■", mix(theme.off, theme.muted, 0.3), tr("pile 0")},
                {u"│", theme.ink, tr("half of the total")},
                {u"□", theme.broken, tr("difference")}};
    }

protected:
    void draw(const Canvas& canvas) const override
    {
        const Theme& theme = canvas.theme;
        const std::vector<double>& numbers = as<PartitionDomain>(canvas.domain()).numbers();
        drawBars(canvas, tr("The numbers, each above its pile"), [&](int bit) {
            return canvas.scene.state.empty() ? QString() : QString::number(canvas.scene.state[bit]);
        });
        std::array<std::vector<Piece>, 2> piles;
        std::array<double, 2> sums{};
        for (std::size_t bit = 0; bit < canvas.scene.state.size(); ++bit) {
            const int pile = canvas.scene.state[bit];
            piles[pile].push_back({numbers[bit], pile == 1 ? theme.on : mix(theme.off, theme.muted, 0.3)});
            sums[pile] += numbers[bit];
        }
        const double total = std::max(std::reduce(numbers.begin(), numbers.end()), 1e-9);
        const double full = std::max({total * 0.7, sums[0], sums[1]});
        const auto gaugeOf = [](int pile) { return QRectF(2, pile == 1 ? 56 : 68, 96, 10); };
        const auto along = [&](double amount) { return 2 + 96 * amount / full; };
        for (const int pile : {0, 1})
            drawStack(canvas, gaugeOf(pile), full, piles[pile]);
        canvas.painter.fillRect(canvas.placed({along(total / 2) - 0.2, 54, 0.4, 26}), theme.ink);
        if (canvas.scene.state.empty())
            return;
        const int lower = sums[0] < sums[1] ? 0 : 1;
        const double difference = sums[1 - lower] - sums[lower];
        if (difference > 0)
            outline(canvas.painter,
                    canvas.placed({along(sums[lower]), gaugeOf(lower).top(), along(difference) - 2, 10}), theme.broken,
                    std::max(canvas.unit * 0.4, 1.0));
        canvas.write(canvas.placed({2, 82, 96, 6}),
                     tr("%1 against %2: a difference of %3")
                         .arg(format::value(sums[1]), format::value(sums[0]), format::value(difference)),
                     difference > 0 ? theme.ink : theme.success, type * canvas.unit * 1.1,
                     Qt::AlignLeft | Qt::AlignVCenter, true);
    }
};

} // namespace

std::unique_ptr<ScenePainter> partitionPainter(const Problem& problem)
{
    return std::make_unique<PartitionPainter>(problem);
}

} // namespace annealscope
