#include "problems/sudoku/io/sudoku_reader.h"

#include "io/reading/limits.h"
#include "io/text/tr.h"
#include "problems/sudoku/io/sudoku_symbols.h"
#include "problems/sudoku/io/sudoku_table.h"

#include <QXmlStreamReader>

#include <map>

namespace annealscope {
namespace {

constexpr int greatestSide = knownShapes.back().side();
/// Rows of 16 are told from 4x4 puzzles only by their symbols, and by the lines around them.
constexpr int ambiguousWidth = 16;
constexpr int linesThatShowAList = 10'000;

std::optional<Shape> shapeOfCellCount(qsizetype cells)
{
    const auto* found = std::ranges::find(knownShapes, cells, &Shape::cellCount);
    return found != knownShapes.end() ? std::optional(*found) : std::nullopt;
}

bool fitsSideFour(const Row& row)
{
    return row.width() == ambiguousWidth && std::ranges::none_of(row.symbols, [](const Symbol& symbol) {
               return symbol.kind == Symbol::Kind::Letter ? symbol.value != 'X' - 'A' : symbol.value > 4;
           });
}

bool repeatsDigit(const Row& row)
{
    return std::ranges::any_of(row.symbols, [&](const Symbol& symbol) {
        return symbol.kind == Symbol::Kind::Number && symbol.value > 0
               && std::ranges::count(row.symbols, symbol.value, &Symbol::value) > 1;
    });
}

/// The name in a line such as `[Puzzle]`; empty for any other line.
QStringView sectionName(QStringView line)
{
    line = line.trimmed();
    if (line.size() < 5 || line.front() != u'[' || line.back() != u']')
        return {};
    line = line.sliced(1).chopped(1);
    return std::ranges::all_of(line, [](QChar mark) { return mark.isLetter() || mark == u' '; }) ? line : QStringView();
}

/// The puzzle in a list's line, apart from an identifier or a solution; or what was meant for one.
QStringView puzzleOnLine(QStringView line)
{
    constexpr int longerThanAnyRow = greatestSide + 5;
    const auto runAfter = [&](QStringView run) { return firstRunOfCells({run.end(), line.end()}, longerThanAnyRow); };
    const auto isFull = [](QStringView run) {
        return std::ranges::all_of(run,
                                   [](QChar cell) { return cell != u'0' && cell.isLetterOrNumber() && cell != u'x'; });
    };
    QStringView puzzle = firstRunOfCells(line, longerThanAnyRow);
    if (puzzle.isEmpty() || (shapeOfCellCount(puzzle.size()) && !isFull(puzzle)))
        return puzzle;
    for (QStringView run = runAfter(puzzle); !run.isEmpty(); run = runAfter(run)) {
        // A solution never takes the place of a puzzle, even of one with a slip.
        const bool isBetter = shapeOfCellCount(puzzle.size())
                                  ? run.size() == puzzle.size() && isFull(puzzle) && !isFull(run)
                                  : shapeOfCellCount(run.size()) && !isFull(run);
        if (isBetter)
            puzzle = run;
    }
    return puzzle;
}

/// Gathers lines into puzzles: a line that holds a whole one, or consecutive rows of a grid.
class SudokuReader {
public:
    explicit SudokuReader(std::stop_token stop) : m_stop(std::move(stop)) {}

    void readLines(QStringView text)
    {
        bool hasPuzzleSection = false;
        bool isSkipping = false;
        for (Lines lines(text, m_stop); lines.next();) {
            if (const QStringView section = sectionName(lines.text()); !section.isEmpty()) {
                endGrid();
                const bool isPuzzle = section.compare(u"Puzzle", Qt::CaseInsensitive) == 0;
                hasPuzzleSection = hasPuzzleSection || isPuzzle;
                isSkipping = hasPuzzleSection && !isPuzzle;
            } else if (!isSkipping) {
                readLine(lines);
            }
            if (lines.number() == linesThatShowAList)
                refuseLongList(text, lines.number());
        }
        endGrid();
    }

    void readXml(const QString& text)
    {
        QXmlStreamReader xml(text);
        while (!xml.atEnd()) {
            throwIfStopped(m_stop);
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"game")
                addRun(xml.attributes().value("data").trimmed(), static_cast<int>(xml.lineNumber()), 1);
        }
        if (xml.hasError()) {
            throw errorAt(static_cast<int>(xml.lineNumber()), xml.columnNumber() + 1,
                          Tr::tr("The XML is broken: %1").arg(xml.errorString()));
        }
    }

