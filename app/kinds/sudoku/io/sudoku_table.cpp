#include "kinds/sudoku/io/sudoku_table.h"

#include "annealscope/kinds/sudoku/board.h"
#include "io/text/tr.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

namespace annealscope {
namespace {

using enum Symbol::Kind;

bool has(const CellRow& row, Symbol::Kind kind)
{
    return std::ranges::count(row.symbols, kind, &Symbol::kind) > 0;
}

bool isPresent(const Symbol& symbol)
{
    return symbol.kind != Absent;
}

bool isVacant(const CellRow& row)
{
    return std::ranges::none_of(row.symbols, isPresent);
}

/// A line of dashes is a row of empty cells only where other rows use dashes so.
void dropBorders(std::vector<CellRow>& rows)
{
    std::vector<CellRow> filled;
    std::ranges::copy_if(rows, std::back_inserter(filled), &CellRow::hasValue);
    const bool dashesAreCells =
        filled.empty()
            ? std::ranges::none_of(rows, [](const CellRow& row) { return has(row, Blank) && !has(row, Dash); })
                  && std::ssize(rows) == rows.front().width()
            : std::ranges::any_of(filled, [](const CellRow& row) { return has(row, Dash); });
    const int width = commonWidth(filled.empty() ? rows : filled);
    std::erase_if(rows, [&](const CellRow& row) {
        return !row.hasValue() && has(row, Dash) && (!dashesAreCells || row.width() != width);
    });
}

/// True for 1 2 3 ..., 0 1 2 ... and A B C ...
bool countsUp(std::span<const Symbol> symbols)
{
    if (symbols.empty() || !symbols.front().isValue() || symbols.front().value > 1)
        return false;
    return std::ranges::adjacent_find(symbols,
                                      [](const Symbol& first, const Symbol& second) {
                                          return second.kind != first.kind || second.value != first.value + 1;
                                      })
           == symbols.end();
}

void dropHeadings(std::vector<CellRow>& rows)
{
    const int below = static_cast<int>(rows.size()) - 1;
    const bool hasHeading =
        shapeOfSide(below) && rows.front().width() >= below && countsUp(std::span(rows.front().symbols).last(below));
    if (hasHeading)
        rows.erase(rows.begin());
    // A delimiter at each row's end makes room for a column of headings too.
    else if (std::ranges::none_of(rows, [](const CellRow& row) { return isPresent(row.symbols.back()); }))
        return;

    const int side = static_cast<int>(rows.size());
    std::vector<Symbol> firsts;
    for (const CellRow& row : rows) {
        if (row.width() == side + 1)
            firsts.push_back(row.symbols.front());
    }
    // A column of misspelt numbers is not one of names, though 1行目 is a name.
    const bool areNames = std::ranges::all_of(rows, [](const CellRow& row) {
        return row.symbols.front().kind == Foreign
               && (row.foreignWords.empty() || !row.foreignWords.front().second.front().isDigit()
                   || row.foreignWords.front().second.back().unicode() > 127);
    });
    if (shapeOfSide(side) && std::ssize(firsts) == side && (areNames || countsUp(firsts))) {
        for (CellRow& row : rows)
            row.symbols.erase(row.symbols.begin());
    }
}

/// The rows or columns of a table, and the stretch of them that holds anything.
struct Extent {
    int size = 0;
    int first = std::numeric_limits<int>::max();
    int last = -1;

    void include(int index)
    {
        first = std::min(first, index);
        last = std::max(last, index);
    }

