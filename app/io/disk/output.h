#pragma once

#include "io/text/error.h"

#include <QIODevice>

#include <functional>

namespace annealscope {

/// Replaces the file only once all of it is written. If `write` throws or the disk fails, the old
/// file stays whole. Throws FileError.
void saveFile(const QString& path, const std::function<void(QIODevice&)>& write);
void saveFile(const QString& path, const QByteArray& bytes);

} // namespace annealscope
