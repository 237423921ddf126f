#include "io/text/format.h"
#include "io/text/numbers.h"
#include "kinds/ampl/views/ampl_painters.h"
#include "views/board/laid_out_painter.h"

#include <QtMath>

namespace annealscope {
namespace {

// In lanes.
constexpr double laneNames = 1.8;
constexpr double timeRuler = 0.7;

/// A lane for each thing that starts at some time, with a bar for as long as it lasts.
class TimelinePainter : public LaidOutPainter {
    Q_DECLARE_TR_FUNCTIONS(TimelinePainter)

public:
    TimelinePainter(const Problem& problem, const mathprog::Figure& figure, const mathprog::Array& array, bool areBits)
        : LaidOutPainter(problem), m_array(array), m_durations(figure.durations), m_areBits(areBits),
          m_lanes(indexValuesOf(array, 0, array.arity - int{areBits})), m_membersOfBits(problem.full().size(), -1)
    {
        const auto& model = as<AmplDomain>(problem.domain());
        const IndexValues times = indexValuesOf(array, array.arity - int{areBits}, int{areBits});
        const bool areNumbers =
            std::ranges::all_of(times.names, [](const QString& name) { return parseNumber(name).has_value(); });
        m_timeNames = areBits && !areNumbers ? times.names : QStringList();
        for (int member = 0; member < array.size(); ++member) {
            const Lowering::Spelling& spelling = model.lowering().spellings[array.first + member];
            double first = spelling.least;
            double last = first;
            for (const auto& [variable, coefficient] : spelling.terms) {
                first += coefficient * model.program().variables[variable].least;
                last += coefficient * model.program().variables[variable].most;
            }
            if (const int time = times.ofMembers[member]; areBits)
                first = last = areNumbers ? parseNumber(times.names[time]).value() : time;
            m_times.push_back(first);
            m_start = std::min(m_start, first);
            m_end = std::max(m_end, last + std::max(m_durations[member], 1.0));
            if (const int bit = bitOfMember(model, array, member); areBits && bit >= 0)
                m_membersOfBits[bit] = member;
        }
        m_width = std::max(6.0, 1.3 * static_cast<double>(m_lanes.names.size()));
    }

    [[nodiscard]] QSizeF proportions() const override
    {
        return {laneNames + m_width + 0.3, timeRuler + static_cast<double>(m_lanes.names.size())};
    }
    [[nodiscard]] int bitsAcross() const override { return static_cast<int>(std::min(m_end - m_start, 1000.0)); }

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        const int member = m_membersOfBits[bit];
        return member < 0 ? QRectF() : stretch(picture, member, m_times[member], 1, 0.7, 0.2);
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"▬", theme.on, tr("from its start, for as long as it takes")},
                {u"□", theme.broken, tr("broken rule")}};
    }

protected:
    void draw(const Canvas& canvas) const override
    {
        const double pixels = std::min(canvas.unit * 0.42, 15 * canvas.theme.scale);
        drawRuler(canvas, pixels);
        for (int lane = 0; lane < m_lanes.names.size(); ++lane)
            canvas.write(canvas.placed({0, timeRuler + lane, laneNames - 0.2, 0.8}), m_lanes.names[lane],
                         canvas.theme.ink, pixels, Qt::AlignRight | Qt::AlignVCenter);
        for (int bit = 0; bit < bitCount(); ++bit) {
            if (m_membersOfBits[bit] >= 0)
                canvas.fillBit(bit, bitRect(canvas.picture, bit), {}, 0);
        }
        if (!canvas.scene.state.empty())
            drawBars(canvas);
    }

private:
    [[nodiscard]] double along(double time) const { return laneNames + (time - m_start) / (m_end - m_start) * m_width; }

    /// `top` and `height` are shares of the member's lane.
    [[nodiscard]] QRectF stretch(const QRectF& picture, int member, double start, double duration, double top,
                                 double height) const
    {
        const double unit = picture.width() / proportions().width();
        return {picture.topLeft() + QPointF(along(start), timeRuler + m_lanes.ofMembers[member] + top) * unit,
                QSizeF(std::max((along(start + duration) - along(start)) * unit - 1, 1.0), height * unit)};
    }

    void drawRuler(const Canvas& canvas, double pixels) const
    {
        const double every = std::max(1.0, std::ceil((m_end - m_start) * 2 * pixels / (m_width * canvas.unit)));
        for (int tick = 0; tick * every <= m_end - m_start; ++tick) {
            const double time = m_start + tick * every;
            const QRectF line = canvas.placed({along(time), timeRuler, 0, static_cast<double>(m_lanes.names.size())});
            canvas.painter.fillRect(line.adjusted(-1, 0, 0, 0), canvas.theme.recessed);
            canvas.write({line.left() - 2 * pixels, line.top() - 1.5 * pixels, 4 * pixels, 1.4 * pixels},
                         m_timeNames.isEmpty() ? format::value(time) : m_timeNames.value(static_cast<int>(time)),
                         canvas.theme.muted, pixels);
        }
    }

    void drawBars(const Canvas& canvas) const
    {
        const auto& model = as<AmplDomain>(canvas.domain());
        State isInBroken(bitCount());
        for (const int constraint : canvas.scene.broken) {
            for (const int bit : model.statement.constraints[constraint].members)
                isInBroken[bit] = 1;
        }
        const Answer answer = model.decode(canvas.scene.state);
        for (int member = 0; member < m_array.size(); ++member) {
            const double value = model.valueOf(m_array.first + member, answer);
            if (m_areBits && value == 0)
                continue;
            const QRectF bar =
                stretch(canvas.picture, member, m_areBits ? m_times[member] : value, m_durations[member], 0.1, 0.55);
            canvas.painter.fillRect(bar, canvas.theme.on);
            if (const auto [first, end] = model.bitsOf(m_array.first + member); first < end && isInBroken[first] != 0)
                outline(canvas.painter, bar.adjusted(-1, -1, 1, 1), canvas.theme.broken, 2.5 * canvas.theme.scale);
        }
    }

    mathprog::Array m_array;
    std::vector<double> m_durations;
    bool m_areBits; ///< If not, each variable is itself a starting time.
    IndexValues m_lanes;
    std::vector<int> m_membersOfBits;
    std::vector<double> m_times; ///< Of each member that is a bit.
    QStringList m_timeNames;     ///< Empty if the times are numbers.
    double m_start = INFINITY;
    double m_end = -INFINITY;
    double m_width = 0;
};

} // namespace

std::unique_ptr<ScenePainter> timelinePainter(const Problem& problem, const mathprog::Figure& figure)
{
    const mathprog::Expansion& model = as<AmplDomain>(problem.domain()).expansion();
    const mathprog::Array& array = model.arrays[figure.array];
    const bool areBits = std::ranges::all_of(
        std::span(model.variables).subspan(array.first, array.size()),
        [](const mathprog::Expansion::Variable& each) { return each.least >= 0 && each.most <= 1; });
    return std::make_unique<TimelinePainter>(problem, figure, array, areBits);
}

} // namespace annealscope
