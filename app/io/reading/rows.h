#pragma once

#include "io/reading/row.h"
#include "io/text/source.h"

#include <QSet>

namespace annealscope {

/// What a `c` at the start of a line means. `#`, `%` and `//` start a comment in every format.
enum class LeadingC : std::uint8_t { Name, CommentIfSpaced, Comment };

/// Takes a comment as written, without its mark.
using CommentSink = std::function<void(QStringView comment, int line)>;

/// Steps through the rows of a text, past comments, rules and blank lines.
class Rows {
public:
    Rows(QByteArrayView text, Watch watch, LeadingC leadingC, CommentSink takeComment = {})
        : m_lines(text, std::move(watch)), m_leadingC(leadingC), m_takeComment(std::move(takeComment))
    {
    }

    /// False after the last. Throws FileError.
    bool next();
    [[nodiscard]] const Row& row() const { return m_row; }

private:
    bool nextLine();
    [[nodiscard]] qsizetype commentMarkSize(QStringView line) const;
    void takeLine();
    void takeList();
    void idle(qsizetype size, qsizetype weight);

    Lines m_lines;
    LeadingC m_leadingC;
    CommentSink m_takeComment;
    Row m_row;
    QString m_plainLine; ///< The line without the wrappers of NumPy's numbers, if it has any.
    QStringView m_line;
    QStringView m_rest; ///< Of the line.
    int m_depth = 0;    ///< In brackets.
    int m_listLine = 0;
    qsizetype m_idle = 0;
    bool m_hasNumbers = false;
    QSet<QString> m_namesLikeComments;
};

/// NumPy prints a number in a list or dict as np.float64(1.5).
[[nodiscard]] QString withoutNumpyTypes(QStringView text);

} // namespace annealscope
