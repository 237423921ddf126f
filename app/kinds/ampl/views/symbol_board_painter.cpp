#include "annealscope/kinds/sudoku/board.h"
#include "kinds/ampl/views/ampl_painters.h"
#include "views/board/laid_out_painter.h"

#include <QtMath>

#include <set>

namespace annealscope {
namespace {

/// In cells, at the left and the top.
constexpr double rulerOfBoard = 0.45;

/// An array of three indices, whose members are all there and in order.
struct SymbolBoard {
    QStringList rows;
    QStringList columns;
    QStringList symbols;
    int firstBit = 0;

    [[nodiscard]] int width() const { return static_cast<int>(columns.size()); }
    [[nodiscard]] int depth() const { return static_cast<int>(symbols.size()); }
    [[nodiscard]] int cells() const { return static_cast<int>(rows.size()) * width(); }
    [[nodiscard]] int bit(int cell, int symbol) const { return firstBit + cell * depth() + symbol; }
    /// -1 for a bit of another array.
    [[nodiscard]] int cellOf(int one) const
    {
        return one >= firstBit && one < bit(cells(), 0) ? (one - firstBit) / depth() : -1;
    }
};

/// True if the model discourages having both bits on, by a term or by a constraint that allows just one.
bool areRivals(const Problem& problem, int first, int second)
{
    return problem.objective()->quadratic(first, second) > 0
           || std::ranges::any_of(problem.domain().statement.constraints, [&](const Constraint& row) {
                  return row.coefficients.empty() && row.most == 1 && std::ranges::binary_search(row.members, first)
                         && std::ranges::binary_search(row.members, second);
              });
}

/// Looks like the chapter's board: a cell with one symbol shows it, and any other shows its bits.
class SymbolBoardPainter : public LaidOutPainter {
public:
    SymbolBoardPainter(const Problem& problem, SymbolBoard board)
        : LaidOutPainter(problem), m_board(std::move(board)), m_across(qCeil(std::sqrt(m_board.depth()))),
          m_down((m_board.depth() + m_across - 1) / m_across), m_givens(m_board.cells(), -1)
    {
        for (const Constraint& row : problem.domain().statement.constraints) {
            if (row.members.size() == 1 && row.isExactlyOne() && m_board.cellOf(row.members.front()) >= 0)
                m_givens[m_board.cellOf(row.members.front())] = row.members.front();
        }
        // A block has a rule that joins its far corners.
        const int side = m_board.width();
        for (const Shape shape : side == m_board.rows.size() ? knownShapes : std::span<const Shape>()) {
            for (const QSize block :
                 {QSize(shape.blockColumns, shape.blockRows), QSize(shape.blockRows, shape.blockColumns)}) {
                if (shape.side() == side
                    && areRivals(problem, m_board.bit(block.width() - 1, 0),
                                 m_board.bit((block.height() - 1) * side, 0)))
                    m_block = block;
            }
        }
    }

    [[nodiscard]] QSizeF proportions() const override
    {
        return {m_board.width() + rulerOfBoard + 0.05, static_cast<double>(m_board.rows.size()) + rulerOfBoard + 0.05};
    }
    [[nodiscard]] int bitsAcross() const override
    {
        return m_across * std::max<int>(m_board.width(), m_board.rows.size());
    }

    [[nodiscard]] QRectF bitRect(const QRectF& picture, int bit) const override
    {
        const int cell = m_board.cellOf(bit);
        if (cell < 0)
            return {};
        const QRectF whole = cellRect(picture, cell);
        const double padding = std::floor(whole.width() / 22) + 1;
        const QSizeF size((whole.width() - 2 * padding + 1) / m_across, (whole.height() - 2 * padding + 1) / m_down);
        const int symbol = bit - m_board.bit(cell, 0);
        const int line = symbol / m_across;
        const QPointF corner =
            whole.topLeft() + QPointF(padding + symbol % m_across * size.width(), padding + line * size.height());
        const double seam = size.width() >= 5 ? 1 : 0;
        return {QPointF(corner.toPoint()), (corner + QPointF(size.width() - seam, size.height() - seam)).toPoint()};
    }

    [[nodiscard]] std::optional<int> bitAt(const QRectF& picture, const Scene& scene, QPointF position) const override
    {
        const QPointF place =
            (position - picture.topLeft()) * proportions().width() / picture.width() - QPointF(1, 1) * rulerOfBoard;
        if (!QRectF(0, 0, m_board.width() - 1e-6, static_cast<double>(m_board.rows.size()) - 1e-6).contains(place))
            return std::nullopt;
        const int cell = qFloor(place.y()) * m_board.width() + qFloor(place.x());
        const int symbol = qFloor(place.y() * m_down) % m_down * m_across + qFloor(place.x() * m_across) % m_across;
        const int large = largeBit(scene, cell);
        return large >= 0 ? large : m_board.bit(cell, std::min(symbol, m_board.depth() - 1));
    }

