#pragma once

#include "io/text/error.h"

#include <QIODevice>

#include <functional>
#include <stop_token>

namespace annealscope {

/// Replaces the file only once all of it is on the disk. If `write` throws, the disk fails or it is
/// stopped, the old file stays whole. From then on the device refuses every write, so a long writer
/// can give up. Throws FileError.
void saveFile(const QString& path, const std::function<void(QIODevice&)>& write, const std::stop_token& stop = {});
void saveFile(const QString& path, const QByteArray& bytes);

/// It changes when the file does, and is empty if there is no file.
[[nodiscard]] QByteArray fingerprintOf(const QString& path);

} // namespace annealscope
