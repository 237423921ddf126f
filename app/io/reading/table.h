#pragma once

#include "io/reading/head.h"

namespace annealscope {

/// Holds the numbers of a text to one decimal mark. Where points and commas both occur, one of them groups thousands.
class DecimalMarks {
public:
    /// These two throw FileError.
    void watch(const Row& row);
    void finish() const;
    [[nodiscard]] QStringList notes() const;

private:
    bool m_hasPoint = false;
    bool m_hasSurePoint = false;
    bool m_hasSureComma = false;
    std::optional<std::pair<Row, int>> m_firstComma; ///< With its field.
    std::optional<std::pair<Row, int>> m_firstDoubtfulPoint;
};

/// Steps through the rows of data of a whole text, and accounts for every other line.
class Table {
public:
    struct Options {
        int firstLine = 0;   ///< Of the data, if not that of the head's body.
        int headingLine = 0; ///< A line above that the reader has made use of.
        std::optional<LeadingC> leadingC{};
        bool takesCutRows = false;
        CommentSink takeComment{};
        /// Offered each title and footer. True if it made use of it.
        std::function<bool(QStringView text, int line)> takeTitle{};
    };

    Table(const Head& head, Watch watch, Options options);

    /// Null after the last. Throws FileError. The row lasts until the next step.
    const Row* next();
    /// The last line that was read.
    [[nodiscard]] int line() const { return m_rows.row().line; }
    /// After the last row: what the user should know.
    [[nodiscard]] QStringList notes() const;

private:
    void passOver(const Row& row);

    const Head& m_head;
    Options m_options;
    Rows m_rows;
    PassedLines m_passed;
    qsizetype m_passedSize = 0;
    std::optional<Row> m_footer;
    DecimalMarks m_decimals;
};

/// The columns of a table by the names in its heading.
class Columns {
public:
    /// From the heading, or else from a comment that stands for one. There are none if neither fits the body.
    explicit Columns(const Head& head);

    struct Column {
        QString name;
        int place = 0;
    };

    [[nodiscard]] const std::vector<Column>& all() const { return m_columns; }
    [[nodiscard]] int line() const { return m_line; }
    /// With the empty ones, and that of the row numbers.
    [[nodiscard]] int places() const { return m_places; }
    /// A note on the named columns at other places than these, or none.
    [[nodiscard]] QStringList notesOnUnused(std::span<const int> used) const;

private:
    std::vector<Column> m_columns;
    int m_line = 0;
    int m_places = 0;
};

[[nodiscard]] QString noteOnRowNumbers();

} // namespace annealscope