    [[nodiscard]] int neighbour(int bit, QPoint step, bool withinCell) const override
    {
        const int stride =
            withinCell ? step.x() + step.y() * m_across : (step.x() + step.y() * m_board.width()) * m_board.depth();
        return m_board.cellOf(bit + stride) >= 0 ? bit + stride : m_board.cellOf(bit) >= 0 ? bit : m_board.firstBit;
    }

protected:
    void draw(const Canvas& canvas) const override
    {
        for (int cell = 0; cell < m_board.cells(); ++cell) {
            if (canvas.visible.intersects(cellRect(canvas.picture, cell)))
                drawCell(canvas, cell);
        }
        drawLines(canvas, {1, 1}, canvas.theme.line, 1);
        drawLines(canvas, m_block.isValid() ? m_block : QSize(m_board.width(), static_cast<int>(m_board.rows.size())),
                  canvas.theme.muted, canvas.unit < 24 ? 1 : 2);
        const double pixels = std::min(canvas.unit * rulerOfBoard * 0.8, 14 * canvas.theme.scale);
        for (int line = 0; line < m_board.width(); ++line)
            canvas.write(canvas.placed({rulerOfBoard + line, 0, 1, rulerOfBoard}), m_board.columns[line],
                         canvas.theme.muted, pixels);
        for (int line = 0; line < m_board.rows.size(); ++line)
            canvas.write(canvas.placed({0, rulerOfBoard + line, rulerOfBoard, 1}), m_board.rows[line],
                         canvas.theme.muted, pixels);
        constexpr std::size_t mostInFull = 14;
        const bool isFaint = canvas.scene.broken.size() > mostInFull;
        for (const int constraint : canvas.scene.broken)
            outlineRule(canvas, constraint,
                        isFaint ? mix(canvas.theme.surface, canvas.theme.broken, 0.45) : canvas.theme.broken,
                        isFaint ? 1 : 2);
    }

    void markBit(const Canvas& canvas, int bit, const QColor& colour) const override
    {
        const int cell = m_board.cellOf(bit);
        const int large = cell < 0 ? -1 : largeBit(canvas.scene, cell);
        if (large < 0)
            LaidOutPainter::markBit(canvas, bit, colour);
        else if (large == bit || colour == canvas.theme.ink)
            outline(canvas.painter, cellRect(canvas.picture, cell).adjusted(2, 2, -1, -1), colour,
                    1.5 * canvas.theme.scale);
    }

    /// Whole cells are tinted, as a constraint may be about symbols that they do not show.
    void markPassage(const Canvas& canvas, std::span<const int> bits) const override
    {
        std::set<int> cells;
        for (const int bit : bits)
            cells.insert(m_board.cellOf(bit));
        cells.erase(-1);
        for (const int cell : cells)
            tint(canvas.painter, cellRect(canvas.picture, cell), faded(canvas.theme.attention, 0.18));
    }

private:
    [[nodiscard]] QRectF cellRect(const QRectF& picture, int cell) const
    {
        const double unit = picture.width() / proportions().width();
        const QPointF corner =
            picture.topLeft()
            + (QPointF(QPoint(cell % m_board.width(), cell / m_board.width())) + QPointF(1, 1) * rulerOfBoard) * unit;
        return {QPointF(corner.toPoint()), QPointF((corner + QPointF(unit, unit)).toPoint())};
    }

    /// The bit whose symbol fills the cell, or -1: the only one that is on, once its average has settled.
    [[nodiscard]] int largeBit(const Scene& scene, int cell) const
    {
        if (scene.state.empty())
            return m_givens[cell];
        int only = -1;
        for (int bit = m_board.bit(cell, 0); bit < m_board.bit(cell + 1, 0); ++bit) {
            const bool isOn = scene.state[bit] != 0;
            if (scene.mode == HeatmapMode::FlipCost || std::abs(scene.levels[bit] - (isOn ? 1.0F : 0.0F)) > 0.001F
                || (isOn && only >= 0))
                return -1;
            only = isOn ? bit : only;
        }
        return only;
    }

