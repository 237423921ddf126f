#include "io/reading/row.h"

#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace annealscope {
namespace {

bool isSpoiltNumber(QStringView text)
{
    static const QRegularExpression form(R"(^([-+]?(nan|inf|infinity|[\d.]+e[-+]?\d+)|n/a|(?-i)NA)$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const bool mayBe = text.front().isLetter() ? QStringView(u"nNiI").contains(text.front()) : text.size() > 3;
    return text.front() == u'#' ? isSpreadsheetError(text) : mayBe && form.match(text.left(40).toString()).hasMatch();
}

Field fieldOf(QStringView text, int place)
{
    Field field{.text = text, .place = place};
    if (text.front().isDigit() || QStringView(u"-+.−").contains(text.front())) {
        const qsizetype comma = text.indexOf(u',');
        field.value = (comma < 0 ? parseNumber(text) : parseNumber(text.toString().replace(u',', u'.'))).value_or(NAN);
        if (comma >= 0) {
            const bool mayGroup =
                text.size() - comma == 4 && std::abs(field.value) >= 1 && std::abs(field.value) < 1000;
            field.decimal = mayGroup ? Field::Decimal::CommaOrGrouping : Field::Decimal::Comma;
        } else if (text.contains(u'.')) {
            field.decimal = Field::Decimal::Point;
        }
    }
    field.isWord = !field.isNumber() && !isSpoiltNumber(text);
    return field;
}

/// Calls `visit` with the position of each character that is not inside quotes or a name's brackets.
template <class Visit>
void forEachBareCharacter(QStringView text, bool takesApostrophes, const Visit& visit)
{
    const char16_t* characters = text.utf16();
    char16_t quote = 0;
    int depth = 0;
    for (qsizetype position = 0, size = text.size(); position < size; ++position) {
        const char16_t character = characters[position];
        if (quote != 0)
            quote = character == quote ? 0 : quote;
        else if (character == u'"' || (character == u'\'' && takesApostrophes))
            quote = character;
        else if (character == u'(' || character == u'[')
            ++depth;
        else if (character == u')' || character == u']')
            depth = std::max(0, depth - 1);
        else if (depth == 0 || character == u'\t')
            visit(position, character);
    }
}

/// Beside tabs or semicolons, a comma is inside a number.
QChar delimiterOf(QStringView text, bool takesApostrophes)
{
    constexpr std::u16string_view byRank = u"\t;,| ";
    std::size_t best = byRank.size() - 1;
    forEachBareCharacter(text.trimmed(), takesApostrophes, [&](qsizetype, char16_t character) {
        if (character < u'-' || character > u'9')
            best = std::min(best, byRank.find(character));
    });
    return byRank[best];
}

} // namespace

void Row::split()
{
    fields.clear();
    places = 0;
    QStringView rest = text;
    // A spreadsheet quotes a whole line that it failed to split.
    if (rest.startsWith(u'"') && rest.indexOf(u'"', 1) == rest.size() - 1
        && rest.count(u',') + 2 * rest.count(u' ') > 1)
        rest = rest.sliced(1).chopped(1);
    delimiter = delimiterOf(rest, isListed);

    const auto add = [&](QStringView part) {
        part = part.trimmed();
        const bool isQuoted = part.size() > 1 && part.front() == part.back() && QStringView(u"\"'").contains(part[0]);
        if (isQuoted)
            part = part.sliced(1).chopped(1).trimmed();
        if (part.isEmpty()) {
            places += delimiter != u' ';
        } else if (delimiter != u' ' && !isQuoted && part.contains(u' ') && std::ranges::none_of(part, [](QChar mark) {
                       return (mark.isLetter() && mark.toLower() != u'e') || mark == u'(' || mark == u'[';
                   })) {
            // A name may hold spaces, but they part numbers.
            for (const QStringView number : part.tokenize(u' ', Qt::SkipEmptyParts))
                fields.push_back(fieldOf(number, places++));
        } else {
            fields.push_back(fieldOf(part, places++));
        }
    };
    qsizetype start = 0;
    forEachBareCharacter(rest, isListed, [&](qsizetype position, char16_t character) {
        if (character == delimiter.unicode()) {
            add(rest.sliced(start, position - start));
            start = position + 1;
        }
    });
    add(rest.sliced(start));
    words = static_cast<int>(std::ranges::count_if(fields, &Field::isWord));
}

bool Row::countsUp(int first) const
{
    for (int field = first; field < size(); ++field) {
        if (fields[field].value != fields[first].value + field - first)
            return false;
    }
    return first < size() && (fields[first].value == 0 || fields[first].value == 1);
}

std::vector<int> Row::numberFields() const
{
    std::vector<int> found;
    for (int field = 0; field < size(); ++field) {
        if (!fields[field].isWord)
            found.push_back(field);
    }
    return found;
}

int Row::fieldAt(int place) const
{
    const auto found = std::ranges::find(fields, place, &Field::place);
    if (found == fields.end())
        throw errorAt(line, Tr::tr("Field %1 is empty or missing.").arg(place + 1));
    return static_cast<int>(found - fields.begin());
}

void Row::expect(int count, const char* form) const
{
    if (size() != count) {
        throw errorAt(line,
                      Tr::tr("Expected \"%1\", but the number of fields is %2.").arg(QLatin1String(form)).arg(size()));
    }
}

void Row::expectWithin(int headingPlaces) const
{
    const int found = fields.back().place + 1;
    if (found > headingPlaces || (delimiter == u' ' && found < headingPlaces))
        throw errorAt(line, Tr::tr("This row has %1 fields, but the heading has %2.").arg(found).arg(headingPlaces));
}

double Row::number(int field) const
{
    if (fields[field].isNumber())
        return fields[field].value;
    const QStringView found = fields[field].text;
    if (found.contains(QChar::ReplacementCharacter))
        throw notUtf8(line);
    const QString cause =
        found == u"..." ? Tr::tr("\"%1\" stands for numbers that printing left out. Save the whole table to a file.")
        : found.contains(u',') ? Tr::tr("\"%1\" has a comma. Write numbers with a decimal point and no grouping.")
                               : Tr::tr("\"%1\" is not a finite number.");
    throw error(field, cause.arg(excerpt(found)));
}

double Row::coefficient(int field) const
{
    const double value = number(field);
    if (std::abs(value) > greatestCoefficient) {
        throw error(field, Tr::tr("The coefficient %1 is past the limit of %2.")
                               .arg(exactText(value), exactText(greatestCoefficient)));
    }
    return value;
}

int Row::index(int field, int min, int max) const
{
    const Field& found = fields[field];
    if (!found.isCount() || found.value < min || found.value > max) {
        throw error(field, Tr::tr("The index \"%1\" is not a whole number from %2 to %3.")
                               .arg(excerpt(found.text), QString::number(min), QString::number(max)));
    }
    return static_cast<int>(found.value);
}

int Row::count(int field, int max, const QString& pastLimit) const
{
    const double value = number(field);
    if (!fields[field].isCount())
        throw error(field, Tr::tr("\"%1\" is not a count.").arg(excerpt(fields[field].text)));
    if (value > max)
        throw error(field, pastLimit.arg(exactText(value)).arg(max));
    return static_cast<int>(value);
}

FileError Row::error(int field, const QString& cause) const
{
    return errorAt(line, column + (fields[field].text.data() - text.constData()), cause);
}

} // namespace annealscope
