#pragma once

#include "annealscope/settings/parameter.h"
#include "io/reading/table.h"

// Lists of named things, such as cities or items. A name may have any number of words, so a row's width says little,
// and Head's idea of titles would drop entries.

namespace annealscope {

/// All the rows of a text. Throws `tooMany` once there are far more than `most`, or another FileError.
[[nodiscard]] std::vector<Row> allRows(const Head& head, const Watch& watch, int most, const QString& tooMany);
/// The words of a row, with spaces between them. Throws FileError if they are damaged.
[[nodiscard]] QString nameIn(const Row& row);
[[nodiscard]] QString nameIn(const Row& row, int field);
/// Throws FileError if the field is no such number.
[[nodiscard]] double numberWithin(const Row& row, int field, Limit limit);
/// True for a row that calls itself a total or an average.
[[nodiscard]] bool isTotal(const Row& row);
[[nodiscard]] QString noteOnTotal(const Row& row);
/// Throws FileError for a word that was meant for a number, such as `31 kg` or `$5`.
void refuseSpoiltNumbers(const Row& row);

/// Parts rows into the entries of a list, and the text above and below them.
class ShortList {
public:
    /// An entry has at least so many numbers.
    ShortList(std::span<const Row> rows, int leastNumbers);

    [[nodiscard]] std::span<const Row> above() const { return m_rows.first(m_first); }
    [[nodiscard]] std::span<const Row> entries() const { return m_rows.subspan(m_first, m_end - m_first); }
    /// An entry of the commonest shape. It has no fields if there is none.
    [[nodiscard]] const Row& typical() const { return m_typical; }
    /// Throws FileError for a doubtful decimal mark, or for text beside the entries that looks like a faulty one.
    /// Otherwise it tells of what was passed over, apart from the lines that the reader has made use of.
    [[nodiscard]] QStringList checkedNotes(std::span<const int> usedLines = {}) const;

private:
    [[nodiscard]] bool isText(const Row& row) const;
    void refuseFaultyEntry(const Row& row, const Row& neighbour, bool mayBeHeading) const;

    std::span<const Row> m_rows;
    Row m_typical;
    int m_leastNumbers;
    std::size_t m_first = 0;
    std::size_t m_end = 0;
};

} // namespace annealscope
