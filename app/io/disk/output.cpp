#include "io/disk/output.h"

#include "io/text/tr.h"

#include <QSaveFile>

namespace annealscope {

void saveFile(const QString& path, const std::function<void(QIODevice&)>& write)
{
    QSaveFile file(path);
    const auto check = [&](bool succeeded) {
        if (!succeeded)
            throw FileError(Tr::tr("%1: The file cannot be written: %2").arg(path, file.errorString()));
    };
    check(file.open(QIODevice::WriteOnly));
    write(file);
    // Qt 6.4's commit() overlooks a failure to write the last buffer.
    check(file.flush());
    check(file.commit());
}

void saveFile(const QString& path, const QByteArray& bytes)
{
    saveFile(path, [&](QIODevice& out) { out.write(bytes); });
}

} // namespace annealscope
