#include "kinds/sudoku/views/sudoku_marks.h"

#include "annealscope/kinds/sudoku/bits.h"

#include <numeric>

namespace annealscope {
namespace {

struct BrokenRule {
    Rule rule;
    int bitsOn = 0;
};

/// Past this many, outlines would hide the board, so they are drawn faint and without notes.
constexpr std::size_t maxRulesInFull = 14;

class MarkDrawing {
public:
    MarkDrawing(QPainter& painter, const SudokuGeometry& geometry, const Scene& scene, const Theme& theme)
        : m_painter(painter), m_geometry(geometry), m_scene(scene), m_theme(theme),
          m_shape(givensOf(*scene.problem).shape()),
          m_stroke(std::round(std::clamp(geometry.cellSize() / 24, 1.0, 2 * theme.scale)))
    {
    }

    [[nodiscard]] const Rule& ruleOf(int constraint) const
    {
        return static_cast<const SudokuDomain&>(m_scene.problem->domain()).rules().at(constraint);
    }

    void drawBroken(std::span<const int> broken)
    {
        std::map<std::pair<Family, int>, std::vector<BrokenRule>> byArea;
        for (const int constraint : broken) {
            const BrokenRule each{
                ruleOf(constraint),
                m_scene.state.empty()
                    ? 0
                    : m_scene.problem->domain().statement.constraints[constraint].bitsOn(m_scene.state)};
            if (m_scene.digitFilter == 0 || each.rule.digit == m_scene.digitFilter)
                byArea[{each.rule.family, each.rule.unit}].push_back(each);
        }
        const bool inFull =
            broken.size() <= maxRulesInFull || (m_scene.digitFilter > 0 && byArea.size() <= maxRulesInFull);
        for (const auto& [key, rules] : byArea) {
            if (inFull)
                outline(m_painter, insetArea(rules.front().rule), m_theme.broken, m_stroke);
            else
                outline(m_painter, m_geometry.area(rules.front().rule).adjusted(1, 1, 0, 0),
                        mix(m_theme.surface, m_theme.broken, 0.45), 1);
        }
        for (const auto& [key, rules] : byArea) {
            if (inFull && key.first != Family::Cell && key.first != Family::Given)
                drawNote(rules);
        }
    }

    void drawDifferences()
    {
        for (const int bit : differences(m_scene)) {
            const int cell = cellOfBit(m_shape, bit);
            const QRectF rect = m_geometry.cell(cell);
            const double corner = rect.width() * 0.26;
            tint(m_painter, rect, faded(m_theme.difference, 0.2));
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(m_theme.difference);
            m_painter.drawPolygon(QPolygonF(
                {rect.topRight(), rect.topRight() - QPointF(corner, 0), rect.topRight() + QPointF(0, corner)}));
            if (m_scene.digitFilter == 0 && largeDigit(m_scene, cell) == 0)
                outline(m_painter, m_geometry.bit(bit), m_theme.difference, m_stroke);
        }
    }

    void drawFocus(const Focus& focus)
    {
        if (focus.constraint)
            lightRule(ruleOf(*focus.constraint));
        if (!focus.bit)
            return;
        const Problem& problem = *m_scene.problem;
        for (const Rule& rule : rulesOfBit(m_shape, *focus.bit)) {
            const bool shared = !focus.partner || std::ranges::count(rulesOfBit(m_shape, *focus.partner), rule) > 0;
            if (shared && weightsIn(problem.formulation())[rule.family] > 0)
                lightRule(rule);
        }
        if (problem.fixing().isFixed(*focus.bit) && !focus.partner) {
            const int given = *settlingGiven(givensOf(problem), weightsIn(problem.formulation()), *focus.bit);
            outline(m_painter, m_geometry.cell(given), m_theme.ink, m_stroke + 1);
        }
        for (const std::optional<int>& bit : {focus.bit, focus.partner}) {
            if (bit)
                outline(m_painter, shownRect(m_geometry, m_scene, *bit).adjusted(-1, -1, 1, 1), m_theme.ink, m_stroke);
        }
    }

    void drawCursor(int bit)
    {
        outline(m_painter, m_geometry.cell(cellOfBit(m_shape, bit)).adjusted(-1, -1, 2, 2), m_theme.on, m_stroke + 1);
    }

private:
    /// Each family lies a little further in, so that outlines that share an edge stay apart.
    [[nodiscard]] QRectF insetArea(const Rule& rule) const
    {
        const double inset = rule.family == Family::Block                                  ? -1
                             : rule.family == Family::Row || rule.family == Family::Column ? 1
                                                                                           : 1 + m_stroke;
        return m_geometry.area(rule).adjusted(inset, inset, 1 - inset, 1 - inset);
    }

