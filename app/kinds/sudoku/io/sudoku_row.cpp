#include "kinds/sudoku/io/sudoku_row.h"

#include "io/text/numbers.h"

#include <QRegularExpression>

#include <algorithm>

namespace annealscope {
namespace {

using enum Symbol::Kind;

constexpr Symbol classify(char16_t character)
{
    if (character >= u'0' && character <= u'9')
        return {Number, character - u'0'};
    if (character >= u'A' && character <= u'Z')
        return {Letter, character - u'A'};
    if (character >= u'a' && character <= u'z')
        return {Letter, character - u'a'};
    // A Japanese keyboard types ー for - and 。 for the dot.
    if (std::u16string_view(u"-ー−‐–—").find(character) != std::u16string_view::npos)
        return {Dash};
    if (std::u16string_view(u"._*。・·□×").find(character) != std::u16string_view::npos)
        return {Blank};
    return {Foreign, character};
}

Symbol symbolOf(QChar character)
{
    static constexpr auto ascii = [] {
        std::array<Symbol, 128> table;
        for (std::size_t code = 0; code < table.size(); ++code)
            table[code] = classify(static_cast<char16_t>(code));
        return table;
    }();
    return character.unicode() < ascii.size() ? ascii[character.unicode()] : classify(character.unicode());
}

bool isBoxDrawing(QChar character)
{
    return character.unicode() >= 0x2500 && character.unicode() <= 0x257F;
}

bool isUpright(QChar character)
{
    return character == u'|' || character == u'!' || QStringView(u"│┃║┆┇┊┋╎╏¦").contains(character);
}

bool isSeparator(QChar character)
{
    if (character.unicode() < 128 && symbolOf(character).kind != Foreign)
        return false;
    return character.isSpace() || isUpright(character)
           || QStringView(u",;、:+/=\"'`“”‘’「」[](){}\uFEFF").contains(character);
}

Symbol symbolOfWord(QStringView word)
{
    if (word.isEmpty())
        return {};
    const Symbol first = symbolOf(word.front());
    const bool isRepeatedMark = !first.isValue() && word.count(word.front()) == word.size();
    if (word.size() == 1 || isRepeatedMark)
        return first;
    for (const QStringView nothing : {u"None", u"null", u"nan"}) {
        if (word.compare(nothing, Qt::CaseInsensitive) == 0)
            return {Blank};
    }
    if (first.kind == Dash && parseWholeNumber(word) == -1)
        return {Blank, -1};
    // pandas writes 5.0, and NumPy 5.
    const std::optional<std::int64_t> number = first.kind == Number ? parseWholeNumber(word) : std::nullopt;
    if (number && *number < 1'000'000'000)
        return {Number, static_cast<int>(*number)};
    return {Foreign};
}

std::vector<QStringView> wordsOf(QStringView text)
{
    std::vector<QStringView> words;
    for (const QChar* start = text.begin(); start != text.end();) {
        const QChar* end = std::find_if(start, text.end(), isSeparator);
        const auto isExponent = [&] {
            return end - start > 1 && *end == u'+' && end[-1].toLower() == u'e' && parseNumber({start, end - 1});
        };
        if (end != text.end() && isExponent())
            end = std::find_if(end + 1, text.end(), isSeparator);
        // In a list of strings, '' and ' ' are empty cells.
        const QStringView rest(start, text.end());
        if (end != start) {
            words.emplace_back(start, end);
        } else if (const bool spaced = rest.startsWith(u"' '") || rest.startsWith(u"\" \"");
                   (spaced || rest.startsWith(u"''") || rest.startsWith(u"\"\""))
                   && (start == text.begin() || isSeparator(start[-1]))) {
            words.emplace_back(start, 0);
            end += spaced ? 3 : 2;
        } else {
            ++end;
        }
        start = end;
    }
    return words;
}

/// True if there is a letter that is more likely part of a word than a cell.
bool hasText(QStringView text)
{
    return std::ranges::any_of(text, [](QChar character) {
        const Symbol symbol = symbolOf(character);
        return symbol.kind == Letter ? symbol.value != letterX && (character.isLower() || symbol.value > 'G' - 'A')
                                     : symbol.kind == Foreign && character.isLetter();
    });
}

/// The fields between delimiters, or nothing if one of them holds several cells.
std::vector<QStringView> fieldsOf(QStringView text, bool (*isDelimiter)(QChar))
{
    std::vector<QStringView> fields;
    for (const QChar* start = text.begin();;) {
        const QChar* end = std::find_if(start, text.end(), isDelimiter);
        const std::vector<QStringView> words = wordsOf({start, end});
        const QStringView field = QStringView(start, end).trimmed();
        if (words.size() > 1 && (field.size() > 30 || std::ranges::any_of(field, isUpright) || !hasText(field)))
            return {};
        fields.push_back(words.size() == 1 ? words.front() : words.empty() ? QStringView(start, 0) : field);
        if (end == text.end())
            return fields;
        start = end + 1;
    }
}

std::vector<QStringView> tableFields(QStringView text)
{
    constexpr std::size_t fewest = 4;
    std::vector<QStringView> fields;
    if (text.contains(u',') || text.contains(u';') || text.contains(u'、'))
        fields = fieldsOf(text, [](QChar mark) { return mark == u',' || mark == u';' || mark == u'、'; });
    if (fields.size() < fewest && text.contains(u'\t')) {
        fields = fieldsOf(text, [](QChar mark) { return mark == u'\t'; });
        // An editor may have taken the tabs off the row's end.
        if (!fields.empty() && !fields.back().isEmpty())
            return fields;
    }
    if (fields.size() < fewest && std::ranges::any_of(text, isUpright)) {
        text = text.trimmed();
        if (text.size() > 1 && isUpright(text.front()) && isUpright(text.back()))
            text = text.sliced(1).chopped(1);
        fields = fieldsOf(text, isUpright);
    }
    return fields.size() < fewest ? std::vector<QStringView>() : fields;
}

/// True for `530070000` and `53. .7. ...`, where each character is a cell.
bool areRuns(const std::vector<QStringView>& words)
{
    std::vector<QStringView> filled;
    std::ranges::copy_if(words, std::back_inserter(filled), [](QStringView word) { return !word.isEmpty(); });
    if (filled.empty())
        return false;
    const qsizetype length = filled.front().size();
    const bool areEven = std::ranges::all_of(filled, [&](QStringView word) { return word.size() == length; });
    if (words.size() < 4)
        return length > 1 && (areEven || std::ranges::none_of(filled, hasText));
    const auto isFloat = [](QStringView word) {
        return (word.front().isDigit() || word.startsWith(u"-1.")) && (word.endsWith(u".0") || word.contains(u'+'));
    };
    return length > 2 && (length > 4 || filled.size() == words.size()) && !std::ranges::all_of(filled, isFloat)
           && areEven && filled.size() <= static_cast<std::size_t>(length) + 1;
}

/// Takes the row's number off `3: 530070000`, and the remark off `530070000 top row`.
void keepRunOfCells(std::vector<QStringView>& words)
{
    const auto isRow = [](QStringView word) {
        return word.size() >= 6 && shapeOfSide(static_cast<int>(word.size())) && !hasText(word)
               && std::ranges::none_of(word, [](QChar mark) { return symbolOf(mark).kind == Foreign; });
    };
    if (words.size() == 2 && words[0].size() <= 3 && parseWholeNumber(words[0]) && isRow(words[1]))
        words.erase(words.begin());
    else if (words.size() > 1 && isRow(words[0]) && words[1].size() != words[0].size() && hasText(words[1]))
        words.resize(1);
}

bool isBorder(QStringView text)
{
    const auto isCorner = [](QChar character) {
        return character == u'+' || character == u'=' || (isBoxDrawing(character) && !isUpright(character));
    };
    static const QRegularExpression markdownRule(R"(^\s*\|?(\s*:?-{2,}:?\s*\|){4,}(\s*:?-+:?\s*)?\s*$|:-|-:)");
    return std::ranges::none_of(text, [](QChar character) { return character.isLetterOrNumber(); })
           && (std::ranges::any_of(text, isCorner) || markdownRule.match(text.toString()).hasMatch());
}

/// What stands between the brackets of a line of code such as `grid = np.array([[5, 3, 0],`.
std::optional<QStringView> listIn(QStringView text)
{
    const auto* open =
        std::ranges::find_if(text, [](QChar mark) { return mark == u'[' || mark == u'{' || mark == u'('; });
    const QStringView before = QStringView(text.begin(), open).trimmed();
    if (open == text.end() || !(before.isEmpty() || before.endsWith(u'=') || before.endsWith(u"array")))
        return std::nullopt;
    const QStringView list(open, text.end());
    const qsizetype close = list.lastIndexOf(u']');
    return close < 0 ? list : list.first(close);
}

/// Letters are cells only in rows wide enough to need them. One odd symbol is a slip, not a title.
bool readsAsWords(const CellRow& row, QStringView text)
{
    int odd = 0;
    int letters = 0;
    int present = 0;
    for (const Symbol& symbol : row.symbols) {
        present += symbol.kind != Absent;
        odd += symbol.kind == Foreign;
        letters += symbol.kind == Letter && symbol.value != letterX;
    }
    const bool isNamedRow =
        present > 1 && odd == 1 && row.symbols.front().kind == Foreign && row.foreignWords.size() == 1
        && std::ranges::any_of(row.foreignWords.front().second, [](QChar mark) { return mark.isDigit(); });
    if (isNamedRow && row.hasFields)
        odd = 0;
    // In `5??6??9?2` the marks were meant for empty cells, and an error should name them.
    if (std::ranges::none_of(text, [](QChar mark) { return mark.isLetter(); }) && odd < present)
        return false;
    const bool isProse =
        letters + odd == present && std::ranges::any_of(text, [](QChar mark) { return mark.isLower(); });
    if (row.width() < 11 || isProse)
        odd += letters;
    return present > 0 && odd * 2 >= present;
}

} // namespace

std::optional<Shape> shapeOfCellCount(qsizetype cells)
{
    const auto* found = std::ranges::find(knownShapes, cells, &Shape::cellCount);
    return found != knownShapes.end() ? std::optional(*found) : std::nullopt;
}

void appendCharacters(std::vector<Symbol>& symbols, QStringView run, int column)
{
    const std::size_t start = symbols.size();
    symbols.resize(start + run.size());
    for (int index = 0; index < run.size(); ++index) {
        symbols[start + index] = symbolOf(run[index]);
        symbols[start + index].column = column + index;
    }
}

QStringView firstRunOfCells(QStringView line, int least)
{
    for (const QChar* start = line.begin(); line.end() - start >= least;) {
        const QChar* end = start;
        std::array<int, 6> counts{};
        for (; end != line.end(); ++end) {
            const Symbol::Kind kind = symbolOf(*end).kind;
            if (kind == Foreign && isSeparator(*end))
                break;
            ++counts[static_cast<std::size_t>(kind)];
        }
        const auto count = [&](Symbol::Kind kind) { return counts[static_cast<std::size_t>(kind)]; };
        const QStringView run(start, end);
        if (run.size() >= least) {
            const auto letters = count(Letter) == 0 ? 0 : count(Letter) - run.count(u'x', Qt::CaseInsensitive);
            const bool isBlankPuzzle = shapeOfCellCount(run.size()).has_value();
            const bool isRule =
                count(Number) + count(Letter) == 0 && (count(Dash) > 0 || run.contains(u'*') || !isBlankPuzzle);
            if (!isRule && (count(Foreign) + (run.size() < 140 ? letters : 0)) * 5 < run.size())
                return run;
        }
        start = end == line.end() ? end : end + 1;
    }
    return {};
}

bool isComment(QStringView line)
{
    const QStringView text = line.trimmed();
    return (text.startsWith(u'#') && !isSpreadsheetError(text)) || text.startsWith(u"//");
}

CellRow parseRow(QStringView wholeLine, int line)
{
    QStringView text = wholeLine;
    CellRow row{.line = line};
    if (isComment(text))
        return row;
    for (const QStringView mark : {u" #", u"\t# ", u" //"}) {
        if (const qsizetype comment = text.indexOf(mark); comment >= 0)
            text.truncate(comment);
    }
    if (text.trimmed().isEmpty() && !text.contains(u'\t'))
        return row;
    row.kind = CellRow::Kind::Border;
    if (isBorder(text))
        return row;

    const std::optional<QStringView> list = listIn(text);
    std::vector<QStringView> words = list ? std::vector<QStringView>() : tableFields(text);
    row.hasFields = !words.empty();
    if (!row.hasFields)
        words = wordsOf(list.value_or(text));
    if (words.empty())
        return row;

    keepRunOfCells(words);
    const bool runs = areRuns(words);
    row.hasFields = row.hasFields && !runs;
    for (const QStringView word : words) {
        const int column = static_cast<int>(word.data() - wholeLine.data()) + 1;
        if (runs) {
            appendCharacters(row.symbols, word, column);
        } else {
            row.symbols.push_back(word.isEmpty() && !row.hasFields ? Symbol{Blank} : symbolOfWord(word));
            row.symbols.back().column = column;
            if (row.symbols.back().kind == Foreign && word.size() > 1)
                row.foreignWords.emplace_back(column, excerpt(word));
        }
    }
    row.kind =
        (row.width() < 3 && !row.hasFields) || readsAsWords(row, text) ? CellRow::Kind::Words : CellRow::Kind::Cells;
    return row;
}

} // namespace annealscope