    Input finish() &&
    {
        const auto firstStray = std::ranges::min_element(m_strays, {}, [](const auto& stray) { return stray.second; });
        if (m_puzzles.size() == 0 && firstStray != m_strays.end())
            throw wrongCellCount(firstStray->second, firstStray->first);
        if (m_puzzles.size() == 0) {
            throw FileError(Tr::tr("No puzzle or model was found. A Sudoku is a row a line, or all its cells on one "
                                   "line, with 0 or a dot for an empty cell."));
        }
        if (const auto stray = m_strays.find(m_gridSide); stray != m_strays.end())
            throw errorAt(stray->second, Tr::tr("This looks like a row, but is not part of a whole grid."));
        QStringList notes;
        if (m_spelling.hasCandidates)
            notes << Tr::tr("This is a grid of candidates. Cells with one digit were taken as givens.");
        if (m_spelling.countsFromZero)
            notes << Tr::tr("The symbols count from 0, so each digit is shown one higher.");
        if (firstStray != m_strays.end())
            notes << Tr::tr("Line %1 is not part of a puzzle, and was passed over.").arg(firstStray->second);
        return {std::move(m_puzzles), notes};
    }

private:
    /// A list's length is known from its lines, long before they could all be read.
    void refuseLongList(QStringView text, int linesRead) const
    {
        const int count = m_puzzles.size();
        const bool isList = count > linesRead / 2 && m_puzzles.lineOf(count - 1) - m_puzzles.lineOf(0) == count - 1;
        if (isList && text.trimmed().count(u'\n') + 2 - m_puzzles.lineOf(0) > maxPuzzles)
            throw tooManyPuzzles();
    }

    static FileError tooManyPuzzles()
    {
        return FileError(Tr::tr("The file has more than the limit of %1 puzzles.").arg(maxPuzzles));
    }

    void readLine(const Lines& lines)
    {
        const QStringView text = isComment(lines.text()) ? QStringView() : lines.text();
        if (const QStringView puzzle = puzzleOnLine(text); !puzzle.isEmpty()) {
            endGrid();
            return addRun(puzzle, lines.number(), lines.columnOf(puzzle));
        }
        Row row = parseRow(lines);
        if (const QStringView run = firstRunOfCells(text, ambiguousWidth);
            run.size() == ambiguousWidth && row.width() != ambiguousWidth * ambiguousWidth) {
            Row bare{Row::Kind::Cells, lines.number()};
            appendCharacters(bare.symbols, run, lines.columnOf(run));
            if (fitsSideFour(bare))
                row = std::move(bare);
        }
        switch (row.kind) {
        case Row::Kind::Gap: m_afterGap = true; break;
        case Row::Kind::Border: break;
        case Row::Kind::Words: endGrid(); break;
        case Row::Kind::Cells: addRow(std::move(row));
        }
    }

    void addRow(Row row)
    {
        if (row.width() > greatestSide + 1 && shapeOfCellCount(row.width() - 1)
            && row.symbols.back().kind == Symbol::Kind::Absent)
            row.symbols.pop_back();
        const bool hasValue = std::ranges::any_of(row.symbols, &Symbol::isValue);
        if (const auto shape = shapeOfCellCount(row.width());
            shape && row.width() > greatestSide && (hasValue || row.hasFields)) {
            endGrid();
            return add(*shape, {&row, 1});
        }
        row.followsGap = std::exchange(m_afterGap, false);
        // Whole grids are let go as they come, so that a long file needs no more memory than its puzzles.
        constexpr std::size_t multipleOfEverySide = 3600;
        if ((row.followsGap || m_rows.size() % multipleOfEverySide == 0) && holdsWholeGrids())
            endGrid();
        if (m_rows.size() > 10 * multipleOfEverySide)
            endGrid();
        m_rows.push_back(std::move(row));
    }

    [[nodiscard]] bool holdsWholeGrids() const
    {
        const int side = m_rows.empty() ? 0 : m_rows.front().width();
        return shapeOfSide(side) && m_rows.size() % side == 0
               && std::ranges::count(m_rows, side, &Row::width) == std::ssize(m_rows);
    }

