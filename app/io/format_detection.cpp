#include "io/format_detection.h"

#include "io/number_lines.h"
#include "io/numbers.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

/// What the first lines of a text are made of.
struct Head {
    struct Line {
        int fields = 0;
        int numbers = 0;
        int leadingCounts = 0; ///< How many fields at the start are whole and not negative.
    };

    std::vector<Line> lines;
    bool isWholeText = false;
    bool hasSignOrFraction = false;
    /// Every field has the same length, above 1, as in `530 070 000` or `1.3 -45`.
    bool isGrouped = true;

    [[nodiscard]] bool has(std::size_t line, int numbers, int counts) const
    {
        return line < lines.size() && lines[line].fields == numbers && lines[line].leadingCounts >= counts;
    }

    [[nodiscard]] bool isSquare() const
    {
        return !lines.empty() && (!isWholeText || std::ssize(lines) == lines.front().numbers)
               && std::ranges::all_of(lines, [&](const Line& line) {
                      return line.numbers == lines.front().numbers && line.fields <= line.numbers + 1;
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
    constexpr std::size_t linesLookedAt = 26; // one more than the greatest Sudoku has
    Head head;
    NumberLines lines(text, stop);
    qsizetype length = 0;
    bool more = lines.skipHeading();
    for (; more && head.lines.size() < linesLookedAt; more = lines.next()) {
        Head::Line line{lines.size()};
        for (int index = 0; index < lines.size(); ++index) {
            const QStringView field = lines.fields()[index];
            length = length > 0 ? length : field.size();
            head.isGrouped = head.isGrouped && length > 1 && field.size() == length;
            const std::optional<double> value = asCoefficient(field);
            if (!value)
                continue;
            const bool isCount = *value >= 0 && *value == std::floor(*value);
            ++line.numbers;
            line.leadingCounts += isCount && line.leadingCounts == index;
            head.hasSignOrFraction = head.hasSignOrFraction || !isCount;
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

} // namespace

std::vector<InputFormat> fittingFormats(QStringView text, const std::stop_token& stop)
{
    using enum InputFormat;
    if (const auto declared = declaredFormat(text, stop))
        return {*declared};

    const Head head = headOf(text, stop);
    if (head.lines.empty())
        return {Sudoku};
    const Head::Line& first = head.lines.front();
    const std::size_t header = head.has(0, 1, 1) ? 1 : 0; // OR-Library's count of problems
    if (head.has(header, 2, 2) && (head.has(header + 1, 3, 2) || (head.lines.size() == 1 && !head.isGrouped)))
        return {BiqMac, MqLib, MaxCut};

    const bool isSquare = head.isSquare();
    const bool isSmallSquare = isSquare && head.isWholeText && first.numbers <= 3;
    if (isSmallSquare && first.numbers == 3 && head.has(0, 3, 2) && head.has(1, 3, 2) && head.has(2, 3, 2))
        return {Coo, Dense};
    if (head.isGrouped && !(isSquare && head.hasSignOrFraction))
        return {Sudoku};
    if (head.has(0, 3, 2) && !isSmallSquare)
        return {Coo};
    if (head.hasSignOrFraction && first.numbers >= first.fields - 1 && (isSquare || first.numbers > 2))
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
