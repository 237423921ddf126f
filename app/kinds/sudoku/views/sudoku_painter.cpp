#include "annealscope/kinds/sudoku/validator.h"
#include "io/text/format.h"
#include "kinds/sudoku/views/sudoku_marks.h"
#include "views/board/scene_painter.h"
#include "views/kit/tile.h"
#include <map>
#include <tuple>

#include <QStaticText>

namespace annealscope {
namespace {

/// Numbers that have been laid out, by their size, their boldness, whether they have a sign, and their value.
using NumeralCache = std::map<std::tuple<int, bool, bool, double>, QStaticText>;

/// Numbers of one size.
class Numerals {
public:
    Numerals(QPainter& painter, NumeralCache& cache, const QFont& font, bool isSigned = false)
        : m_painter(painter), m_texts(cache), m_font(font), m_isSigned(isSigned)
    {
    }

    void draw(double number, const QRectF& rect, const QColor& colour)
    {
        if (constexpr int legible = 7; m_font.pixelSize() < legible)
            return;
        auto [entry, isNew] = m_texts.try_emplace({m_font.pixelSize(), m_font.bold(), m_isSigned, number});
        QStaticText& text = entry->second;
        if (m_painter.font() != m_font)
            m_painter.setFont(m_font);
        if (isNew) {
            text.setText(QString(m_isSigned && number > 0 ? "+" : "") + format::rounded(number));
            text.prepare(m_painter.transform(), m_font);
        }
        if (text.size().width() > rect.width() + 2)
            return;
        // Centred on the digits' own height, which fonts pad unevenly.
        const QPointF offset(text.size().width() / 2, m_metrics.ascent() - m_metrics.capHeight() / 2);
        m_painter.setPen(colour);
        m_painter.drawStaticText(rect.center() - offset, text);
    }

private:
    QPainter& m_painter;
    NumeralCache& m_texts;
    QFont m_font;
    bool m_isSigned;
    QFontMetricsF m_metrics{m_font};
};

/// Draws what is inside the cells.
class CellDrawing {
public:
    CellDrawing(QPainter& painter, NumeralCache& cache, const SudokuGeometry& geometry, const Scene& scene,
                const Theme& theme)
        : m_painter(painter), m_geometry(geometry), m_scene(scene), m_theme(theme), m_givens(givensOf(*scene.problem)),
          m_colours(scene, theme), m_smallSize(smallSize()),
          m_small(painter, cache, sized(theme.font, m_smallSize), scene.mode == HeatmapMode::FlipCost),
          m_large(painter, cache, sized(theme.font, geometry.cellSize() * (m_givens.shape().side() > 9 ? 0.55 : 0.64)),
                  scene.mode == HeatmapMode::FlipCost),
          m_bold(painter, cache,
                 sized(theme.font, geometry.cellSize() * (m_givens.shape().side() > 9 ? 0.55 : 0.64), true)),
          m_tile(painter), m_dot(mix(theme.line, theme.muted, 0.45).rgb()), m_repeated(scene.state.size())
    {
        for (int bit = 0; bit < m_givens.shape().side(); ++bit)
            m_places.push_back(geometry.bit(bit).translated(-geometry.cell(0).topLeft()));
        for (const int broken : scene.broken) {
            if (const Constraint& rule = scene.problem->domain().statement.constraints[broken];
                rule.bitsOn(scene.state) > 1) {
                for (const int member : rule.members)
                    m_repeated[member] = 1;
            }
        }
    }

    void draw(int cell, bool clashes)
    {
        const Shape shape = m_givens.shape();
        const QRectF rect = m_geometry.cell(cell);
        const int given = m_givens.digit(cell);
        const int digit = largeDigit(m_scene, cell);
        const std::optional<QColor> background = backgroundOf(cell, digit, clashes);
        if (background && (digit > 0 || m_scene.digitFilter > 0)) // candidates bring their own
            m_painter.fillRect(rect, *background);

        if (digit > 0 && digit == given) {
            const bool filteredOut = m_scene.digitFilter > 0 && m_scene.digitFilter != digit;
            m_bold.draw(digit, rect, clashes ? m_theme.broken : filteredOut ? m_theme.line : m_theme.ink);
        } else if (m_scene.digitFilter > 0) {
            const int bit = bitOf(shape, cell, m_scene.digitFilter);
            const QRectF place = shownRect(m_geometry, m_scene, bit);
            const auto [patch, colour] = patchOf(bit, place, given == m_scene.digitFilter);
            m_painter.fillRect(patch, QColor(colour));
            label(bit, place, given == m_scene.digitFilter);
        } else if (digit > 0) {
            m_large.draw(digit, rect, isRepeated(cell, digit) ? m_theme.broken : m_theme.on);
        } else {
            drawCandidates(cell, background.value_or(m_theme.surface));
        }
        if (clashes)
            outline(m_painter, rect.adjusted(2, 2, -1, -1), m_theme.broken, 2 * m_theme.scale);
    }

private:
    /// True if a rule has this digit more than once.
    [[nodiscard]] bool isRepeated(int cell, int digit) const
    {
        return digit > 0 && !m_repeated.empty() && m_repeated[bitOf(m_givens.shape(), cell, digit)] != 0;
    }

