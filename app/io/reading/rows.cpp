#include "io/reading/rows.h"

#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace annealscope {
namespace {

/// A `#` starts a comment after a number or between spaces. Elsewhere it is part of a name.
QStringView withoutTrailingComment(QStringView line)
{
    if (!line.contains(u'#'))
        return line;
    static const QRegularExpression mark(
        R"((?:(?:^|[\s,;])[-+]?[\d.]++(?:[eE][-+]?\d++)?|[\])],?(?=\s)),?\s*+\K#(?!N/A|[A-Z/0]{3,5}[!?])|\s\K#(?:\s|$))");
    const QRegularExpressionMatch match = mark.match(line.toString());
    return match.hasMatch() ? line.first(match.capturedStart()) : line;
}

/// Where the brackets open in `[[1, 2],` or `Q = np.array([`; -1 in any other line.
qsizetype listStart(QStringView line)
{
    if (!line.contains(u'[') && !line.contains(u'{'))
        return -1;
    static const QRegularExpression start(R"(^[\s,]*+(?:[\w.]++\s*+=\s*+)?(?:(?:\w++\.)?(?:\w*array|matrix|tensor)\()?)"
                                          R"(\K[\[{]\s*+(?:[-+−.\d\[\]{("']|np\.|nan|inf|$))");
    return start.match(line.left(200).toString()).capturedStart();
}

/// True for `-----` and Markdown's `|---|:-:|`.
bool isRule(QStringView line)
{
    return line.size() > 2
           && std::ranges::all_of(line, [](QChar mark) { return QStringView(u"-=+:| ").contains(mark); });
}

} // namespace

QString withoutNumpyTypes(QStringView text)
{
    static const QRegularExpression wrapper(R"(\b(?:np|numpy)\.(?:float|u?int|str_)\d*\(([^()]*+)\))");
    return text.toString().replace(wrapper, QStringLiteral("\\1"));
}

bool Rows::next()
{
    m_row.fields.clear();
    while (m_row.fields.empty() && (!m_rest.isEmpty() || nextLine())) {
        m_row.line = m_lines.number();
        const qsizetype list = m_depth > 0 ? 0 : listStart(m_rest);
        m_row.isListed = list >= 0;
        m_rest = m_rest.sliced(std::max<qsizetype>(list, 0));
        m_row.column = static_cast<int>(m_rest.data() - m_line.data()) + 1;
        m_row.text.resize(0);
        if (m_row.isListed)
            takeList();
        else
            takeLine();
        m_row.split();
        if (m_row.fields.empty())
            idle(m_row.text.size(), m_row.isListed || m_row.text.size() > 32 ? 32 : 2);
    }
    if (m_row.fields.empty() && m_depth > 0)
        throw errorAt(m_listLine, Tr::tr("The bracket that opens here is never closed."));
    m_idle = 0;

    m_hasNumbers = m_hasNumbers || m_row.words < m_row.size();
    if (!m_hasNumbers) {
        for (const Field& name : m_row.fields) {
            if (name.text.front() == u'#' || name.text.front() == u'%')
                m_namesLikeComments.insert(name.text.toString());
        }
    }
    return !m_row.fields.empty();
}

/// Gives up on a text that goes on and on with no data. The weights allow for a label on each variable, and for
/// the million empty rows of a spreadsheet.
void Rows::idle(qsizetype size, qsizetype weight)
{
    constexpr qsizetype costOfLine = 32;
    m_idle += weight * (size + costOfLine);
    if (m_idle > qsizetype{128} * maxVariables)
        throw endlessText(m_lines.number());
}

bool Rows::nextLine()
{
    for (bool wasCut = m_lines.isCut(); m_lines.next(); wasCut = false) {
        const QStringView raw = m_lines.raw().trimmed();
        const bool isPlain = raw.isEmpty() || raw.front().unicode() < 128;
        const qsizetype mark = wasCut ? 0 : commentMarkSize(isPlain ? raw : m_lines.text().trimmed());
        if (mark == 0 && !raw.isEmpty() && !isRule(raw)) {
            m_line = withoutTrailingComment(m_lines.text());
            if (m_lines.isCut() && m_line.size() < m_lines.text().size())
                throw lineTooLong(m_lines.number());
            if (m_line.contains(u'(')) {
                m_plainLine = withoutNumpyTypes(m_line);
                m_line = m_plainLine;
            }
            m_rest = m_line;
            return true;
        }
        if (m_lines.isCut())
            throw lineTooLong(m_lines.number());
        if (mark > 0 && m_takeComment)
            m_takeComment(raw.mid(mark), m_lines.number());
        idle(raw.size(), mark == 0 || raw.mid(mark).startsWith(u" label ") ? 1 : 8);
    }
    return false;
}

qsizetype Rows::commentMarkSize(QStringView line) const
{
    if (line.isEmpty() || line.front().isDigit())
        return 0;
    if (line.front() == u'#' || line.front() == u'%') {
        const auto isDelimiter = [](QChar mark) { return mark == u',' || mark == u';' || mark == u'\t'; };
        const bool isName = !m_namesLikeComments.isEmpty()
                            && m_namesLikeComments.contains(
                                QStringView(line.begin(), std::ranges::find_if(line, isDelimiter)).toString());
        return isName || isSpreadsheetError(line) ? 0 : 1;
    }
    if (m_leadingC == LeadingC::Comment && line.front().toLower() == u'c')
        return 1;
    if (m_leadingC == LeadingC::CommentIfSpaced && line.front() == u'c' && (line.size() == 1 || line[1].isSpace()))
        return 1;
    return line.startsWith(u"//") ? 2 : 0;
}

void Rows::takeLine()
{
    m_row.text.append(std::exchange(m_rest, {}));
    m_row.isCut = m_lines.isCut();
}

/// Up to the next bracket. An inner list may be wrapped over lines; in an outer one, as in MATLAB, a line or a
/// semicolon ends a row.
void Rows::takeList()
{
    constexpr int maxDepth = 8;
    m_row.isCut = false;
    for (QChar quote;;) {
        const auto* end = std::ranges::find_if(m_rest, [&](QChar mark) {
            if (mark == u'"' || mark == u'\'')
                quote = quote.isNull() ? mark : quote == mark ? QChar() : quote;
            return quote.isNull() && (QStringView(u"[]{}()").contains(mark) || (mark == u';' && m_depth == 1));
        });
        m_row.text.append(QStringView(m_rest.begin(), end));
        m_rest = {end, m_rest.end()};
        if (!m_rest.isEmpty())
            break;
        if (m_row.text.size() > 2 * maxLineBytes)
            throw lineTooLong(m_row.line);
        m_row.isCut = m_depth == 1 && m_lines.isCut();
        if (m_depth == 1 || !nextLine())
            return;
        m_row.text.append(u' ');
    }
    const QChar bracket = m_rest.front();
    m_rest = m_rest.sliced(1);
    if (m_depth == 0)
        m_listLine = m_lines.number();
    if (bracket != u';')
        m_depth += QStringView(u"[{(").contains(bracket) ? 1 : -1;
    if (m_depth > maxDepth)
        throw errorAt(m_lines.number(), Tr::tr("The brackets are nested too deeply."));
    if (m_depth == 0) {
        static const QRegularExpression closing(R"(^[\s,;)]*+(?:(?:dtype|shape)=.*)?$)");
        if (m_rest.size() < 200 && closing.match(m_rest.toString()).hasMatch())
            m_rest = {};
    }
}

} // namespace annealscope
