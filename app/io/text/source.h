#pragma once

#include "io/text/error.h"

#include <QStringList>

#include <functional>
#include <optional>
#include <stop_token>

// What every reader stands on: a file's text, its lines and fields, and errors that name a place.

namespace annealscope {

/// The text of a file, or of standard input for `-`. Throws FileError.
[[nodiscard]] QString loadText(const QString& path, const std::stop_token& stop = {});

/// The error with the file's name before it.
[[nodiscard]] QString messageIn(const QString& path, const Error& error);
[[nodiscard]] FileError errorAt(int line, const QString& cause);
[[nodiscard]] FileError errorAt(int line, qsizetype column, const QString& cause);
/// The start of the user's text, fit to be quoted in a message.
[[nodiscard]] QString excerpt(QStringView text);
void throwIfStopped(const std::stop_token& stop);

/// Steps through a text's lines, whatever ends them, in Unicode's compatibility form (NFKC).
class Lines {
public:
    explicit Lines(QStringView text, std::stop_token stop = {}) : m_rest(text), m_stop(std::move(stop)) {}

    /// False after the last line. Throws FileError if stopped.
    bool next();

    /// These views last until the next step.
    [[nodiscard]] QStringView text() const { return m_normalized.isNull() ? m_raw : m_normalized; }
    [[nodiscard]] QStringView raw() const { return m_raw; }
    [[nodiscard]] int number() const { return m_number; }
    /// From 1. `part` is a view into text().
    [[nodiscard]] int columnOf(QStringView part) const { return static_cast<int>(part.data() - text().data()) + 1; }
    [[nodiscard]] FileError error(QStringView part, const QString& cause) const
    {
        return errorAt(m_number, columnOf(part), cause);
    }

private:
    QStringView m_rest;
    std::stop_token m_stop;
    QStringView m_raw;
    QString m_normalized;
    int m_number = 0;
};

} // namespace annealscope
