#include "io/reading/table.h"

#include "io/text/limits.h"
#include "io/text/tr.h"

#include <algorithm>
#include <limits>

namespace annealscope {
namespace {

FileError doubtfulComma(const Row& row, int field)
{
    return row.error(field, Tr::tr("\"%1\" has a comma. Write numbers with a decimal point and no grouping.")
                                .arg(excerpt(row.fields[field].text)));
}

/// Where semicolons part the fields, 1.200 commonly means twelve hundred.
bool pointMayGroup(const Row& row, const Field& field)
{
    const double size = std::abs(field.value);
    return row.delimiter == u';' && size >= 1 && size < 1000 && field.text.size() - field.text.indexOf(u'.') == 4;
}

} // namespace

Table::Table(const Head& head, Watch watch, Options options)
    : m_head(head), m_options(std::move(options)),
      m_rows(head.text(), std::move(watch), m_options.leadingC.value_or(head.leadingC()), m_options.takeComment)
{
    if (m_options.firstLine == 0)
        m_options.firstLine = head.body().empty() ? std::numeric_limits<int>::max() : head.body().front().line;
}

const Row* Table::next()
{
    while (m_rows.next()) {
        const Row& row = m_rows.row();
        if (row.isCut && !m_options.takesCutRows)
            throw lineTooLong(row.line);
        if (row.line < m_options.firstLine) {
            passOver(row);
        } else if (row.line > m_options.firstLine && m_head.isFooter(row)) {
            if (!m_footer)
                m_footer = row;
            passOver(row);
        } else {
            // As data follows, that was no footer. Its first field is a word, so this throws.
            if (m_footer)
                std::ignore = m_footer->number(0);
            m_decimals.watch(row);
            return &row;
        }
    }
    m_decimals.finish();
    return nullptr;
}

void Table::passOver(const Row& row)
{
    constexpr int maxPassed = 1000;
    if (row.isCut)
        throw lineTooLong(row.line);
    if (row.line != m_options.headingLine && !(m_options.takeTitle && m_options.takeTitle(row.text, row.line)))
        m_passed.add(row.line);
    m_passedSize += row.text.size() + maxLineBytes / maxPassed;
    if (m_passedSize > 2 * maxLineBytes)
        throw endlessText(row.line);
}

void DecimalMarks::watch(const Row& row)
{
    for (int field = 0; field < row.size(); ++field) {
        const Field::Decimal decimal = row.fields[field].decimal;
        if (decimal == Field::Decimal::None || !row.fields[field].isNumber())
            continue;
        m_hasPoint = m_hasPoint || decimal == Field::Decimal::Point;
        if (decimal == Field::Decimal::Point && !m_hasSurePoint) {
            m_hasSurePoint = !pointMayGroup(row, row.fields[field]);
            if (!m_hasSurePoint && !m_firstDoubtfulPoint)
                m_firstDoubtfulPoint = {row, field};
        }
        m_hasSureComma = m_hasSureComma || decimal == Field::Decimal::Comma;
        if (decimal != Field::Decimal::Point && !m_firstComma)
            m_firstComma = {row, field};
        if (m_hasPoint && m_firstComma)
            throw doubtfulComma(m_firstComma->first, m_firstComma->second);
    }
}

void DecimalMarks::finish() const
{
    if (m_firstDoubtfulPoint && !m_hasSurePoint) {
        const auto& [row, field] = *m_firstDoubtfulPoint;
        throw row.error(field, Tr::tr("The point in \"%1\" may group thousands. If it does, delete it; if it is a "
                                      "decimal point, add a 0 at the end.")
                                   .arg(excerpt(row.fields[field].text)));
    }
    if (m_firstComma && !m_hasSureComma && m_firstComma->first.delimiter != u';')
        throw doubtfulComma(m_firstComma->first, m_firstComma->second);
}

QStringList Table::notes() const
{
    return m_passed.notes() + m_decimals.notes();
}

QStringList DecimalMarks::notes() const
{
    QStringList notes;
    if (m_firstComma && !m_hasSureComma) {
        notes << Tr::tr("The comma in \"%1\" was read as a decimal point.")
                     .arg(excerpt(m_firstComma->first.fields[m_firstComma->second].text));
    }
    return notes;
}

Columns::Columns(const Head& head)
{
    const Row& typical = head.typical();
    for (const Row* names : {head.heading(), &head.commentAbove()}) {
        if (!names || names->size() == 0 || (names->delimiter != typical.delimiter && names->size() != head.width()))
            continue;
        // With no delimiter to hold its place, a column of row numbers shows only in the count.
        const bool isSpaced = typical.delimiter == u' ';
        const bool isIndented = isSpaced && names == head.heading() && names->text.startsWith(u"  ");
        const int shift = names->places + 1 == typical.places && (isIndented || head.numbersRows()) ? 1 : 0;
        if (isSpaced ? names->size() + shift != head.width() : names->size() + 1 < head.width())
            continue;
        for (const Field& name : names->fields)
            m_columns.push_back({name.text.toString(), name.place + shift});
        m_line = names->line;
        m_places = names->places + shift;
        return;
    }
}

QStringList Columns::notesOnUnused(std::span<const int> used) const
{
    QStringList names;
    for (const Column& column : m_columns) {
        if (std::ranges::count(used, column.place) == 0 && names.size() < 10)
            names << excerpt(column.name);
    }
    return names.isEmpty() ? QStringList()
                           : QStringList{Tr::tr("These columns were passed over: %1.").arg(names.join(u", "))};
}

QString noteOnRowNumbers()
{
    return Tr::tr("The first column was taken to number the rows.");
}

} // namespace annealscope
