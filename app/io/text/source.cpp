#include "io/text/source.h"

#include "io/text/limits.h"
#include "io/text/tr.h"

#include <algorithm>
#include <string_view>

namespace annealscope {

FileError notText(QByteArrayView start)
{
    if (start.startsWith("DIMOD")) {
        return FileError(Tr::tr("This is dimod's binary format, from to_file(). Save a BinaryQuadraticModel with "
                                "json.dump(bqm.to_serializable(), file) instead."));
    }
    if (start.startsWith("\uFFFDNUMPY"))
        return FileError(Tr::tr("This is NumPy's binary format. Save the matrix with np.savetxt() instead."));
    return FileError(Tr::tr("This is not a text file. Save it as plain text or CSV, in UTF-8."));
}

QString messageIn(const QString& path, const Error& error)
{
    return QStringLiteral("%1: %2").arg(path == u"-" ? Tr::tr("Standard input") : path, error.message());
}

FileError errorAt(int line, const QString& cause)
{
    return FileError(Tr::tr("Line %1: %2").arg(line).arg(cause));
}

FileError errorAt(int line, qsizetype column, const QString& cause)
{
    return FileError(Tr::tr("Line %1, column %2: %3").arg(line).arg(column).arg(cause));
}

QString excerpt(QStringView text)
{
    constexpr int longest = 24;
    QString shown = text.left(longest).toString();
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text.size() > longest ? shown + u'…' : shown;
}

void throwIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw FileError(Tr::tr("The work was stopped."));
}

FileError lineTooLong(int line)
{
    return errorAt(line, Tr::tr("This line is longer than the limit of %1 MB.").arg(maxLineBytes >> 20));
}

FileError endlessText(int line)
{
    return errorAt(line, Tr::tr("The text goes on for too long with no data."));
}

FileError notUtf8(int line)
{
    return errorAt(line, Tr::tr("The text is not in UTF-8: save it so, and try again."));
}

bool Lines::next()
{
    throwIfStopped(m_watch.stop);
    if (m_position >= m_text.size())
        return false;
    if (m_watch.progress && m_position >= m_nextReport) {
        m_watch.progress(static_cast<double>(m_position) / static_cast<double>(m_text.size()));
        m_nextReport = m_position + m_text.size() / 100;
    }
    m_number += !m_isCut;

    const char* bytes = m_text.data() + m_position;
    const qsizetype rest = m_text.size() - m_position;
    const qsizetype reach = std::min<qsizetype>(rest, maxLineBytes);
    qsizetype length = 0;
    unsigned allBits = 0;
    for (; length < reach && bytes[length] != '\n' && bytes[length] != '\r'; ++length)
        allBits |= static_cast<unsigned char>(bytes[length]);
    m_isCut = length == maxLineBytes && length < rest;
    if (m_isCut) {
        length = static_cast<qsizetype>(std::string_view(bytes, length).find_last_of(",; \t")) + 1;
        if (length < maxLineBytes / 2)
            throw lineTooLong(m_number);
    }
    const bool endsInTwo = length + 1 < rest && bytes[length] == '\r' && bytes[length + 1] == '\n';
    m_position += m_isCut ? length : length + (endsInTwo ? 2 : 1);

    m_isAscii = allBits < 0x80;
    m_normalized.clear();
    if (m_isAscii) {
        // This spares an allocation for each of millions of lines.
        m_raw.resize(length);
        std::copy_n(bytes, length, reinterpret_cast<char16_t*>(m_raw.data()));
    } else {
        m_raw = QString::fromUtf8(bytes, length);
    }
    return true;
}

QStringView Lines::text()
{
    if (!m_isAscii && m_normalized.isNull())
        m_normalized = m_raw.normalized(QString::NormalizationForm_KC);
    return m_isAscii ? m_raw : m_normalized;
}

void PassedLines::add(int line)
{
    constexpr std::size_t mostNamed = 5;
    m_count += m_first.insert(line).second;
    if (m_first.size() > mostNamed)
        m_first.erase(std::prev(m_first.end()));
}

QStringList PassedLines::notes() const
{
    QStringList numbers;
    for (const int line : m_first)
        numbers << QString::number(line);
    if (m_count > numbers.size())
        numbers << QStringLiteral("…");
    if (m_count > 1)
        return {Tr::tr("%1 lines are not part of the data, and were passed over: %2.")
                    .arg(m_count)
                    .arg(numbers.join(u", "))};
    if (m_count == 1)
        return {Tr::tr("Line %1 is not part of the data, and was passed over.").arg(numbers.front())};
    return {};
}

} // namespace annealscope
