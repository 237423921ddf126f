#pragma once

#include <QString>

#include <stdexcept>

namespace annealscope {

/// A failure that is the user's to mend. The message is translated plain text, and names the
/// place and the cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}

    [[nodiscard]] QString message() const { return QString::fromUtf8(what()); }
};

/// A file that cannot be read or written: exit status 1.
class FileError : public Error {
public:
    using Error::Error;
};

/// A wrong command, flag or value: exit status 2.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace annealscope
