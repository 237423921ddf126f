#include "io/disk/listing.h"

#include "io/disk/loading.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QFile>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <set>

namespace annealscope {
namespace {

namespace fs = std::filesystem;

QString shownName(const fs::path& name)
{
#ifdef Q_OS_WIN
    return QString::fromStdWString(name.native());
#else
    const QByteArray bytes = QByteArray::fromStdString(name.native());
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    QString escaped;
    for (const char each : bytes) {
        const auto byte = static_cast<unsigned char>(each);
        escaped += byte < 0x80 ? QString(QChar(byte)) : "\\x" + QString::number(byte, 16);
    }
    return escaped;
#endif
}

std::FILE* openToRead(const fs::path& path)
{
#ifdef Q_OS_WIN
    return _wfopen(path.c_str(), L"rb");
#else
    return std::fopen(path.c_str(), "rb");
#endif
}

} // namespace

std::vector<ListedFile> filesUnder(const QString& folder, const std::stop_token& stop)
{
    std::vector<ListedFile> files;
    std::set<fs::path> entered; // as a link may lead back to a folder above it
    for (std::vector<ListedFile> folders{{{}, folder.toStdU16String()}}; !folders.empty();) {
        const ListedFile parent = folders.back();
        folders.pop_back();
        std::error_code failure;
        if (!entered.insert(fs::canonical(parent.path, failure)).second && !failure)
            continue;
        for (fs::directory_iterator entry(parent.path, failure); !failure && entry != fs::directory_iterator();
             entry.increment(failure)) {
            throwIfStopped(stop);
            const QString name = shownName(entry->path().filename());
            std::error_code ignored; // what cannot be looked at counts as a file, and says why when it is read
            (entry->is_directory(ignored) ? folders : files)
                .push_back({parent.name.isEmpty() ? name : parent.name + u'/' + name, entry->path()});
        }
        if (failure)
            files.push_back({parent.name.isEmpty() ? QStringLiteral(".") : parent.name, parent.path});
    }
    std::ranges::sort(files, {}, &ListedFile::name);
    return files;
}

QByteArray loadText(const ListedFile& file, const std::stop_token& stop)
{
    const auto cannotOpen = [](const std::error_code& failure) {
        return FileError(Tr::tr("The file cannot be opened: %1").arg(QString::fromStdString(failure.message())));
    };
    std::error_code failure;
    const fs::file_status status = fs::status(file.path, failure);
    if (failure)
        throw cannotOpen(failure);
    if (fs::is_directory(status))
        throw FileError(Tr::tr("This folder cannot be listed."));
    if (!fs::is_regular_file(status))
        throw FileError(Tr::tr("This is not an ordinary file."));
    const auto close = [](std::FILE* opened) { std::ignore = std::fclose(opened); };
    const std::unique_ptr<std::FILE, decltype(close)> handle(openToRead(file.path), close);
    // By its descriptor, since the end of a FILE is an error to Qt on Windows.
    QFile opened;
    if (!handle || !opened.open(fileno(handle.get()), QIODevice::ReadOnly))
        throw cannotOpen({errno, std::generic_category()});
    return loadText(opened, stop);
}

} // namespace annealscope
