#include "io/reading/number_lines.h"

#include "io/reading/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <cmath>

namespace annealscope {
namespace {

bool isCommentOfModel(QStringView text)
{
    const bool isQbsolvComment = text.front() == u'c' && (text.size() == 1 || text[1].isSpace());
    return isQbsolvComment || text.front() == u'%' || (text.front() == u'#' && !isSpreadsheetError(text));
}

/// NaN, infinity and the marks of a missing value count, so that they are refused and not taken for a heading.
bool looksNumeric(QStringView field)
{
    bool isNumber = false;
    std::ignore = field.toDouble(&isNumber);
    return isNumber || field.front() == u'#' || field.front().isDigit() || field.front() == u'-'
           || field.front() == u'−' || field == u"NA" || field.compare(u"n/a", Qt::CaseInsensitive) == 0;
}

} // namespace

bool NumberLines::next()
{
    m_fields.clear();
    while (m_fields.empty() && (!m_rest.isEmpty() || nextLine())) {
        // In a list of lists, each is a row.
        const qsizetype close = m_rest.indexOf(u']');
        const qsizetype end = close < 0 ? m_rest.size() : close + 1;
        split(m_rest.first(end));
        m_rest = m_rest.sliced(end);
    }
    return !m_fields.empty();
}

bool NumberLines::nextLine()
{
    while (m_rest.isEmpty() && m_lines.next()) {
        const QStringView text = m_lines.text().trimmed();
        if (text.isEmpty() || !isCommentOfModel(text)) {
            const qsizetype comment = text.indexOf(u'#');
            m_rest = comment < 0 || isSpreadsheetError(text.sliced(comment)) ? text : text.first(comment);
        } else if (m_takeComment) {
            m_takeComment(m_lines.raw().trimmed().mid(1), line());
        }
    }
    return !m_rest.isEmpty();
}

void NumberLines::split(QStringView text)
{
    // Beside semicolons or tabs a comma is inside a number, which must not pass for two.
    const bool commasPart = !text.contains(u';') && !text.contains(u'\t');
    const auto parts = [&](QChar character) {
        switch (character.unicode()) {
        case u',': return commasPart;
        case u';':
        case u'"':
        case u'[':
        case u']': return true;
        default: return character.isSpace();
        }
    };
    for (qsizetype start = 0, end = 0; start < text.size(); start = end + 1) {
        for (end = start; end < text.size() && !parts(text[end]);)
            ++end;
        if (end > start)
            m_fields.push_back(text.sliced(start, end - start));
    }
}

bool NumberLines::skipHeading(Heading form)
{
    while (next()) {
        const auto words = std::ranges::count_if(m_fields, std::not_fn(looksNumeric));
        if (form == Heading::WordsOnly && words < size())
            return true;
        if (isLabelled() || (!numbersColumns() && (words == 0 || (size() > 2 && words == 1))))
            return true;
        m_heading.clear();
        for (const QStringView field : m_fields)
            m_heading.append(field.toString());
        m_headingLine = line();
    }
    return false;
}

/// True for the `,0,1,2` that pandas writes above a table.
bool NumberLines::numbersColumns() const
{
    return size() > 1 && places() == size() + 1 && m_lines.columnOf(m_fields.front()) == 2
           && std::ranges::all_of(
               m_fields, [&](const QStringView& field) { return parseWholeNumber(field) == &field - m_fields.data(); });
}

bool NumberLines::isLabelled() const
{
    return size() > 2 && m_heading.size() + 1 >= size()
           && m_heading.mid(m_heading.size() + 1 - size()).contains(m_fields.front());
}

int NumberLines::places() const
{
    const QStringView text = m_lines.text();
    return text.contains(u'[')
               ? size()
               : 1 + static_cast<int>(std::max({text.count(u','), text.count(u';'), text.count(u'\t')}));
}

void NumberLines::expect(int fields, const QString& form) const
{
    if (size() != fields)
        throw errorAt(line(), Tr::tr("Expected \"%1\", but the number of fields is %2.").arg(form).arg(size()));
}

double NumberLines::number(int field) const
{
    if (const std::optional<double> value = parseNumber(m_fields[field]))
        return *value;
    const QString cause = m_fields[field].contains(u',')
                              ? Tr::tr("\"%1\" has a comma. Write numbers with a decimal point and no grouping.")
                              : Tr::tr("\"%1\" is not a finite number.");
    throw error(field, cause.arg(excerpt(m_fields[field])));
}

double NumberLines::coefficient(int field) const
{
    const double value = number(field);
    if (std::abs(value) > greatestCoefficient) {
        throw error(field, Tr::tr("The coefficient %1 is past the limit of %2.")
                               .arg(exactText(value), exactText(greatestCoefficient)));
    }
    return value;
}

int NumberLines::index(int field, int least, int most) const
{
    const std::optional<std::int64_t> value = parseWholeNumber(m_fields[field]);
    if (!value || *value < least || *value > most) {
        throw error(field, Tr::tr("The index \"%1\" is not a whole number from %2 to %3.")
                               .arg(excerpt(m_fields[field]), QString::number(least), QString::number(most)));
    }
    return static_cast<int>(*value);
}

int NumberLines::count(int field, int most, const QString& pastLimit) const
{
    const double value = number(field);
    if (value < 0 || value != std::floor(value))
        throw error(field, Tr::tr("\"%1\" is not a count.").arg(excerpt(m_fields[field])));
    if (value > most)
        throw error(field, pastLimit.arg(exactText(value)).arg(most));
    return static_cast<int>(value);
}

} // namespace annealscope
