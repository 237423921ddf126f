#include "io/text/source.h"

#include "io/reading/limits.h"
#include "io/text/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>

namespace annealscope {
namespace {

QByteArray loadBytes(const QString& path, const std::stop_token& stop)
{
    if (QFileInfo(path).isDir())
        throw FileError(Tr::tr("This is a folder, not a file."));
    QFile file(path);
    if (!(path == u"-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw FileError(Tr::tr("The file cannot be opened: %1").arg(file.errorString()));

    const auto checkSize = [](qint64 size) {
        if (size > maxFileBytes)
            throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(maxFileBytes >> 20U));
    };
    checkSize(file.size());
    QByteArray bytes;
    bytes.reserve(file.size());
    // In pieces, as a pipe does not tell its size.
    for (QByteArray piece; !(piece = file.read(1 << 20)).isEmpty();) {
        throwIfStopped(stop);
        checkSize(bytes.size() + piece.size());
        bytes += piece;
    }
    if (file.error() != QFile::NoError)
        throw FileError(Tr::tr("The file cannot be read: %1").arg(file.errorString()));
    return bytes;
}

} // namespace

QString loadText(const QString& path, const std::stop_token& stop)
{
    const QByteArray bytes = loadBytes(path, stop);
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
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
        throw FileError(Tr::tr("Reading was stopped."));
}

bool Lines::next()
{
    throwIfStopped(m_stop);
    if (m_rest.isEmpty())
        return false;
    const char16_t* characters = m_rest.utf16();
    qsizetype length = 0;
    unsigned allBits = 0;
    for (; length < m_rest.size() && characters[length] != u'\n' && characters[length] != u'\r'; ++length)
        allBits |= characters[length];
    m_raw = m_rest.first(length);
    m_rest = m_rest.mid(length + (m_rest.sliced(length).startsWith(u"\r\n") ? 2 : 1));
    m_normalized = allBits < 0x80 ? QString() : m_raw.toString().normalized(QString::NormalizationForm_KC);
    ++m_number;
    return true;
}

} // namespace annealscope
