#pragma once

#include "io/reading/rows.h"

#include <span>

namespace annealscope {

/// A text with its first rows, parted into titles, a heading and a body. Formats are recognised by it.
class Head {
public:
    Head(QByteArrayView text, std::stop_token stop);

    [[nodiscard]] QByteArrayView text() const { return m_text; }
    /// The first few thousand characters.
    [[nodiscard]] const QString& start() const { return m_start; }
    [[nodiscard]] std::span<const Row> rows() const { return m_rows; }
    /// The rows of data.
    [[nodiscard]] std::span<const Row> body() const { return rows().subspan(m_first, m_end - m_first); }
    /// The row above the body, which may name its columns; or null.
    [[nodiscard]] const Row* heading() const;
    /// A comment just above the body, as np.savetxt writes a heading. It may have no fields.
    [[nodiscard]] const Row& commentAbove() const { return m_commentAbove; }
    /// A row with numbers, of the commonest shape. It has no fields if there is none.
    [[nodiscard]] const Row& typical() const { return m_typical; }
    [[nodiscard]] int width() const { return m_typical.size(); }
    [[nodiscard]] LeadingC leadingC() const { return m_leadingC; }

    /// The field that holds each row's name, if the body is a matrix with named rows.
    [[nodiscard]] std::optional<int> nameField() const;
    /// True if the row holds the names with which the body's rows start or end.
    [[nodiscard]] bool namesRows(const Row& heading) const;
    /// True if the body's first column counts 0, 1, 2... or 1, 2, 3...
    [[nodiscard]] bool numbersRows() const;
    /// True if the body starts with 0, 1, 2..., and the rest shows that this is pandas' heading, not data.
    [[nodiscard]] bool startsWithColumnNumbers() const;
    /// The same, of a table with a delimiter and nothing but floats below.
    [[nodiscard]] bool startsWithFloatsBelowNumbers() const;
    [[nodiscard]] bool hasSignOrFraction() const;
    [[nodiscard]] bool mentionsVartype() const { return m_mentionsVartype; }
    /// The number of rows in the whole body. Past width() + 1 it is only a lower bound.
    [[nodiscard]] int height() const;
    /// True if the text is too short for a square of this width, and too long to be read to find that out.
    [[nodiscard]] bool isFarFromSquare() const;
    /// True for a row of text after the body.
    [[nodiscard]] bool isFooter(const Row& row) const;

private:
    void scan();
    void findBody();
    [[nodiscard]] bool isTitle(std::size_t index) const;
    [[nodiscard]] bool isFaultyPair(std::size_t index) const;
    [[nodiscard]] bool isHeadingOfNumbers() const;

    QByteArrayView m_text;
    std::stop_token m_stop;
    QString m_start;
    LeadingC m_leadingC = LeadingC::CommentIfSpaced;
    std::vector<Row> m_rows;
    std::vector<Row> m_commentsAbove; ///< For each row.
    Row m_commentAbove;
    Row m_typical;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
    bool m_isWhole = false;
    bool m_mentionsVartype = false;
    mutable std::optional<int> m_height;
};

} // namespace annealscope
