#include "io/text/format.h"
#include "kinds/program/views/row_table_painter.h"
#include "kinds/qubo/views/label_grid.h"
#include "views/board/graph_painter.h"

#include <QPainter>

#include "annealscope/kinds/program/program_domain.h"

namespace annealscope {

namespace {

// In lines.
constexpr double namesWidth = 3.4;
constexpr double gaugeWidth = 3.6;
constexpr double slackLeft = namesWidth + gaugeWidth + 3.3;
constexpr double programType = 0.46;

/// A small program, a line each: the variables with their bits, then the rows with their sums and slack bits.
class ProgramPainter : public LaidOutPainter {
    Q_DECLARE_TR_FUNCTIONS(ProgramPainter)

public:
    explicit ProgramPainter(const Problem& problem) : LaidOutPainter(problem), m_width(slackLeft)
    {
        const IntegerProgram& program = as<ProgramDomain>(problem.domain()).program();
        const auto addBits = [this](double left, const std::vector<double>& values, double unit) {
            for (const double value : values) {
                m_bits.emplace_back(QPointF(left++, m_lines), value * unit);
                m_width = std::max(m_width, left);
            }
            ++m_lines;
        };
        for (const IntegerProgram::Variable& variable : program.variables)
            addBits(namesWidth + 2, placeValues(variable.most - variable.least), 1);
        ++m_lines;
        for (const Penalty& penalty : problem.penalties())
            addBits(slackLeft, penalty.slackValues(), penalty.sums.unit);
        Q_ASSERT(std::ssize(m_bits) == bitCount());
    }

    [[nodiscard]] static bool canDraw(const Problem& problem)
    {
        const IntegerProgram& program = as<ProgramDomain>(problem.domain()).program();
        return program.variables.size() + program.rows.size() <= 24;
    }

    [[nodiscard]] QSizeF proportions() const override { return {m_width, m_lines + 0.0}; }
    [[nodiscard]] int bitsAcross() const override { return m_lines; }

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        const double unit = picture.width() / m_width;
        return {picture.topLeft() + (m_bits[bit].first + QPointF(0, 0.06)) * unit, QSizeF(0.92, 0.88) * unit};
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"■", theme.on, tr("on: it adds its number")},
                {u"■", mix(theme.surface, theme.success, 0.3), tr("allowed sums")},
                {u"✗", theme.broken, tr("broken")},
                {u"~", theme.difference, tr("soft, and exceeded")}};
    }

protected:
    void draw(const Canvas& canvas) const override
    {
        const IntegerProgram& program = as<ProgramDomain>(canvas.domain()).program();
        const Answer values = canvas.scene.state.empty() ? Answer() : canvas.domain().decode(canvas.scene.state);
        const double pixels = programType * canvas.unit;
        int line = 0;
        for (const IntegerProgram::Variable& variable : program.variables) {
            canvas.write(canvas.placed({0, line + 0.0, namesWidth - 0.3, 1}), QString::fromStdString(variable.name),
                         canvas.theme.ink, pixels, Qt::AlignRight | Qt::AlignVCenter);
            if (!values.empty())
                canvas.write(canvas.placed({namesWidth, line + 0.0, 2, 1}),
                             "= " + format::value(values[line] * variable.unit), canvas.theme.on, pixels,
                             Qt::AlignLeft | Qt::AlignVCenter, true);
            ++line;
        }
        if (canvas.scene.problem->uses(Penalty::Form::Slack))
            canvas.write(canvas.placed({slackLeft, line + 0.1, m_width - slackLeft, 1}), tr("slack"),
                         canvas.theme.muted, pixels * 0.9, Qt::AlignLeft | Qt::AlignVCenter);
        for (int index = 0; index < std::ssize(program.rows); ++index)
            drawRow(canvas, index, ++line, values);
        for (int bit = 0; bit < bitCount(); ++bit)
            canvas.fillBit(bit, bitRect(canvas.picture, bit), format::signedValue(m_bits[bit].second), pixels * 0.85);
    }

