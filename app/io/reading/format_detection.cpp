#include "io/reading/format_detection.h"

#include "io/reading/number_lines.h"
#include "io/text/numbers.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

constexpr std::size_t linesLookedAt = 26; // one more than the greatest Sudoku has

/// What the first lines of a text are made of.
struct Head {
    struct Line {
        int fields = 0;
        int places = 0; ///< With the empty fields.
        int numbers = 0;
        int leadingCounts = 0; ///< How many fields at the start are whole and not negative.
    };

    std::vector<Line> lines;
    bool isWholeText = false;
    bool hasSignOrFraction = false;
    qsizetype shortest = std::numeric_limits<qsizetype>::max(); ///< Of the numbers, as written.
    qsizetype longest = 0;

    /// True for groups of cells such as `534 678 912` or `1.3 -45`.
    [[nodiscard]] bool isGrouped() const { return shortest > 1 && shortest >= longest; }

    /// True for a spreadsheet's grid with empty cells, however few numbers its first rows hold.
    [[nodiscard]] bool hasEmptyCells() const
    {
        return !hasSignOrFraction && std::ranges::any_of(lines, [&](const Line& line) {
            return line.places > line.fields && line.places >= 4
                   && (line.places > 5 || std::ssize(lines) <= line.places);
        });
    }

    [[nodiscard]] bool has(std::size_t line, int numbers, int counts) const
    {
        return line < lines.size() && lines[line].fields == numbers && lines[line].leadingCounts >= counts;
    }

    [[nodiscard]] bool isSquare() const
    {
        return !lines.empty() && (!isWholeText || std::ssize(lines) == lines.front().numbers)
               && std::ranges::all_of(lines, [&](const Line& line) {
                      return line.numbers == lines.front().numbers && line.fields == line.numbers;
                  });
    }
};

/// Cells written side by side, such as `003020600`, are not taken for a number.
std::optional<double> asCoefficient(QStringView field)
{
    const bool isRunOfCells = field.size() > 35 || (field.size() > 1 && field[0] == u'0' && field[1].isDigit());
    return isRunOfCells ? std::nullopt : parseNumber(field);
}

Head headOf(QStringView text, const std::stop_token& stop)
{
    Head head;
    NumberLines lines(text, stop);
    bool more = lines.skipHeading();
    const int labelFields = more && lines.isLabelled() ? 1 : 0;
    for (; more && head.lines.size() < linesLookedAt; more = lines.next()) {
        Head::Line line{lines.size() - labelFields, lines.places() - labelFields};
        for (int index = 0; index < line.fields; ++index) {
            const QStringView field = lines.fields()[labelFields + index];
            const std::optional<double> value = asCoefficient(field);
            if (!value)
                continue;
            const bool isCount = *value >= 0 && *value == std::floor(*value);
            ++line.numbers;
            line.leadingCounts += isCount && line.leadingCounts == index;
            head.hasSignOrFraction = head.hasSignOrFraction || !isCount;
            head.shortest = std::min(head.shortest, field.size());
            head.longest = std::max(head.longest, field.size());
        }
        head.lines.push_back(line);
    }
    head.isWholeText = !more;
    return head;
}

std::optional<InputFormat> declaredFormat(QStringView text, const std::stop_token& stop)
{
    static const QRegularExpression json(R"(^\s*\{\s*["}])");
    if (json.match(text.left(1000).toString()).hasMatch())
        return InputFormat::DimodJson;
    bool hasVartype = false;
    NumberLines lines(text, stop, [&](QStringView comment, int) {
        hasVartype = hasVartype || comment.trimmed().startsWith(u"vartype", Qt::CaseInsensitive);
    });
    if (lines.next() && lines.size() > 1 && lines.fields()[0] == u"p" && lines.fields()[1] == u"qubo")
        return InputFormat::Qbsolv;
    return hasVartype ? std::optional(InputFormat::Coo) : std::nullopt;
}

/// True if the text opens with lines such as `2 . . 1` or `.1..`. One further down may be a slip in a model.
bool marksEmptyCells(QStringView text, const std::stop_token& stop)
{
    static const QRegularExpression cells(R"(^([0-9._*xX|!-]+|None|null)$)");
    const auto isCells = [](QStringView field) { return cells.match(field.left(100).toString()).hasMatch(); };
    const auto isNoNumber = [](QStringView field) { return !parseNumber(field) && field.count(u'-') < 10; };
    NumberLines lines(text, stop);
    int marked = 0;
    for (std::size_t count = 0; count < linesLookedAt && lines.next(); ++count) {
        if (std::ranges::all_of(lines.fields(), isCells) && std::ranges::any_of(lines.fields(), isNoNumber))
            marked += count == 0 ? 2 : 1;
    }
    return marked > 1;
}

} // namespace

std::vector<InputFormat> fittingFormats(QStringView text, const std::stop_token& stop)
{
    using enum InputFormat;
    if (const auto declared = declaredFormat(text, stop))
        return {*declared};

    const Head head = headOf(text, stop);
    if (head.lines.empty() || head.hasEmptyCells() || marksEmptyCells(text, stop))
        return {Sudoku};
    const Head::Line& first = head.lines.front();
    const std::size_t header = head.has(0, 1, 1) ? 1 : 0; // OR-Library's count of problems
    if (head.has(header, 2, 2) && (head.has(header + 1, 3, 2) || (head.lines.size() == 1 && !head.isGrouped())))
        return {BiqMac, MqLib, MaxCut};

    const bool isSquare = head.isSquare();
    const bool isSmallSquare = isSquare && head.isWholeText && first.numbers <= 3;
    if (isSmallSquare && first.numbers == 3 && head.has(0, 3, 2) && head.has(1, 3, 2) && head.has(2, 3, 2))
        return {Coo, Dense};
    const bool isSquareOfReals = isSquare && head.hasSignOrFraction && head.longest < 16; // a 4x4 on a line has 16
    if (head.isGrouped() && !isSquareOfReals)
        return {Sudoku};
    const bool lacksACell = first.places > first.fields && head.has(1, first.places, 0);
    if (head.has(0, 3, 2) && !isSmallSquare && !lacksACell)
        return {Coo};
    if (head.hasSignOrFraction && first.numbers >= first.fields - 1
        && (first.fields == std::ssize(head.lines) || first.numbers > 2))
        return {Dense};
    if (isSquare && !shapeOfSide(first.numbers) && (head.isWholeText || isSquareOfNumbers(text, stop)))
        return {Dense};
    return {Sudoku};
}

bool isSquareOfNumbers(QStringView text, const std::stop_token& stop)
{
    const Head head = headOf(text, stop);
    if (!head.isSquare())
        return false;
    NumberLines lines(text, stop);
    int rows = 0;
    for (bool more = lines.skipHeading(); more && rows <= head.lines.front().numbers; more = lines.next())
        ++rows;
    return rows == head.lines.front().numbers;
}

} // namespace annealscope