    /// A grid that covers the stretch starts from here to latestStart().
    [[nodiscard]] int earliestStart(int side) const { return std::max(0, last + 1 - side); }
    [[nodiscard]] int latestStart(int side) const { return std::min(first, size - side); }
    [[nodiscard]] bool fits(int side) const { return earliestStart(side) <= latestStart(side); }
    [[nodiscard]] bool fitsOnce(int side) const { return earliestStart(side) == latestStart(side); }
};

void keepColumns(std::vector<CellRow>& rows, int first, int count)
{
    for (CellRow& row : rows) {
        row.symbols.resize(first + count);
        row.symbols.erase(row.symbols.begin(), row.symbols.begin() + first);
    }
}

/// Where empty cells are marked, every empty field is a margin or a space between blocks.
bool dropMarginsOfMarkedCells(std::vector<CellRow>& rows)
{
    std::vector<CellRow> packed = rows;
    for (CellRow& row : packed)
        std::erase_if(row.symbols, std::not_fn(isPresent));
    std::erase_if(packed, isVacant);
    const auto marksEmptyCell = [](const CellRow& row) {
        return std::ranges::any_of(row.symbols, [](const Symbol& symbol) {
            return !symbol.isValue() || (symbol.kind == Number && symbol.value == 0);
        });
    };
    const auto wholeRows = std::ranges::count(packed, commonWidth(packed), &CellRow::width);
    if (!std::ranges::any_of(packed, marksEmptyCell) || wholeRows + 2 < std::ssize(packed))
        return false;
    // An empty field among marked cells, where the table is square as it stands, is one more empty cell.
    const int width = commonWidth(rows);
    if (wholeRows < std::ssize(packed) && shapeOfSide(width) && std::ssize(rows) % width == 0
        && std::ranges::count(rows, width, &CellRow::width) == std::ssize(rows))
        return true;
    rows = std::move(packed);
    return true;
}

void dropMargins(std::vector<CellRow>& rows)
{
    Extent down{static_cast<int>(rows.size())};
    Extent across;
    for (int index = 0; index < down.size; ++index) {
        across.size = std::max(across.size, rows[index].width());
        for (int column = 0; column < rows[index].width(); ++column) {
            if (isPresent(rows[index].symbols[column])) {
                down.include(index);
                across.include(column);
            }
        }
    }
    // A row may be short because an editor took the tabs off its end, but a lone short one is a slip.
    const auto fullRows = std::ranges::count(rows, across.size, &CellRow::width);
    const auto longRows =
        std::ranges::count_if(rows, [&](const CellRow& row) { return row.width() > commonWidth(rows); });
    if (shapeOfSide(commonWidth(rows)) && down.size == commonWidth(rows)
        && (fullRows == down.size - 1 || longRows == 1))
        return;
    if (shapeOfSide(across.size) && down.size % across.size == 0)
        return keepColumns(rows, 0, across.size);
    if (down.last < 0)
        return rows.clear();

    for (const Shape shape : std::views::reverse(knownShapes)) {
        const int side = shape.side();
        if (!down.fits(side) || !across.fits(side) || side > across.last - across.first + 3)
            continue;
        if (!down.fitsOnce(side) || !across.fitsOnce(side)) {
            throw errorAt(rows.front().line, Tr::tr("The empty fields around this grid could be cells or a margin. "
                                                    "Write 0 in its empty cells."));
        }
        rows.erase(rows.begin(), rows.begin() + down.earliestStart(side));
        rows.resize(side);
        return keepColumns(rows, across.earliestStart(side), side);
    }
    // Several grids with empty rows between them.
    if (shapeOfSide(across.size) && (down.size - std::ranges::count_if(rows, isVacant)) % across.size == 0)
        std::erase_if(rows, isVacant);
}

} // namespace

int commonWidth(const std::vector<CellRow>& rows)
{
    std::map<int, int> counts;
    for (const CellRow& row : rows)
        ++counts[row.width()];
    const auto rank = [](const auto& entry) { return std::pair(entry.second, shapeOfSide(entry.first).has_value()); };
    return rows.empty() ? 0 : std::ranges::max_element(counts, {}, rank)->first;
}

void trimToCells(std::vector<CellRow>& rows)
{
    if (std::ranges::any_of(rows, [](const CellRow& row) { return !row.hasValue() && has(row, Dash); }))
        dropBorders(rows);
    if (rows.empty())
        return;
    dropHeadings(rows);
    if (std::ranges::none_of(rows, [](const CellRow& row) { return has(row, Absent); }))
        return;
    if (!dropMarginsOfMarkedCells(rows))
        dropMargins(rows);
    else
        dropHeadings(rows);
}

} // namespace annealscope
