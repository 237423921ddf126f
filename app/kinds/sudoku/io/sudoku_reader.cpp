#include "kinds/sudoku/io/sudoku_reader.h"

#include "io/reading/xml_text.h"
#include "io/text/limits.h"
#include "io/text/tr.h"
#include "kinds/sudoku/io/board_list.h"
#include "kinds/sudoku/io/sudoku_played.h"
#include "kinds/sudoku/io/sudoku_symbols.h"
#include "kinds/sudoku/io/sudoku_table.h"

#include <algorithm>
#include <map>

namespace annealscope {
namespace {

constexpr int greatestSide = knownShapes.back().side();
/// Rows of 16 are told from 4x4 puzzles only by their symbols, and by the lines around them.
constexpr int ambiguousWidth = 16;
constexpr int linesThatShowAList = 10'000;
/// More than the grids that are held back at a time.
constexpr qsizetype maxBytesWithoutPuzzle = 2 << 20;
constexpr int maxLinesWithoutPuzzle = 100'000;

bool fitsSideFour(const CellRow& row)
{
    return row.width() == ambiguousWidth && std::ranges::none_of(row.symbols, [](const Symbol& symbol) {
               return symbol.kind == Symbol::Kind::Letter ? symbol.value != letterX : symbol.value > 4;
           });
}

bool repeatsDigit(const CellRow& row)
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
    explicit SudokuReader(Watch watch) : m_watch(std::move(watch)) {}

    void readLines(QByteArrayView text)
    {
        bool hasPuzzleSection = false;
        bool isSkipping = false;
        for (Lines lines(text, m_watch); lines.next();) {
            if (lines.isCut())
                throw lineTooLong(lines.number());
            expectProgress(lines.bytesRead(), lines.number());
            if (const QStringView section = sectionName(lines.text()); !section.isEmpty()) {
                endGrid();
                const bool isPuzzle = section.compare(u"Puzzle", Qt::CaseInsensitive) == 0;
                hasPuzzleSection = hasPuzzleSection || isPuzzle;
                isSkipping = hasPuzzleSection && !isPuzzle;
                if (!isPuzzle)
                    m_passed.add(lines.number());
            } else if (!isSkipping) {
                readLine(lines.text(), lines.number());
            } else if (!lines.text().trimmed().isEmpty()) {
                m_passed.add(lines.number());
            }
            if (lines.number() == linesThatShowAList)
                refuseLongList(text, lines.number());
        }
        endGrid();
    }

    void readXml(QByteArrayView text)
    {
        for (XmlText xml(text, m_watch.stop); xml.next();) {
            expectProgress(xml.bytesRead(), xml.line());
            if (xml.token().isStartElement() && xml.token().name() == u"game")
                addGame(xml.token().attributes().value("data").trimmed(), xml.line());
        }
    }

    Input finish() &&
    {
        const auto firstStray = std::ranges::min_element(m_strays, {}, [](const auto& stray) { return stray.second; });
        if (m_puzzles.size() == 0 && firstStray != m_strays.end())
            throw wrongCellCount(firstStray->second, firstStray->first);
        if (m_puzzles.size() == 0)
            throw noPuzzle();
        if (const auto stray = m_strays.find(m_gridSide); stray != m_strays.end())
            throw errorAt(stray->second, Tr::tr("This looks like a row, but is not part of a whole grid."));
        QStringList notes;
        if (m_spelling.hasCandidates)
            notes << Tr::tr("This is a grid of candidates. Cells with one digit were taken as givens.");
        if (m_spelling.countsFromZero)
            notes << Tr::tr("The symbols count from 0, so each digit is shown one higher.");
        if (m_isPlayed)
            notes << Tr::tr("This is a saved game. Only its givens were taken.");
        return {std::make_shared<const BoardList>(std::move(m_puzzles)), notes + m_passed.notes()};
    }

private:
    [[nodiscard]] FileError noPuzzle() const
    {
        if (m_damagedLine > 0)
            return notUtf8(m_damagedLine);
        return FileError(Tr::tr("No puzzle or model was found. A Sudoku is a row a line, or all its cells on one "
                                "line, with 0 or a dot for an empty cell."));
    }

    /// Gives up on a text that goes on and on with no puzzle.
    void expectProgress(qsizetype bytesRead, int line)
    {
        if (std::exchange(m_lastCount, m_puzzles.size()) != m_puzzles.size())
            m_lastPuzzle = {bytesRead, line};
        if (bytesRead - m_lastPuzzle.first > maxBytesWithoutPuzzle
            || line - m_lastPuzzle.second > maxLinesWithoutPuzzle)
            throw endlessText(line);
    }

    void addGame(QStringView data, int line)
    {
        if (!data.contains(u'|'))
            return addRun(data, line, 1);
        const std::optional<QString> givens = openSudokuGivens(data);
        if (!givens)
            throw errorAt(line, Tr::tr("This saved game does not have 81 cells of the form value|note|editable."));
        m_isPlayed = true;
        addRun(*givens, line, 1);
    }

    /// A list's length is known from its lines, long before they could all be read.
    void refuseLongList(QByteArrayView text, int linesRead) const
    {
        const int count = m_puzzles.size();
        const bool isList = count > linesRead / 2 && m_puzzles.lineOf(count - 1) - m_puzzles.lineOf(0) == count - 1;
        if (isList && text.trimmed().count('\n') + 2 - m_puzzles.lineOf(0) > maxPuzzles)
            throw tooManyPuzzles();
    }

