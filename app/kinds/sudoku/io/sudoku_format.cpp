#include "io/reading/formats.h"
#include "io/reading/xml_text.h"
#include "io/text/limits.h"
#include "io/text/tr.h"
#include "kinds/sudoku/io/sudoku_reader.h"
#include "kinds/sudoku/io/sudoku_row.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

// What tells a Sudoku from a table of a model's numbers.

namespace annealscope {
namespace {

bool isSideOrCellCount(qsizetype cells)
{
    return shapeOfSide(static_cast<int>(cells)) || shapeOfCellCount(cells);
}

bool isMadeOfCells(const Field& field)
{
    static const QRegularExpression cells(R"(^([0-9._*xX|!-]+|None|null)$)");
    return field.text.size() <= 625 && cells.match(field.text.toString()).hasMatch();
}

/// x, x1 and x_2 name variables, though an x also marks an empty cell.
bool isVariableName(const Field& field)
{
    static const QRegularExpression name(R"(^[xX]([_.-]?\d+)*$)");
    return field.isWord && name.match(field.text.left(30).toString()).hasMatch();
}

/// True for groups of cells such as `534 678 912` or `1.3 -45`.
bool isGrouped(const Row& row)
{
    const qsizetype length = row.fields.front().text.size();
    const qsizetype cells = length * row.size();
    const auto isCell = [&](QChar cell) {
        return cell.isDigit() ? cells > 6 || cell.digitValue() <= cells
                              : QStringView(u"._*xX-").contains(cell) || (cells > 9 && cell >= u'A' && cell <= u'P');
    };
    const auto isGroup = [&](const Field& field) {
        return field.text.size() == length && std::ranges::all_of(field.text, isCell);
    };
    if (row.size() == 1)
        return length > 3
               && (isMadeOfCells(row.fields.front()) || (isSideOrCellCount(cells) && isGroup(row.fields.front())));
    // Only a side of 4 or 6 has two blocks across. Two longer numbers are a city's coordinates.
    if (row.size() == 2 && cells > 6 && cells < 36 && row.words == 0)
        return false;
    return length > 1 && isSideOrCellCount(cells) && std::ranges::all_of(row.fields, isGroup)
           && !(isVariableName(row.fields[0]) && isVariableName(row.fields[1]))
           && (length > 2 || row.size() == 2 || std::ranges::all_of(row.fields, &Field::isCount));
}

/// True for lines such as `2 . . 1` or `.1..`.
bool marksEmptyCells(const Row& row)
{
    constexpr int widestInGroups = 5;
    const auto isMark = [&](const Field& field) {
        const bool isName =
            isVariableName(field) && (row.size() < 4 || field.text.size() > 1 || &field == row.fields.data());
        return field.isWord && !isName && (field.text != u"..." || row.size() <= widestInGroups);
    };
    const auto isCell = [](const Field& field) { return isMadeOfCells(field) && (field.isWord || field.isCount()); };
    return row.size() <= 625 && std::ranges::any_of(row.fields, isMark) && std::ranges::all_of(row.fields, isCell);
}

bool holdsWholePuzzle(const Row& row)
{
    return row.size() < 20
           && std::ranges::any_of(
               row.fields,
               [&](const Field& field) {
                   const qsizetype length = field.text.size();
                   if (length == 16 && isMadeOfCells(field))
                       return std::ranges::none_of(field.text, [](QChar cell) { return cell > u'4' && cell <= u'9'; })
                              && (field.isWord || row.size() < 3);
                   return length >= 36 && !firstRunOfCells(field.text, 36).isEmpty()
                          && (field.isWord || isSideOrCellCount(length) || row.size() == 1);
               });
}

/// True for a spreadsheet's grid with empty cells, however few numbers its first rows hold.
bool hasEmptyCells(const Head& head)
{
    // Above the fullest rows of a Markdown table, where one empty place could be the corner of a matrix.
    const auto isSparse = [](const Row& row) {
        return row.delimiter == u'|' && row.words == 0 && row.places == 6 && row.size() <= 2;
    };
    if (!head.hasSignOrFraction() && head.body().size() < 4 && std::ranges::any_of(head.rows(), isSparse))
        return true;
    return !head.hasSignOrFraction() && std::ranges::any_of(head.body(), [&](const Row& row) {
        const int places =
            row.places - (row.delimiter == u'|' ? 2 : 0); // A row of Markdown starts and ends with a bar.
        return places > row.size() && places >= 4 && (places > 5 || std::ssize(head.body()) <= places);
    });
}

/// For digits with -1 in the empty cells. A matrix of such numbers is symmetric, or has few different ones.
Fit fitMinusOnes(const Head& head)
{
    const int names = head.nameField() == 0 ? 1 : 0;
    const int width = head.width() - names;
    const std::optional<Shape> shape = shapeOfSide(width) ? shapeOfSide(width) : shapeOfCellCount(width);
    if (!shape)
        return Fit::No;
    std::vector<double> cells;
    for (const Row& row : head.body()) {
        for (int field = names; field < row.size() && std::ssize(cells) < shape->cellCount(); ++field)
            cells.push_back(row.fields[field].value);
    }
    const int side = shape->side();
    const std::set<double> digits(cells.begin(), cells.end());
    const auto isCell = [&](double value) { return value >= -1 && value <= side && value == std::floor(value); };
    if (!std::ranges::all_of(cells, isCell) || !digits.contains(-1) || 2 * (std::ssize(digits) - 1) <= side)
        return Fit::No;
    bool isSymmetric = std::ssize(cells) == shape->cellCount();
    bool repeats = false;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        isSymmetric = isSymmetric && cells[cell] == cells[shape->cellAt(shape->columnOf(cell), shape->rowOf(cell))];
        repeats =
            repeats || (cells[cell] >= 0 && std::count(&cells[cell - cell % side], &cells[cell], cells[cell]) > 0);
    }
    if (isSymmetric || ((repeats || std::ssize(cells) < shape->cellCount()) && (side == 4 || digits.contains(0))))
        return Fit::No;
    return side == 4 || digits.contains(0) ? Fit::Shape : Fit::Marks;
}

bool showsCells(const Head& head)
{
    const std::span<const Row> rows = head.rows().first(std::min<std::size_t>(head.rows().size(), 30));
    // One such line further down may be a slip in a model.
    const auto marked = std::ranges::count_if(rows, marksEmptyCells);
    return marked > 1 || (marked == 1 && marksEmptyCells(rows.front())) || std::ranges::any_of(rows, holdsWholePuzzle);
}

bool showsGroups(const Head& head)
{
    const std::span<const Row> body = head.body();
    const bool isSquare = head.width() == std::ssize(body) && (head.width() > 1 || head.hasSignOrFraction());
    const auto isDecimal = [](const Field& field) {
        return field.isNumber() && field.decimal != Field::Decimal::None && field.text.front() != u'.';
    };
    const auto isMoreThanDecimals = [&](const Row& row) {
        return isGrouped(row) && (row.size() == 1 || !std::ranges::all_of(row.fields, isDecimal));
    };
    if (std::ranges::none_of(head.rows(), isMoreThanDecimals))
        return false;
    const auto inBody = std::ranges::count_if(body, isGrouped);
    // Rows such as `.. .3` lie above the body, as they are not all numbers.
    const auto inAll = std::ranges::count_if(head.rows(), isGrouped);
    return (!isSquare && 2 * inBody > std::ssize(body)) || (inAll > inBody && 2 * inAll > std::ssize(head.rows()));
}

Fit fitSudoku(const Head& head)
{
    if (isXml(head.text()))
        return head.start().contains(u"<game") || head.start().contains(u"<opensudoku") ? Fit::Banner : Fit::Default;
    if (head.mentionsVartype())
        return Fit::No;
    if (showsCells(head) || hasEmptyCells(head))
        return Fit::Cells;
    if (showsGroups(head))
        return Fit::Marks;
    return std::max(fitMinusOnes(head), Fit::Default);
}

/// True if the only blanks are the diagonal, and a digit stands twice in a row or a column.
bool showsDistances(const Head& head)
{
    const std::span<const Row> body = head.body();
    const int side = head.width();
    bool repeats = false;
    for (int row = 0; row < std::ssize(body); ++row) {
        for (int column = 0; column < side; ++column) {
            if (std::ssize(body) != side || body[row].size() != side
                || (body[row].fields[column].value == 0) != (row == column))
                return false;
            const double value = body[row].fields[column].value;
            for (int earlier = 0; earlier < std::max(row, column); ++earlier)
                repeats = repeats || (earlier < column && body[row].fields[earlier].value == value)
                          || (earlier < row && body[earlier].fields[column].value == value);
        }
    }
    return repeats;
}

/// True for a table of numbers that no slip would make of a Sudoku.
bool isOtherTable(const Head& head)
{
    const int width = head.width();
    if (width < 2 || head.typical().words > 0 || fitSudoku(head) > Fit::Default)
        return false;
    const bool hasNumberedRows = shapeOfSide(width - 1) && head.numbersRows();
    const bool isNearlyAPuzzle = width > 30 && (isSideOrCellCount(width - 1) || isSideOrCellCount(width + 1));
    const auto isTooLarge = [&](const Row& row) {
        return std::ranges::any_of(row.fields, [&](const Field& field) { return field.value > width; });
    };
    return !(isSideOrCellCount(width) || hasNumberedRows || isNearlyAPuzzle)
           || (width == 4 && std::ranges::count_if(head.body(), isTooLarge) > 1);
}

/// With signs or fractions a table was meant for a model, and its fault is what is not a number.
void refuseWordAmongReals(const Head& head)
{
    if (head.width() < 3 || !head.hasSignOrFraction() || fitSudoku(head) > Fit::Default)
        return;
    for (const Row& row : head.body()) {
        for (int field = head.typical().fields.front().isWord ? 1 : 0; field < row.size(); ++field)
            std::ignore = row.number(field);
    }
}

/// True if enough of the rows are mostly digits and marks of cells for advice on Sudoku to be of use.
bool resemblesGrid(const Head& head)
{
    const auto isMostlyCells = [](const Row& row) {
        const auto cells = std::ranges::count_if(row.text, [](QChar mark) {
            return mark.isDigit() || (mark >= u'A' && mark <= u'P') || QStringView(u"._*?-xX・").contains(mark);
        });
        const auto others = std::ranges::count_if(row.text, [](QChar mark) {
            return mark.isLetter() && mark.toLower() != u'x' && (mark < u'A' || mark > u'P');
        });
        const auto isLong = [](const Field& field) {
            return field.isNumber() && (!field.isCount() || field.value > 25);
        };
        const bool isOfAmounts = row.size() > 1 && 2 * std::ranges::count_if(row.fields, isLong) > row.size();
        return cells >= 4 && cells > 4 * others && !isOfAmounts;
    };
    const auto rows = std::ranges::count_if(head.rows(), isMostlyCells);
    return fitSudoku(head) > Fit::Default || (rows > 0 && 2 * rows >= std::ssize(head.rows()));
}

FileError unknownText()
{
    return FileError(Tr::tr("No puzzle or model was found: the text is in none of the formats that can be read."));
}

Input readSudoku(const Head& head, const ReadOptions& options)
{
    // The reader is lenient enough to take the digits of `0.1234,0.5678` for twelve cells.
    if (!options.format && fitSudoku(head) == Fit::Default && formatOf(InputFormat::CityList).fit(head) != Fit::No)
        throw unknownText();
    if (!options.format && fitSudoku(head) == Fit::Default && showsDistances(head))
        throw unknownText();
    Input input;
    try {
        input = readSudokuText(head.text(), {options.stop, options.progress});
    } catch (const FileError&) {
        throwIfStopped(options.stop);
        const bool isFaultOfText = head.typical().isCut || head.start().contains(QChar::ReplacementCharacter);
        if (options.format || isFaultOfText || !formatsThatFit(head, Fit::Possible).empty())
            throw;
        refuseWordAmongReals(head);
        if (isOtherTable(head)) {
            throw errorAt(head.body().front().line,
                          Tr::tr("This table has rows of %1 numbers. It is not a square matrix, a list of terms \"i j "
                                 "value\" or a Sudoku.")
                              .arg(head.width()));
        }
        if (resemblesGrid(head) || head.text().size() > maxLineBytes)
            throw;
        throw unknownText();
    }
    if (options.vartype == Vartype::Spin)
        throw FileError(Tr::tr("This was read as a Sudoku, which has no spins. For a matrix, add --format dense."));
    return input;
}

} // namespace

extern const Format sudokuFormat{"sudoku", [] { return Tr::tr("Sudoku"); }, fitSudoku, readSudoku};

} // namespace annealscope
