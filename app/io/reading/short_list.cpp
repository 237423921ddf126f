#include "io/reading/short_list.h"

#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace annealscope {

std::vector<Row> allRows(const Head& head, const Watch& watch, int most, const QString& tooMany)
{
    constexpr int roomForText = 1000;
    std::vector<Row> rows;
    qsizetype size = 0;
    for (Rows all(head.text(), watch, LeadingC::Name); all.next();) {
        if (std::ssize(rows) > most + roomForText)
            throw errorAt(all.row().line, tooMany);
        size += rows.emplace_back(all.row()).text.size();
        if (all.row().isCut)
            throw lineTooLong(all.row().line);
        if (size > 4 * maxLineBytes)
            throw endlessText(all.row().line);
    }
    return rows;
}

QString nameIn(const Row& row, int field)
{
    if (row.fields[field].text.contains(QChar::ReplacementCharacter))
        throw notUtf8(row.line);
    return row.fields[field].text.toString().replace(QStringLiteral("\"\""), QStringLiteral("\""));
}

QString nameIn(const Row& row)
{
    QStringList words;
    for (int field = 0; field < row.size(); ++field) {
        if (row.fields[field].isWord)
            words << nameIn(row, field);
    }
    return words.join(u' ');
}

double numberWithin(const Row& row, int field, Limit limit)
{
    if (!limit.admits(row.number(field)))
        throw row.error(field,
                        Tr::tr("Expected a number from %1 to %2.").arg(exactText(limit.least), exactText(limit.most)));
    return row.number(field);
}

bool isTotal(const Row& row)
{
    static const QRegularExpression word(
        QStringLiteral(
            R"(^((grand|sub)[ -]?)?(totals?|sum|average|mean|summe|gesamt|[合小総]?計|総和|平均)( \w+)?\s*[:=]?$)"),
        QRegularExpression::CaseInsensitiveOption);
    return row.words < row.size()
           && std::ranges::any_of(
               row.fields,
               [](const Field& field) {
                   return field.isWord && word.match(field.text.left(30).toString()).hasMatch();
               });
}

QString noteOnTotal(const Row& row)
{
    return Tr::tr("Line %1 was taken for a total, and passed over.").arg(row.line);
}

void refuseSpoiltNumbers(const Row& row)
{
    static const QRegularExpression form(R"(^[^\w\s]?\s*[-+]?\d[\d.,' ]*\s*[^\d\s]{0,8}$|^[lIO]\d+$)");
    for (int field = 0; field < row.size(); ++field) {
        if (row.fields[field].isWord && form.match(row.fields[field].text.left(40).toString()).hasMatch())
            std::ignore = row.number(field);
    }
}

ShortList::ShortList(std::span<const Row> rows, int leastNumbers) : m_rows(rows), m_leastNumbers(leastNumbers)
{
    std::map<std::tuple<int, bool, QChar>, int> shapes;
    for (int commonest = 0; const Row& row : rows) {
        if (row.numberCount() < leastNumbers || isTotal(row))
            continue;
        // Between shapes that are as common, a row of nothing but numbers is the less likely to be a title.
        const int score = 2 * ++shapes[{row.numberCount(), row.words > 0, row.delimiter}] + (row.words == 0);
        if (score >= commonest) {
            commonest = score;
            m_typical = row;
        }
    }
    m_end = m_typical.size() > 0 ? rows.size() : 0;
    while (m_first < m_end && isText(rows[m_first]))
        ++m_first;
    while (m_end > m_first && isText(rows[m_end - 1]))
        --m_end;
}

bool ShortList::isText(const Row& row) const
{
    const int numbers = row.numberCount();
    if (numbers == 0 || isTotal(row))
        return true;
    if (row.words == 0) // The count of the entries may stand above them.
        return numbers == 1 && m_leastNumbers > 1 && row.line < m_typical.line && row.fields.front().isCount();
    const auto isSetting = [](const Row& each) { return each.text.contains(u'=') || each.text.contains(u':'); };
    if (row.delimiter != m_typical.delimiter || (isSetting(row) && !isSetting(m_typical)))
        return numbers != m_typical.numberCount() || m_typical.words == 0 || row.delimiter == u' ';
    if (m_typical.words == 0)
        return row.fields.front().isWord && (row.size() != m_typical.size() || row.words > 1);
    return row.delimiter == u' ' && numbers < m_leastNumbers && row.words > m_typical.words + 1;
}

void ShortList::refuseFaultyEntry(const Row& row, const Row& neighbour, bool mayBeHeading) const
{
    if (std::abs(row.line - neighbour.line) > 1 || isTotal(row))
        return;
    if (row.delimiter != m_typical.delimiter && m_typical.delimiter != u' ' && row.text.contains(m_typical.delimiter))
        throw errorAt(row.line,
                      Tr::tr("The fields of this line cannot be told apart. Look for a stray quote, bracket or tab."));
    if (row.words < row.size() || row.delimiter != m_typical.delimiter)
        return;
    if (row.size() <= m_typical.size())
        refuseSpoiltNumbers(row);
    const bool startsWithName = row.fields.front().place == 0 && row.fields.front().text.front().isLetter();
    const bool isLikeEntry = row.delimiter != u' ' && row.places == m_typical.places && m_typical.words > 0;
    if (isLikeEntry && startsWithName && (!mayBeHeading || row.size() < m_typical.size()))
        std::ignore = row.number(row.fieldAt(m_typical.fields[m_typical.numberFields().back()].place));
}

QStringList ShortList::checkedNotes(std::span<const int> usedLines) const
{
    DecimalMarks decimals;
    for (const Row& row : entries())
        decimals.watch(row);
    decimals.finish();
    if (m_first > 0 && m_first < m_end && std::ranges::count(usedLines, m_rows[m_first - 1].line) == 0) {
        const Row* higher = m_first > 1 ? &m_rows[m_first - 2] : nullptr;
        const bool isBelowHeading = higher && higher->size() == m_typical.size()
                                    && higher->delimiter == m_typical.delimiter && higher->words == higher->size();
        refuseFaultyEntry(m_rows[m_first - 1], m_rows[m_first], !isBelowHeading);
    }
    if (m_first < m_end && m_end < m_rows.size())
        refuseFaultyEntry(m_rows[m_end], m_rows[m_end - 1], false);

    QStringList notes;
    PassedLines passed;
    for (const std::span<const Row> text : {above(), m_rows.subspan(m_end)}) {
        for (const Row& row : text) {
            if (isTotal(row))
                notes << noteOnTotal(row);
            else if (std::ranges::count(usedLines, row.line) == 0)
                passed.add(row.line);
        }
    }
    return passed.notes() + notes + decimals.notes();
}

} // namespace annealscope
