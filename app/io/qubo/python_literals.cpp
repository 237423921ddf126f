#include "io/qubo/python_literals.h"

#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QJsonArray>

#include <algorithm>

namespace annealscope {

bool PythonLiterals::nextPiece()
{
    if (!m_lines.next())
        return false;
    m_piece = m_lines.raw().contains(u"np.") || m_lines.raw().contains(u"numpy.") ? withoutNumpyTypes(m_lines.raw())
                                                                                  : m_lines.raw().toString();
    m_rest = m_piece;
    return true;
}

QChar PythonLiterals::peek()
{
    for (const int firstLine = line();;) {
        m_rest = {std::ranges::find_if_not(m_rest, [](QChar mark) { return mark.isSpace(); }), m_rest.end()};
        if (m_rest.startsWith(u'#'))
            m_takeComment(std::exchange(m_rest, {}).sliced(1), line());
        if (!m_rest.isEmpty())
            return m_rest.front();
        if (!nextPiece())
            return {};
        if (constexpr int maxIdleLines = 10'000; line() - firstLine > maxIdleLines)
            throw endlessText(line());
    }
}

bool PythonLiterals::take(QChar mark)
{
    const bool isNext = peek() == mark;
    m_rest = m_rest.sliced(isNext ? 1 : 0);
    return isNext;
}

void PythonLiterals::expect(QChar mark)
{
    if (peek().isNull())
        throw error(Tr::tr("The dict is cut short."));
    if (!take(mark))
        throw error(Tr::tr("Expected %1 here, but found \"%2\".").arg(u'"' + QString(mark) + u'"', excerpt(m_rest)));
}

QJsonValue PythonLiterals::value(int depth)
{
    constexpr int maxDepth = 8;
    constexpr int maxItems = 1000;
    const QChar first = peek();
    if (first.isNull())
        throw error(Tr::tr("The dict is cut short."));
    if (first == u'\'' || first == u'"')
        return string();
    if (take(u'(')) {
        if (depth == maxDepth)
            throw error(Tr::tr("The brackets are nested too deeply."));
        QJsonArray items;
        for (bool more = true; more && peek() != u')' && items.size() < maxItems; more = take(u','))
            items.append(value(depth + 1));
        expect(u')');
        return items;
    }
    const auto* end = std::find_if(m_rest.begin() + 1, m_rest.end(),
                                   [](QChar mark) { return mark.isSpace() || QStringView(u",:)}#").contains(mark); });
    const QStringView word(m_rest.begin(), end);
    m_rest = {end, m_rest.end()};
    if (const std::optional<double> number = parseNumber(word))
        return *number;
    throw error(
        Tr::tr("\"%1\" is neither a finite number nor a string. Code is not run: print the dict, and save that.")
            .arg(excerpt(word)));
}

QString PythonLiterals::string()
{
    const QChar quote = m_rest.front();
    m_rest = m_rest.sliced(1);
    QString text;
    for (bool isEscaped = false;;) {
        if (m_rest.isEmpty() && (text.size() > maxLineBytes || !m_lines.isCut() || !nextPiece()))
            throw error(Tr::tr("The string is never closed."));
        if (m_rest.isEmpty())
            continue;
        const QChar character = m_rest.front();
        m_rest = m_rest.sliced(1);
        if (character == quote && !isEscaped)
            return text;
        // Any other escape is kept as written, which still tells labels apart.
        if (isEscaped && (character == quote || character == u'\\'))
            text.chop(1);
        text += character;
        isEscaped = character == u'\\' && !isEscaped;
    }
}

QString PythonLiterals::takeUpToBrace()
{
    const auto* end = std::ranges::find_if(m_rest, [](QChar mark) { return mark == u'{' || mark == u'#'; });
    const QStringView text(m_rest.begin(), end);
    m_rest = {end, m_rest.end()};
    return text.trimmed().toString();
}

} // namespace annealscope