    void drawCell(const Canvas& canvas, int cell) const
    {
        const QRectF rect = cellRect(canvas.picture, cell);
        if (m_givens[cell] >= 0)
            canvas.painter.fillRect(rect, canvas.theme.recessed);
        if (const int large = largeBit(canvas.scene, cell); large >= 0) {
            const bool isGiven = large == m_givens[cell];
            return canvas.write(rect, m_board.symbols[large - m_board.bit(cell, 0)],
                                isGiven ? canvas.theme.ink : canvas.theme.on, std::max(canvas.unit * 0.62, 7.5),
                                Qt::AlignCenter, isGiven);
        }
        for (int symbol = 0; symbol < m_board.depth(); ++symbol) {
            const int bit = m_board.bit(cell, symbol);
            const QRectF place = bitRect(canvas.picture, bit);
            if (!canvas.scene.problem->fixing().isFixed(bit))
                canvas.fillBit(bit, place, m_board.symbols[symbol], place.height() * 0.75);
            else if (canvas.isOn(bit))
                canvas.painter.fillRect(place, canvas.theme.on);
        }
    }

    void drawLines(const Canvas& canvas, QSize every, const QColor& colour, double width) const
    {
        const QRectF all = cellRect(canvas.picture, 0) | cellRect(canvas.picture, m_board.cells() - 1);
        const double before = std::floor(width / 2);
        for (int line = 0; line <= m_board.width(); line += every.width()) {
            const double x = line < m_board.width() ? cellRect(canvas.picture, line).left() : all.right();
            canvas.painter.fillRect(QRectF(x - before, all.top() - before, width, all.height() + width), colour);
        }
        for (int line = 0; line <= m_board.rows.size(); line += every.height()) {
            const double y =
                line < m_board.rows.size() ? cellRect(canvas.picture, line * m_board.width()).top() : all.bottom();
            canvas.painter.fillRect(QRectF(all.left() - before, y - before, all.width() + width, width), colour);
        }
    }

    /// Around its cells together if they make a rectangle, and otherwise around each, as for a diagonal.
    void outlineRule(const Canvas& canvas, int constraint, const QColor& colour, double width) const
    {
        std::set<int> cells;
        QRect places;
        for (const int bit : canvas.domain().statement.constraints[constraint].members) {
            if (const int cell = m_board.cellOf(bit); cell >= 0 && cells.insert(cell).second)
                places |= QRect(cell % m_board.width(), cell / m_board.width(), 1, 1);
        }
        if (!cells.empty() && std::ssize(cells) == places.width() * places.height())
            return outline(canvas.painter,
                           (cellRect(canvas.picture, *cells.begin()) | cellRect(canvas.picture, *cells.rbegin()))
                               .adjusted(1, 1, 0, 0),
                           colour, width);
        for (const int cell : cells)
            outline(canvas.painter, cellRect(canvas.picture, cell).adjusted(3, 3, -2, -2), colour, width);
    }

    SymbolBoard m_board;
    int m_across; ///< The bits in a line of a cell.
    int m_down;
    std::vector<int> m_givens; ///< For each cell, the bit that a constraint of its own sets, or -1.
    QSize m_block;
};

} // namespace

std::unique_ptr<ScenePainter> symbolBoardPainter(const Problem& problem, const mathprog::Array& array)
{
    if (array.arity != 3)
        return nullptr;
    const auto& model = as<AmplDomain>(problem.domain());
    const std::array indices{indexValuesOf(array, 0), indexValuesOf(array, 1), indexValuesOf(array, 2)};
    SymbolBoard board{indices[0].names, indices[1].names, indices[2].names, bitOfMember(model, array, 0)};
    if (1.0 * board.rows.size() * board.width() * board.depth() != array.size() || board.depth() < 2
        || board.firstBit < 0)
        return nullptr;
    for (int member = 0; member < array.size(); ++member) {
        const int cell = indices[0].ofMembers[member] * board.width() + indices[1].ofMembers[member];
        if (bitOfMember(model, array, member) != board.bit(cell, indices[2].ofMembers[member]))
            return nullptr;
    }
    // A cube of numbers from 1 is a board before any rule is typed. Otherwise the rules must say so, in some cell.
    const bool isCube = board.rows == board.symbols && board.columns == board.symbols;
    const bool isOneHot = std::ranges::any_of(std::array{0, board.cells() / 2, board.cells() - 1}, [&](int cell) {
        return areRivals(problem, board.bit(cell, 0), board.bit(cell, board.depth() - 1));
    });
    const bool hasRules = problem.domain().hasConstraints() || problem.objective()->pairCount() > 0;
    return isOneHot || (isCube && (!hasRules || shapeOfSide(board.depth())))
               ? std::make_unique<SymbolBoardPainter>(problem, std::move(board))
               : nullptr;
}

} // namespace annealscope