    void endGrid()
    {
        if (m_rows.empty())
            return;
        std::vector<Row> rows = std::exchange(m_rows, {});
        trimToCells(rows);
        if (rows.empty())
            return;
        const int width = commonWidth(rows);
        const auto smallPuzzles = std::ranges::count_if(rows, fitsSideFour);
        if (smallPuzzles * 2 > std::ssize(rows)
            && (rows.size() != ambiguousWidth || std::ranges::any_of(rows, repeatsDigit))
            && (smallPuzzles == std::ssize(rows) || std::ranges::any_of(rows, repeatsDigit))) {
            for (const Row& row : rows)
                addWholeRow(row);
        } else if (rows.size() <= 2 && width <= greatestSide) {
            passOver(rows.front());
        } else {
            addGrids(rows, width);
        }
    }

    /// A date or a number near a puzzle looks like cells too. See finish() for when it is a fault.
    void passOver(const Row& row) { m_strays.try_emplace(row.width(), row.line); }

    void addGrids(std::span<const Row> rows, int side)
    {
        const std::optional<Shape> shape = shapeOfSide(side);
        if (!shape) {
            if (side > greatestSide)
                throw wrongCellCount(rows.front().line, rows.front().width());
            throw errorAt(rows.front().line,
                          Tr::tr("These rows have %1 cells, but a Sudoku's have 4, 6, 9, 12, 16 or 25.").arg(side));
        }
        const bool isOneGrid = std::ssize(rows) <= side + 2;
        while (!rows.empty()) {
            if (rows.front().width() != side && rows.size() % side != 0 && rows.size() % side <= 2) {
                passOver(rows.front());
                rows = rows.subspan(1);
                continue;
            }
            const auto grid = rows.first(std::min<std::size_t>(side, rows.size()));
            checkGrid(grid, *shape, isOneGrid);
            add(*shape, grid);
            m_gridSide = side;
            rows = rows.subspan(side);
        }
    }

    static void checkGrid(std::span<const Row> grid, Shape shape, bool isOneGrid)
    {
        const int side = shape.side();
        const bool isDoubleSpaced = std::ranges::all_of(grid.subspan(1), &Row::followsGap);
        int count = 0;
        for (const Row& row : grid) {
            // A blank line inside a band parts two puzzles, the first of which is short.
            if (row.followsGap && count % shape.blockRows != 0 && !isDoubleSpaced && !isOneGrid)
                break;
            if (row.width() != side) {
                throw errorAt(row.line,
                              Tr::tr("This row has %1 cells, but the grid's have %2.").arg(row.width()).arg(side));
            }
            ++count;
        }
        if (count == side)
            return;

        throw errorAt(grid[count - 1].line,
                      Tr::tr("The grid that starts on line %1 ends here, after %2 of its %3 rows.")
                          .arg(grid.front().line)
                          .arg(count)
                          .arg(side));
    }

    static FileError wrongCellCount(int line, qsizetype cells)
    {
        return errorAt(line, Tr::tr("This line has %1 cells. A puzzle on one line has 81, or 16, 36, 144, 256 or "
                                    "625; a grid has as many rows as columns.")
                                 .arg(cells));
    }

    void addRun(QStringView run, int line, int column)
    {
        if (!shapeOfCellCount(run.size()))
            throw wrongCellCount(line, run.size());
        m_run.line = line;
        m_run.symbols.clear();
        appendCharacters(m_run.symbols, run, column);
        addWholeRow(m_run);
    }

    void addWholeRow(const Row& row)
    {
        const std::optional<Shape> shape = shapeOfCellCount(row.width());
        if (!shape)
            throw wrongCellCount(row.line, row.width());
        add(*shape, {&row, 1});
    }

    void add(Shape shape, std::span<const Row> rows)
    {
        if (m_puzzles.size() == maxPuzzles)
            throw tooManyPuzzles();
        m_puzzles.append(boardOf(shape, rows, m_spelling), rows.front().line);
    }

    std::stop_token m_stop;
    PuzzleList m_puzzles;
    std::vector<Row> m_rows;
    Row m_run; ///< Kept for its memory.
    bool m_afterGap = false;
    Spelling m_spelling;
    int m_gridSide = 0;
    std::map<int, int> m_strays; ///< For each width, the first line that was passed over.
};

} // namespace

Input readSudokuText(const QString& text, const std::stop_token& stop)
{
    SudokuReader reader(stop);
    if (QStringView(text).trimmed().startsWith(u'<'))
        reader.readXml(text.trimmed());
    else
        reader.readLines(text);
    return std::move(reader).finish();
}

} // namespace annealscope
