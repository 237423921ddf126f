#pragma once

#include "io/text/terminal.h"

#include <QElapsedTimer>
#include <QFile>
#include <QJsonObject>

namespace annealscope {

/// Results go to standard output, and everything else to standard error.
class Console {
public:
    Console();

    [[nodiscard]] QIODevice& out();
    void print(const QString& text) { out().write(text.toUtf8()); }
    /// On one line.
    void print(const QJsonObject& json);
    /// Throws FileError if the results could not be written.
    void flush();

    void tell(const QString& message);
    /// A line that the next one replaces. It shows only on a terminal, and only in a long job.
    void progress(const QString& message);

private:
    void clearProgress();

    Terminal m_terminal;
    QFile m_out;
    QFile m_error;
    bool m_isWatched = Terminal::isWatched();
    bool m_showsProgress = false;
    QElapsedTimer m_sinceProgress;
};

} // namespace annealscope