    static FileError tooManyPuzzles()
    {
        return FileError(Tr::tr("The file has more than the limit of %1 puzzles.").arg(maxPuzzles));
    }

    void readLine(QStringView wholeLine, int line)
    {
        if (isComment(wholeLine)) {
            m_afterGap = true;
            return;
        }
        if (m_damagedLine == 0 && wholeLine.contains(QChar::ReplacementCharacter))
            m_damagedLine = line;
        QStringView puzzle = puzzleOnLine(wholeLine);
        const bool isWhole = shapeOfCellCount(puzzle.size()).has_value() && puzzle.size() >= 81;
        const std::optional<QString> givens = isWhole ? std::nullopt : withoutPlacedDigits(wholeLine);
        const QStringView text = givens ? QStringView(*givens) : wholeLine;
        const auto columnOf = [&](QStringView part) { return static_cast<int>(part.data() - text.data()) + 1; };
        if (givens)
            puzzle = puzzleOnLine(text);
        if (!puzzle.isEmpty()) {
            endGrid();
            m_isPlayed = m_isPlayed || givens;
            return addRun(puzzle, line, columnOf(puzzle));
        }
        CellRow row = parseRow(text, line);
        if (const QStringView run = firstRunOfCells(text, ambiguousWidth);
            run.size() == ambiguousWidth && row.width() != ambiguousWidth * ambiguousWidth) {
            CellRow bare{CellRow::Kind::Cells, line};
            appendCharacters(bare.symbols, run, columnOf(run));
            if (fitsSideFour(bare))
                row = std::move(bare);
        }
        switch (row.kind) {
        case CellRow::Kind::Gap: m_afterGap = true; break;
        case CellRow::Kind::Border: break;
        case CellRow::Kind::Words:
            endGrid();
            m_passed.add(line);
            break;
        case CellRow::Kind::Cells: m_isPlayed = m_isPlayed || givens; addRow(std::move(row));
        }
    }

    void addRow(CellRow row)
    {
        if (row.width() > greatestSide + 1 && shapeOfCellCount(row.width() - 1)
            && row.symbols.back().kind == Symbol::Kind::Absent)
            row.symbols.pop_back();
        if (const auto shape = shapeOfCellCount(row.width());
            shape && row.width() > greatestSide && (row.hasValue() || row.hasFields)) {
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
               && std::ranges::count(m_rows, side, &CellRow::width) == std::ssize(m_rows);
    }

    void endGrid()
    {
        if (m_rows.empty())
            return;
        std::vector<CellRow> rows = std::exchange(m_rows, {});
        const int firstLine = rows.front().line;
        const bool firstHasValue = rows.front().hasValue();
        trimToCells(rows);
        if (firstHasValue && (rows.empty() || rows.front().line != firstLine))
            m_passed.add(firstLine);
        if (rows.empty())
            return;
        const int width = commonWidth(rows);
        const auto smallPuzzles = std::ranges::count_if(rows, fitsSideFour);
        if (smallPuzzles * 2 > std::ssize(rows)
            && (rows.size() != ambiguousWidth || std::ranges::any_of(rows, repeatsDigit))
            && (smallPuzzles == std::ssize(rows) || std::ranges::any_of(rows, repeatsDigit))) {
            for (const CellRow& row : rows)
                addWholeRow(row);
        } else if (rows.size() <= 2 && width <= greatestSide) {
            m_passed.add(rows.back().line);
            passOver(rows.front());
        } else {
            addGrids(rows, width);
        }
    }

    /// A date or a number near a puzzle looks like cells too. See finish() for when it is a fault.
    void passOver(const CellRow& row)
    {
        m_strays.try_emplace(row.width(), row.line);
        m_passed.add(row.line);
    }

    void addGrids(std::span<const CellRow> rows, int side)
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

    static void checkGrid(std::span<const CellRow> grid, Shape shape, bool isOneGrid)
    {
        const int side = shape.side();
        const bool isDoubleSpaced = std::ranges::all_of(grid.subspan(1), &CellRow::followsGap);
        int count = 0;
        for (const CellRow& row : grid) {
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

    void addWholeRow(const CellRow& row)
    {
        const std::optional<Shape> shape = shapeOfCellCount(row.width());
        if (!shape)
            throw wrongCellCount(row.line, row.width());
        add(*shape, {&row, 1});
    }

    void add(Shape shape, std::span<const CellRow> rows)
    {
        if (m_puzzles.size() == maxPuzzles)
            throw tooManyPuzzles();
        m_puzzles.append(boardOf(shape, rows, m_spelling), rows.front().line);
    }

    Watch m_watch;
    BoardList m_puzzles;
    std::vector<CellRow> m_rows;
    CellRow m_run; ///< Kept for its memory.
    bool m_afterGap = false;
    bool m_isPlayed = false;
    Spelling m_spelling;
    PassedLines m_passed;
    int m_damagedLine = 0;
    int m_lastCount = 0;
    std::pair<qsizetype, int> m_lastPuzzle; ///< The byte and the line at which the count last grew.
    int m_gridSide = 0;
    std::map<int, int> m_strays; ///< For each width, the first line that was passed over.
};

} // namespace

Input readSudokuText(QByteArrayView text, const Watch& watch)
{
    SudokuReader reader(watch);
    if (isXml(text))
        reader.readXml(text);
    else
        reader.readLines(text);
    return std::move(reader).finish();
}

} // namespace annealscope
