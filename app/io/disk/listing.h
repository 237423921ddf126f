#pragma once

#include <QString>

#include <filesystem>
#include <stop_token>
#include <vector>

namespace annealscope {

struct ListedFile {
    /// Its path in the folder, to be shown. A name that is not UTF-8 has its bytes past ASCII written like `\x8d`.
    QString name;
    /// As the system has it. A QString cannot hold every name, so Qt's own listing leaves some files out.
    std::filesystem::path path;
};

/// Everything under the folder, hidden or not, in the order of the names. A folder stands for its contents, unless it
/// cannot be listed. Throws FileError if it is stopped.
[[nodiscard]] std::vector<ListedFile> filesUnder(const QString& folder, const std::stop_token& stop);

/// As loadText() does. What is no ordinary file is refused, as a pipe could keep the reader waiting for ever.
[[nodiscard]] QByteArray loadText(const ListedFile& file, const std::stop_token& stop);

} // namespace annealscope