    [[nodiscard]] double smallSize() const
    {
        const QRectF bit = m_geometry.bit(0);
        const bool twoFigures = m_givens.shape().side() > 9 || m_scene.mode == HeatmapMode::FlipCost;
        return std::min(bit.height() * 0.8, bit.width() * (twoFigures ? 0.66 : 0.8));
    }

    [[nodiscard]] std::optional<QColor> backgroundOf(int cell, int digit, bool clashes) const
    {
        const bool isGiven = m_givens.digit(cell) > 0;
        if (std::ranges::count(m_scene.litPlaces, cell) > 0)
            return mix(m_theme.surface, m_theme.attention, 0.45);
        if (isGiven ? clashes : isRepeated(cell, digit))
            return mix(m_theme.surface, m_theme.broken, 0.22);
        return isGiven ? std::optional(m_theme.recessed) : std::nullopt;
    }

    void drawCandidates(int cell, const QColor& background)
    {
        const QRectF rect = m_geometry.cell(cell);
        const int first = bitOf(m_givens.shape(), cell, 1);
        const int given = m_givens.digit(cell);
        const auto forEachShown = [&](const auto& draw) {
            for (int index = 0; index < std::ssize(m_places); ++index) {
                if (m_scene.mode != HeatmapMode::Digits || m_scene.state[first + index])
                    draw(first + index, m_places[index].translated(rect.topLeft()), index + 1 == given);
            }
        };
        bool drewAny = false;
        m_tile.begin(rect, background.rgb());
        forEachShown([&](int bit, const QRectF& place, bool isGiven) {
            const auto [patch, colour] = patchOf(bit, place, isGiven);
            m_tile.fill(patch, colour);
            drewAny = true;
        });
        m_tile.end();
        if (m_smallSize >= minLegibleSize || given > 0 || m_scene.mode == HeatmapMode::FlipCost)
            forEachShown([this](int bit, const QRectF& place, bool isGiven) { label(bit, place, isGiven); });
        const QPointF half(rect.width() / 6, rect.height() / 30 + 0.5);
        if (!drewAny)
            m_painter.fillRect(QRectF(rect.center() - half, rect.center() + half), m_theme.broken);
    }

    [[nodiscard]] bool isOn(int bit) const { return !m_scene.state.empty() && m_scene.state[bit]; }

    [[nodiscard]] bool isDot(int bit, bool isGiven) const
    {
        return m_scene.problem->fixing().isFixed(bit) && !isOn(bit) && !isGiven;
    }

    /// The whole place, or for a bit that is fixed off a dot, if there is room for one.
    [[nodiscard]] std::pair<QRectF, QRgb> patchOf(int bit, const QRectF& place, bool isGiven) const
    {
        if (!isDot(bit, isGiven))
            return {place, m_colours.rgb(bit)};
        const QPointF half = QPointF(1, 1) * std::min(place.width() / 9, 2 * m_theme.scale);
        return {place.width() >= 5 ? QRectF(place.center() - half, place.center() + half) : QRectF(), m_dot};
    }

    void label(int bit, const QRectF& place, bool isGiven)
    {
        if (isDot(bit, isGiven))
            return;
        const bool showsCost = m_scene.mode == HeatmapMode::FlipCost;
        if (showsCost && isOn(bit))
            outline(m_painter, place, m_theme.on, std::clamp(place.width() / 8, 1.0, 3.0));
        else if (isGiven)
            outline(m_painter, place, m_theme.ink, 1);
        if (m_scene.digitFilter == 0 && m_smallSize < minLegibleSize)
            return;

        const QColor fill = m_colours(bit);
        const bool isFaint = !showsCost && (m_scene.levels.empty() || m_scene.levels[bit] < 0.3F);
        const double number = showsCost ? m_scene.levels[bit] : static_cast<double>(digitOfBit(m_givens.shape(), bit));
        (m_scene.digitFilter > 0 ? m_large : m_small)
            .draw(number, place, isFaint ? mix(fill, m_theme.muted, 0.8) : m_theme.inkOn(fill));
    }

    static constexpr double minLegibleSize = 7.5;

