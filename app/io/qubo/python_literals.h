#pragma once

#include "io/reading/rows.h"

#include <QJsonValue>

namespace annealscope {

/// Steps through Python's literals, over line ends and comments. Throws FileError.
class PythonLiterals {
public:
    PythonLiterals(QByteArrayView text, Watch watch, CommentSink takeComment)
        : m_lines(text, std::move(watch)), m_takeComment(std::move(takeComment))
    {
    }

    /// The next character that counts; null at the end.
    QChar peek();
    /// Steps past it if it is this one.
    bool take(QChar mark);
    void expect(QChar mark);
    /// A number, a string, or a tuple of such, which becomes an array.
    QJsonValue value(int depth = 0);
    /// Whatever stands before the line's end, a comment, or the next brace.
    QString takeUpToBrace();

    [[nodiscard]] int line() const { return m_lines.number(); }
    [[nodiscard]] FileError error(const QString& cause) const { return errorAt(line(), cause); }

private:
    bool nextPiece();
    QString string();

    Lines m_lines;
    CommentSink m_takeComment;
    QString m_piece;
    QStringView m_rest;
};

} // namespace annealscope