    void lightRule(const Rule& rule)
    {
        tint(m_painter, m_geometry.area(rule), faded(m_theme.attention, 0.13));
        for (const int bit : membersOf(m_shape, rule)) {
            const int large = largeDigit(m_scene, cellOfBit(m_shape, bit));
            const int only = m_scene.digitFilter > 0 ? m_scene.digitFilter : large;
            if (only == 0 || only == digitOfBit(m_shape, bit))
                outline(m_painter, shownRect(m_geometry, m_scene, bit), m_theme.attention, m_stroke);
        }
    }

    /// "5×2" says that the digit 5 is there twice. A row's or a column's note takes the place of its number.
    void drawNote(std::span<const BrokenRule> rules)
    {
        constexpr double minCellSize = 36;
        if (m_geometry.cellSize() < minCellSize)
            return;
        QStringList parts;
        for (const BrokenRule& each : rules)
            parts << QStringLiteral("%1×%2").arg(each.rule.digit).arg(each.bitsOn);
        const Family family = rules.front().rule.family;
        const QRectF area = m_geometry.area(rules.front().rule);

        m_painter.save();
        m_painter.setRenderHint(QPainter::Antialiasing);
        m_painter.setFont(sized(m_theme.font, std::clamp(m_geometry.cellSize() / 5, 9.0, 18.0), true));
        const double offset =
            std::min(m_geometry.rulerSize() / 2, m_geometry.rulerSize() - m_painter.font().pixelSize() / 2.0 - 1);
        if (family == Family::Row) {
            m_painter.translate(area.left() - offset, area.center().y());
            m_painter.rotate(-90);
        } else {
            const double lowest = m_geometry.board().bottom() - m_painter.font().pixelSize() / 2.0;
            m_painter.translate(area.center().x(),
                                family == Family::Column ? area.top() - offset : std::min(area.bottom(), lowest));
        }
        const QString text = parts.join(QStringLiteral(", "));
        const double width = m_painter.fontMetrics().horizontalAdvance(text) + 5;
        m_painter.scale(std::min(1.0, ((family == Family::Row ? area.height() : area.width()) - 4) / width), 1);
        QRectF note(0, 0, width, m_painter.font().pixelSize() + 3);
        note.moveCenter({});
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.broken);
        m_painter.drawRoundedRect(note, 3, 3);
        m_painter.setPen(m_theme.surface);
        m_painter.drawText(note.translated(0, -0.5), Qt::AlignCenter | Qt::TextDontClip, text);
        m_painter.restore();
    }

    QPainter& m_painter;
    const SudokuGeometry& m_geometry;
    const Scene& m_scene;
    const Theme& m_theme;
    Shape m_shape;
    double m_stroke;
};

} // namespace

int largeDigit(const Scene& scene, int cell)
{
    const Board& givens = givensOf(*scene.problem);
    const int given = givens.digit(cell);
    if (scene.state.empty())
        return given;
    const auto bits = std::span(scene.state).subspan(bitOf(givens.shape(), cell, 1), givens.shape().side());
    if (std::ranges::count(bits, 1) != 1)
        return 0;
    const int digit = static_cast<int>(std::ranges::find(bits, 1) - bits.begin()) + 1;
    const bool standsFixed = digit == given && scene.problem->fixing().isFixed(bitOf(givens.shape(), cell, digit));
    const auto hasSettled = [&] {
        const auto levels = std::span(scene.levels).subspan(bitOf(givens.shape(), cell, 1), bits.size());
        return scene.mode == HeatmapMode::RecentAverage && levels[digit - 1] > 0.999F
               && std::reduce(levels.begin(), levels.end()) < 1.001F;
    };
    return standsFixed || scene.mode == HeatmapMode::Digits || hasSettled() ? digit : 0;
}

QRectF shownRect(const SudokuGeometry& geometry, const Scene& scene, int bit)
{
    const Shape shape = givensOf(*scene.problem).shape();
    const int cell = cellOfBit(shape, bit);
    const int digit = digitOfBit(shape, bit);
    if (digit != scene.digitFilter && digit != largeDigit(scene, cell))
        return geometry.bit(bit);
    return geometry.bit(bitOf(shape, cell, 1)) | geometry.bit(bitOf(shape, cell, shape.side()));
}

void drawSudokuMarks(QPainter& painter, const SudokuGeometry& geometry, const Scene& scene, const Marks& marks,
                     const Theme& theme)
{
    MarkDrawing drawing(painter, geometry, scene, theme);
    drawing.drawDifferences();
    drawing.drawBroken(scene.broken);
    drawing.drawBroken(scene.litConstraints);
    drawing.drawFocus(marks.focus);
    if (marks.cursor)
        drawing.drawCursor(*marks.cursor);
    drawMarksOfMethod(painter, scene, theme, [&](int bit) { return shownRect(geometry, scene, bit); });
}

} // namespace annealscope