private:
    void drawRow(const Canvas& canvas, int index, int line, const Answer& values) const
    {
        const Theme& theme = canvas.theme;
        const IntegerProgram& program = as<ProgramDomain>(canvas.domain()).program();
        const IntegerProgram::Row& row = program.rows[index];
        double least = 0;
        double most = 0;
        double sum = 0;
        for (const auto& [variable, coefficient] : row.terms) {
            const auto [low, high] = std::minmax(
                {coefficient * program.variables[variable].least, coefficient * program.variables[variable].most});
            least += low;
            most += high;
            sum += values.empty() ? 0 : coefficient * values[variable];
        }
        const auto along = [&](double value) {
            return namesWidth
                   + gaugeWidth * (most > least ? std::clamp((value - least) / (most - least), 0.0, 1.0) : 0.5);
        };
        const double pixels = programType * canvas.unit;
        const QColor ink = canvas.isLit(index)       ? theme.broken
                           : !canvas.isBroken(index) ? theme.ink
                           : row.softWeight          ? theme.difference
                                                     : theme.broken;
        canvas.write(canvas.placed({0, line + 0.0, namesWidth - 0.3, 1}), QString::fromStdString(row.name), ink, pixels,
                     Qt::AlignRight | Qt::AlignVCenter);
        canvas.painter.fillRect(canvas.placed({namesWidth, line + 0.25, gaugeWidth, 0.5}), theme.recessed);
        canvas.painter.fillRect(
            canvas.placed({along(row.least) - 0.08, line + 0.25, along(row.most) - along(row.least) + 0.16, 0.5}),
            mix(theme.surface, theme.success, 0.35));
        if (!values.empty())
            canvas.painter.fillRect(canvas.placed({along(sum) - 0.05, line + 0.1, 0.1, 0.8}), ink);
        const bool isBroken = canvas.isBroken(index);
        const bool isOfFloor = std::isinf(row.most) || (isBroken && sum < row.least);
        const QStringView relation = isBroken                ? (isOfFloor ? u" < " : u" > ")
                                     : row.least == row.most ? u" = "
                                     : isOfFloor             ? u" ≥ "
                                                             : u" ≤ ";
        const QString mark = !isBroken ? QString() : row.softWeight ? QStringLiteral("~ ") : QStringLiteral("✗ ");
        canvas.write(canvas.placed({namesWidth + gaugeWidth + 0.2, line + 0.0, 3, 1}),
                     mark + (values.empty() ? QString() : format::value(sum)) + relation.toString()
                         + format::value(isOfFloor ? row.least : row.most),
                     ink, pixels, Qt::AlignCenter, isBroken);
    }

    std::vector<std::pair<QPointF, double>> m_bits; ///< Each one's place, and what it stands for.
    double m_width = 0;
    int m_lines = 0;
};

/// Bits as vertices, with an edge for each row of two, and for each pair of the objective.
class PairPainter : public GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(PairPainter)

public:
    PairPainter(const Problem& problem, Graph graph) : GraphPainter(problem, std::move(graph)) {}

    /// Nothing unless the edges say nearly all that there is to say of the model.
    [[nodiscard]] static std::optional<Graph> graphOf(const Problem& problem)
    {
        const Domain::Statement& statement = problem.domain().statement;
        const auto isBit = [](const Domain::Integer& each) { return each.range == 1; };
        if (problem.encoding().size() > statement.variables || !std::ranges::all_of(problem.domain().integers(), isBit)
            || problem.objective()->pairCount() > 5 * static_cast<std::size_t>(statement.variables))
            return std::nullopt;
        Graph graph{statement.variables};
        problem.objective()->forEachPair(
            [&](int first, int second, double) { graph.edges.push_back({first, second}); });
        std::size_t others = 0;
        for (const Constraint& row : statement.constraints) {
            if (row.members.size() == 2)
                graph.edges.push_back({row.members.front(), row.members.back()});
            else
                ++others;
        }
        return 20 * others < graph.edges.size() && canDraw(graph.vertices, graph.edges.size()) ? std::optional(graph)
                                                                                               : std::nullopt;
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"●", theme.on, tr("on")},
                {u"○", theme.muted, tr("off")},
                {u"━", theme.on, tr("both on")},
                {u"◎", theme.broken, tr("broken rule")}};
    }

protected:
    [[nodiscard]] std::optional<QColor> colourOf(const Canvas& canvas, const Graph::Edge& edge) const override
    {
        return canvas.isOn(edge.first) && canvas.isOn(edge.second) ? std::optional(canvas.theme.on) : std::nullopt;
    }
};

} // namespace

std::unique_ptr<ScenePainter> programPainter(const Problem& problem)
{
    if (layOutIntegers(problem.domain()).inTables == 0) {
        if (ProgramPainter::canDraw(problem))
            return std::make_unique<ProgramPainter>(problem);
        if (std::optional<Graph> graph = PairPainter::graphOf(problem))
            return std::make_unique<PairPainter>(problem, std::move(*graph));
    }
    return rowTablePainter(problem);
}

} // namespace annealscope
