#include "io/reading/head.h"

#include "io/text/limits.h"

#include <algorithm>
#include <map>

namespace annealscope {

Head::Head(QByteArrayView text, std::stop_token stop)
    : m_text(text), m_stop(std::move(stop)),
      m_start(QString::fromUtf8(text.first(std::min<qsizetype>(text.size(), 8000))))
{
    scan();
    // Where rows start with names, c is one of them.
    if (width() > 2 && m_typical.fields.front().isWord && m_typical.fields.front().text != u"p") {
        m_leadingC = LeadingC::Name;
        scan();
    }
    findBody();
}

void Head::scan()
{
    constexpr int maxRows = 1000;
    constexpr int maxRowsWithNumbers = 64;
    constexpr int maxCommentSize = 200;
    m_rows.clear();
    m_commentsAbove.clear();
    Row comment;
    Rows rows(m_text, {m_stop}, m_leadingC, [&](QStringView text, int line) {
        if (line > maxRows)
            return;
        comment.text = text.left(maxCommentSize).toString();
        m_mentionsVartype = m_mentionsVartype || comment.text.contains(u"vartype", Qt::CaseInsensitive);
    });
    std::map<std::pair<int, int>, int> shapes;
    int commonest = 0;
    int withNumbers = 0;
    qsizetype size = 0;
    try {
        while (withNumbers < maxRowsWithNumbers && m_rows.size() < maxRows && size < maxLineBytes) {
            m_isWhole = !rows.next();
            if (m_isWhole)
                break;
            const Row& row = m_rows.emplace_back(rows.row());
            m_commentsAbove.push_back(std::exchange(comment, {}));
            size += row.text.size();
            if (row.words == row.size())
                continue;
            ++withNumbers;
            if (const int count = ++shapes[{row.size(), row.words}]; count >= commonest) {
                commonest = count;
                m_typical = row;
            }
        }
    } catch (const FileError&) {
        // A format that is not made of rows may yet take the text. Any other meets the fault again.
        throwIfStopped(m_stop);
        m_isWhole = true;
    }
}

void Head::findBody()
{
    m_end = m_rows.size();
    while (m_first < m_end && isTitle(m_first))
        ++m_first;
    while (m_isWhole && m_end > m_first + 1 && isFooter(m_rows[m_end - 1]))
        --m_end;
    if (m_first + 1 < m_end) {
        ++m_first;
        if (!isHeadingOfNumbers())
            --m_first;
    }
    if (m_first < m_end) {
        m_commentAbove = m_commentsAbove[m_first];
        m_commentAbove.split();
    }
}

/// One word among numbers is a slip, which must be refused and not passed over.
bool Head::isTitle(std::size_t index) const
{
    const Row& row = m_rows[index];
    if (row.words == 0) {
        const bool isSize = row.size() == 1 || (row.size() == 2 && width() > 3 && row.fields[0].value == width());
        return isSize && !row.isListed && row.fields[0].isCount() && width() > 2 && index + 1 < m_rows.size()
               && m_rows[index + 1].size() >= std::max(3, width() - 1) && (index == 0 || m_rows[index - 1].words > 0);
    }
    if (isFaultyPair(index))
        return false;
    if (row.words == row.size() || (row.words > 1 && row.text.contains(u'=')))
        return true;
    if (row.size() == width() && m_typical.words > 0)
        return row.fields.back().isWord && !m_typical.fields.back().isWord && row.words > 1 && m_typical.words < 3;
    if (row.size() == width() && width() == 2)
        return row.fields.front().isWord && (row.delimiter != m_typical.delimiter || m_rows.size() > index + 2);
    const bool isSlip = row.words == 1 && row.size() > 2 && (row.size() >= width() - 1 || !row.fields.front().isWord);
    return width() == 1 ? row.fields.front().isWord || row.delimiter == u' ' : !isSlip;
}

/// A row of two names and a bad value, just below the heading, has no number and so looks like a row of units. But its
/// names come again in the rows below.
bool Head::isFaultyPair(std::size_t index) const
{
    const Row& row = m_rows[index];
    if (index == 0 || m_typical.words < 2 || m_rows[index - 1].size() != width() || row.places != m_typical.places)
        return false;
    return std::ranges::any_of(std::span(m_rows).subspan(index + 1), [&](const Row& later) {
        return later.words < later.size()
               && std::ranges::any_of(
                   later.fields,
                   [&](const Field& field) {
                       return field.isWord && std::ranges::count(row.fields, field.text, &Field::text) > 0;
                   });
    });
}

/// Asked of the row above the body, which holds numbers: pandas' `,0,1,2`, say.
bool Head::isHeadingOfNumbers() const
{
    const Row& row = *heading();
    const Row& below = body().front();
    if (row.isListed || below.size() != width())
        return false;
    if (m_first > 1 && m_rows[m_first - 2].size() == width() && m_rows[m_first - 2].delimiter != u' ')
        return false;
    if (row.size() == width())
        return row.fields.front().isWord && below.words == 0 && width() > 2 && namesRows(row);
    if (row.size() + 1 != width())
        return false;
    const bool leavesCorner = row.fields.front().place > below.fields.front().place;
    return leavesCorner ? row.countsUp() || namesRows(row) : row.size() > 1 && row.countsUp() && namesRows(row);
}

const Row* Head::heading() const
{
    if (m_first == 0)
        return nullptr;
    // A row of units may stand below the names.
    const Row* last = &m_rows[m_first - 1];
    const Row* above = m_first > 1 ? last - 1 : nullptr;
    const bool areUnits = above && last->words == last->size() && above->words == above->size()
                          && above->delimiter != u' ' && above->places == last->places && above->size() >= last->size();
    return areUnits ? above : last;
}

bool Head::isFooter(const Row& row) const
{
    if (!row.fields.front().isWord)
        return false;
    if (m_typical.words > 0 && m_typical.fields.front().isWord)
        return row.words == row.size() ? row.size() != width() - 1 && row.size() != width() : row.text.contains(u'=');
    return row.words == row.size() || row.size() != width() || row.text.contains(u'=');
}

std::optional<int> Head::nameField() const
{
    if (m_typical.words == 1 && m_typical.fields.back().isWord && width() > 1)
        return width() - 1;
    if (m_typical.words == 1 && m_typical.fields.front().isWord)
        return 0;
    if (m_typical.words > 0 || width() < 2 || !heading())
        return std::nullopt;
    const bool isShorter = heading()->size() + 1 == width();
    const bool leavesCorner = isShorter && heading()->fields.front().place > m_typical.fields.front().place;
    const bool isIndexed =
        numbersRows() && body().size() > 1 && heading()->size() + 1 >= width() && height() + 1 == width();
    return leavesCorner || namesRows(*heading()) || (isIndexed && width() > 3) ? std::optional(0) : std::nullopt;
}

bool Head::namesRows(const Row& heading) const
{
    if (heading.size() + 1 < width())
        return false;
    QSet<QStringView> names;
    for (const Field& name : heading.fields)
        names.insert(name.text);
    if (names.size() < heading.size())
        return false;
    const bool areLast = m_typical.words == 1 && m_typical.fields.back().isWord;
    return !body().empty() && std::ranges::all_of(body(), [&](const Row& row) {
        return names.remove((areLast ? row.fields.back() : row.fields.front()).text);
    });
}

bool Head::numbersRows() const
{
    if (body().empty())
        return false;
    const double first = body().front().fields.front().value;
    return (first == 0 || first == 1) && std::ranges::all_of(body(), [&](const Row& row) {
               return row.fields.front().value == first + static_cast<double>(&row - body().data());
           });
}

bool Head::startsWithColumnNumbers() const
{
    const auto hasPoint = [](const Field& field) { return field.decimal != Field::Decimal::None; };
    if (body().size() < 2 || body().front().isListed || body().front().size() != width() || !body().front().countsUp()
        || std::ranges::any_of(body().front().fields, hasPoint))
        return false;
    // Whatever wrote 3.0 below would have written 2.0 here.
    const auto below = body().subspan(1);
    return std::ranges::all_of(below, [&](const Row& row) { return hasPoint(row.fields.back()); })
           && std::ranges::any_of(below, [](const Row& row) { return row.fields.back().text.endsWith(u".0"); });
}

bool Head::startsWithFloatsBelowNumbers() const
{
    return startsWithColumnNumbers() && m_typical.delimiter != u' '
           && body()[1].fields.front().decimal != Field::Decimal::None;
}

bool Head::hasSignOrFraction() const
{
    return std::ranges::any_of(body(), [&](const Row& row) {
        return 2 * row.size() > width() && std::ranges::any_of(row.fields, [](const Field& field) {
                   return field.isNumber() && !field.isCount();
               });
    });
}

bool Head::isFarFromSquare() const
{
    return m_text.size() > maxLineBytes && qsizetype{width()} * width() > m_text.size();
}

int Head::height() const
{
    const int seen = static_cast<int>(body().size());
    if (m_isWhole || seen == 0 || seen > width() + 1 || isFarFromSquare())
        return seen;
    if (!m_height) {
        m_height = 0;
        for (Rows rows(m_text, {m_stop}, m_leadingC); *m_height <= width() + 1 && rows.next();) {
            if (rows.row().line >= body().front().line && !isFooter(rows.row()))
                ++*m_height;
        }
    }
    return *m_height;
}

} // namespace annealscope
