#pragma once

#include "io/text/error.h"

#include <QByteArrayView>
#include <QStringList>

#include <functional>
#include <optional>
#include <set>
#include <stop_token>

// What every reader stands on: a file's text, its lines, and errors that name a place.

namespace annealscope {

/// How long work is stopped, and tells how far it has come.
struct Watch {
    std::stop_token stop{};
    std::function<void(double share)> progress{};
};

/// For binary data, with advice that suits how it starts.
[[nodiscard]] FileError notText(QByteArrayView start);

/// The error with the file's name before it.
[[nodiscard]] QString messageIn(const QString& path, const Error& error);
[[nodiscard]] FileError errorAt(int line, const QString& cause);
[[nodiscard]] FileError errorAt(int line, qsizetype column, const QString& cause);
/// The start of the user's text, fit to be quoted in a message.
[[nodiscard]] QString excerpt(QStringView text);
void throwIfStopped(const std::stop_token& stop);

[[nodiscard]] FileError lineTooLong(int line);
[[nodiscard]] FileError endlessText(int line);
[[nodiscard]] FileError notUtf8(int line);

/// Steps through a text's lines, whatever ends them. A line past maxLineBytes comes in pieces.
class Lines {
public:
    explicit Lines(QByteArrayView text, Watch watch = {}) : m_text(text), m_watch(std::move(watch)) {}

    /// False after the last line. Throws FileError if stopped.
    bool next();

    /// In Unicode's compatibility form (NFKC). These views last until the next step.
    [[nodiscard]] QStringView text();
    [[nodiscard]] QStringView raw() const { return m_raw; }
    [[nodiscard]] int number() const { return m_number; }
    /// True if the line goes on in the next piece.
    [[nodiscard]] bool isCut() const { return m_isCut; }
    [[nodiscard]] qsizetype bytesRead() const { return m_position; }

private:
    QByteArrayView m_text;
    Watch m_watch;
    qsizetype m_position = 0;
    qsizetype m_nextReport = 0;
    QString m_raw;
    QString m_normalized;
    int m_number = 0;
    bool m_isAscii = true;
    bool m_isCut = false;
};

/// The lines that a reader made no use of. The user is always told of them.
class PassedLines {
public:
    void add(int line);
    [[nodiscard]] qsizetype count() const { return m_count; }
    /// One note, or none.
    [[nodiscard]] QStringList notes() const;

private:
    std::set<int> m_first;
    qsizetype m_count = 0;
};

} // namespace annealscope
