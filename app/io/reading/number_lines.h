#pragma once

#include "io/text/source.h"

#include <vector>

namespace annealscope {

/// Steps through the lines of a file of numbers, past comments and blank lines, and splits them
/// into fields. Every error names the line and the column.
class NumberLines {
public:
    /// Takes a comment as written, without its mark.
    using CommentSink = std::function<void(QStringView comment, int line)>;

    explicit NumberLines(QStringView text, std::stop_token stop = {}, CommentSink takeComment = {})
        : m_lines(text, std::move(stop)), m_takeComment(std::move(takeComment))
    {
    }

    /// Where the file's shape does not reveal a lost first line, only a line with no number may pass for a heading.
    enum class Heading : std::uint8_t { MayHoldNumbers, WordsOnly };

    bool next();
    /// Steps to the first line of numbers, past a title or a table's heading.
    bool skipHeading(Heading form = Heading::MayHoldNumbers);

    [[nodiscard]] int line() const { return m_lines.number(); }
    [[nodiscard]] const std::vector<QStringView>& fields() const { return m_fields; }
    [[nodiscard]] int size() const { return static_cast<int>(m_fields.size()); }
    /// The fields of the last line that skipHeading() passed.
    [[nodiscard]] const QStringList& heading() const { return m_heading; }
    [[nodiscard]] int headingLine() const { return m_headingLine; }
    /// True if the line is a table's row that starts with one of the heading's names.
    [[nodiscard]] bool isLabelled() const;
    /// The number of a table's fields, the empty ones included.
    [[nodiscard]] int places() const;

    /// `form` shows what the line should look like, such as "i j value".
    void expect(int fields, const QString& form) const;
    [[nodiscard]] double number(int field) const;
    [[nodiscard]] double coefficient(int field) const;
    [[nodiscard]] int index(int field, int least, int most) const;
    /// A size that a header claims. `pastLimit` has %1 for the claim and %2 for the limit.
    [[nodiscard]] int count(int field, int most, const QString& pastLimit) const;
    [[nodiscard]] FileError error(int field, const QString& cause) const
    {
        return m_lines.error(m_fields[field], cause);
    }

private:
    bool nextLine();
    void split(QStringView text);
    [[nodiscard]] bool numbersColumns() const;

    Lines m_lines;
    CommentSink m_takeComment;
    QStringView m_rest; ///< Of the line.
    std::vector<QStringView> m_fields;
    QStringList m_heading;
    int m_headingLine = 0;
};

} // namespace annealscope
