#pragma once

#include "io/text/error.h"

#include <QString>

#include <cmath>
#include <vector>

namespace annealscope {

struct Field {
    enum class Decimal : std::uint8_t {
        None,
        Point,
        Comma,
        CommaOrGrouping ///< As in 1,500.
    };

    QStringView text;   ///< Without its quotes.
    double value = NAN; ///< If it is a finite number.
    int place = 0;      ///< From 0, counting the empty fields.
    Decimal decimal = Decimal::None;
    bool isWord = false; ///< A spoilt number, such as NaN or #N/A, is neither a word nor a number.

    [[nodiscard]] bool isNumber() const { return !std::isnan(value); }
    [[nodiscard]] bool isCount() const { return value >= 0 && value == std::floor(value); }
};

/// A line of a table, or one list of a list of lists. Every error names the line and the column.
struct Row {
    QString text{};              ///< Which the fields point into. A copy of the row shares it.
    std::vector<Field> fields{}; ///< Those that are not empty.
    int line = 0;
    int column = 1; ///< At which the text starts.
    int places = 0; ///< The fields, with the empty ones.
    int words = 0;
    QChar delimiter = u' ';
    bool isListed = false; ///< It stood in brackets.
    bool isCut = false;    ///< It goes on in the next row, being too long for one.

    /// Fills the fields from the text.
    void split();

    [[nodiscard]] int size() const { return static_cast<int>(fields.size()); }
    /// Of the fields that are not words.
    [[nodiscard]] int numberCount() const { return size() - words; }
    /// True if the fields from this one on are 0, 1, 2... or 1, 2, 3...
    [[nodiscard]] bool countsUp(int first = 0) const;
    /// The fields that are not words.
    [[nodiscard]] std::vector<int> numberFields() const;
    /// The field at a place. Throws if it is empty.
    [[nodiscard]] int fieldAt(int place) const;

    /// `form` shows what the line should look like, such as "i j value".
    void expect(int count, const char* form) const;
    /// Throws if it has more fields than a heading of so many places or, where only spaces part them, fewer.
    void expectWithin(int headingPlaces) const;
    [[nodiscard]] double number(int field) const;
    [[nodiscard]] double coefficient(int field) const;
    [[nodiscard]] int index(int field, int min, int max) const;
    /// A size that a header claims. `pastLimit` has %1 for the claim and %2 for the limit.
    [[nodiscard]] int count(int field, int max, const QString& pastLimit) const;
    [[nodiscard]] FileError error(int field, const QString& cause) const;
};

} // namespace annealscope
