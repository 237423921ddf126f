#include "io/disk/loading.h"

#include "io/text/limits.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QFile>
#include <QFileInfo>
#include <QStringDecoder>
#include <QStringEncoder>

namespace annealscope {

void checkFileSize(qint64 bytes)
{
    if (bytes > maxFileBytes)
        throw FileError(Tr::tr("The file is larger than the limit of %1 MB.").arg(maxFileBytes >> 20U));
}

QByteArray loadText(const QString& path, const std::stop_token& stop)
{
    if (QFileInfo(path).isDir())
        throw FileError(Tr::tr("This is a folder, not a file."));
    QFile file(path);
    constexpr int standardInput = 0; // as a FILE, its end is an error to Qt on Windows
    if (!(path == u"-" ? file.open(standardInput, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw FileError(Tr::tr("The file cannot be opened: %1").arg(file.errorString()));
    return loadText(file, stop);
}

QByteArray loadText(QFile& file, const std::stop_token& stop)
{
    checkFileSize(file.size());
    QByteArray text;
    text.reserve(file.size());
    // In pieces, as a pipe does not tell its size. Small ones stay in the cache while they are decoded.
    constexpr qint64 pieceBytes = 1 << 15;
    QByteArray piece = file.read(pieceBytes);
    QStringDecoder decode(QStringConverter::encodingForData(piece).value_or(QStringConverter::Utf8));
    QStringEncoder encode(QStringConverter::Utf8);
    for (qint64 bytes = 0; !piece.isEmpty(); piece = file.read(pieceBytes)) {
        throwIfStopped(stop);
        bytes += piece.size();
        checkFileSize(bytes);
        const QByteArray decoded = encode(QString(decode(piece)));
        text += decoded;
        // Only bytes that are no text swell so, each into a replacement character.
        if (decoded.contains('\0') || text.size() > 2 * bytes + maxLineBytes)
            throw notText(text);
    }
    if (file.error() != QFile::NoError)
        throw FileError(Tr::tr("The file cannot be read: %1").arg(file.errorString()));
    return text;
}

} // namespace annealscope
