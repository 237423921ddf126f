#pragma once

#include <QByteArray>
#include <QString>

#include <stop_token>

class QFile;

namespace annealscope {

/// Throws FileError if it is past the limit.
void checkFileSize(qint64 bytes);

/// The text of a file, or of standard input for `-`, in UTF-8, which takes half the memory of a QString.
/// Throws FileError.
[[nodiscard]] QByteArray loadText(const QString& path, const std::stop_token& stop = {});
/// The same for a file that is open.
[[nodiscard]] QByteArray loadText(QFile& file, const std::stop_token& stop);

} // namespace annealscope