    QPainter& m_painter;
    const SudokuGeometry& m_geometry;
    const Scene& m_scene;
    const Theme& m_theme;
    const Board& m_givens;
    BitColours m_colours;
    double m_smallSize;
    Numerals m_small;
    Numerals m_large;
    Numerals m_bold;
    Tile m_tile;
    QRgb m_dot;
    State m_repeated;
    std::vector<QRectF> m_places; ///< Of the bits in a cell.
};

void drawLinesAndRulers(QPainter& painter, NumeralCache& cache, const SudokuGeometry& geometry, Shape shape,
                        const Theme& theme)
{
    const QRectF board = geometry.board();
    const double step = geometry.cellSize();
    const double thick = step < 24 ? 1 : std::round(std::clamp(step / 28, 2.0, 4.0));
    const auto drawLines = [&](int rows, int columns, double width, const QColor& colour) {
        const double before = std::floor(width / 2);
        for (int line = 0; line <= shape.side(); line += rows)
            painter.fillRect(
                QRectF(board.left() - before, board.top() + line * step - before, board.width() + width, width),
                colour);
        for (int line = 0; line <= shape.side(); line += columns)
            painter.fillRect(
                QRectF(board.left() + line * step - before, board.top() - before, width, board.height() + width),
                colour);
    };
    drawLines(1, 1, 1, theme.line);
    drawLines(shape.blockRows, shape.blockColumns, thick, theme.muted);

    const double ruler = geometry.rulerSize();
    Numerals numerals(painter, cache, sized(theme.font, std::min(ruler * 0.68, step * 0.6)));
    for (int line = 0; ruler > 0 && line < shape.side(); ++line) {
        numerals.draw(line + 1, {board.left() + line * step, board.top() - ruler - 1, step, ruler}, theme.muted);
        numerals.draw(line + 1, {board.left() - ruler - 1, board.top() + line * step, ruler, step}, theme.muted);
    }
}

/// A board whose cells each hold a small heatmap of their candidates.
class SudokuPainter : public ScenePainter {
public:
    explicit SudokuPainter(const Problem& problem) : m_shape(givensOf(problem).shape()) {}

    [[nodiscard]] QSizeF proportions() const override { return {1, 1}; }
    [[nodiscard]] int bitsAcross() const override { return m_shape.side() * m_shape.blockColumns; }

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        return SudokuGeometry(m_shape, picture).bit(bit);
    }

    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override
    {
        const std::optional<int> bit = SudokuGeometry(m_shape, picture).bitAt(position);
        if (!bit)
            return std::nullopt;
        const int cell = cellOfBit(m_shape, *bit);
        const int digit = scene.digitFilter > 0 ? scene.digitFilter : largeDigit(scene, cell);
        return digit > 0 ? bitOf(m_shape, cell, digit) : bit;
    }

    [[nodiscard]] bool suits(const Problem& problem) const override
    {
        return problem.domain().statement.kind == "sudoku" && givensOf(problem).shape() == m_shape;
    }

    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override
    {
        const int cell = cellOfBit(m_shape, bit);
        const auto wrapped = [&](int index) { return (index + m_shape.side()) % m_shape.side(); };
        if (withinCell)
            return bitOf(m_shape, cell,
                         wrapped(digitOfBit(m_shape, bit) - 1 + step.x() + step.y() * m_shape.blockColumns) + 1);
        const int next = (cell + step.x() + step.y() * m_shape.side() + m_shape.cellCount()) % m_shape.cellCount();
        return bitOf(m_shape, next, digitOfBit(m_shape, bit));
    }

    [[nodiscard]] std::vector<int> cellOf(int bit) const override
    {
        return membersOf(m_shape, {Family::Cell, cellOfBit(m_shape, bit)});
    }

    void paint(QPainter& painter, const QRectF& picture, const QRectF& visible, const Scene& scene, const Marks& marks,
               const Theme& theme) const override
    {
        const SudokuGeometry geometry(m_shape, picture);
        std::vector<bool> clashes(m_shape.cellCount());
        for (const Clash& clash : findClashes(givensOf(*scene.problem)))
            clashes[clash.first] = clashes[clash.second] = true;

        constexpr std::size_t mostNumerals = 1000;
        if (m_numerals.size() > mostNumerals)
            m_numerals.clear();
        CellDrawing cells(painter, m_numerals, geometry, scene, theme);
        for (int cell = 0; cell < m_shape.cellCount(); ++cell) {
            if (visible.intersects(geometry.cell(cell)))
                cells.draw(cell, clashes[cell]);
        }
        drawLinesAndRulers(painter, m_numerals, geometry, m_shape, theme);
        drawSudokuMarks(painter, geometry, scene, marks, theme);
    }

private:
    Shape m_shape;
    mutable NumeralCache m_numerals;
};

} // namespace

std::unique_ptr<ScenePainter> sudokuPainter(const Problem& problem)
{
    return std::make_unique<SudokuPainter>(problem);
}

} // namespace annealscope
