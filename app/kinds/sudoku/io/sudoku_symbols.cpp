#include "kinds/sudoku/io/sudoku_symbols.h"

#include "io/text/tr.h"

namespace annealscope {
namespace {

using enum Symbol::Kind;

/// True for a list of digits such as 78 or 139.
bool isCandidateList(int number, int side)
{
    if (number < 10)
        return false;
    for (int above = side + 1; number > 0; number /= 10) {
        if (number % 10 == 0 || number % 10 >= above)
            return false;
        above = number % 10;
    }
    return true;
}

struct Census {
    int blanks = 0;
    int minusOnes = 0;
    int zeros = 0;
    int greatestNumber = 0;
    int greatestLetter = -1; ///< Leaving out X, which is mostly an empty cell.
    int candidateLists = 0;
};

Census censusOf(std::span<const CellRow> rows, int side)
{
    Census census;
    for (const CellRow& row : rows) {
        for (const auto& [kind, value, column] : row.symbols) {
            if (kind == Number) {
                census.zeros += value == 0;
                census.greatestNumber = std::max(census.greatestNumber, value);
                census.candidateLists += side <= 9 && isCandidateList(value, side);
            } else if (kind == Letter && value != letterX) {
                census.greatestLetter = std::max(census.greatestLetter, value);
            } else {
                ++census.blanks;
                census.minusOnes += value == -1;
            }
        }
    }
    return census;
}

/// Gives each symbol its digit.
class Alphabet {
public:
    Alphabet(const Census& census, int side) : m_side(side)
    {
        const int greatest = std::max(census.greatestNumber, census.greatestLetter + 10);
        if (side <= 9) {
            // One 12 among digits is a slip. A real grid of candidates has several, and no empty cell.
            m_hasCandidates = census.candidateLists >= 4 && census.blanks + census.zeros == 0;
            m_countsFromZero = census.minusOnes > 0 && census.zeros > 0 && census.greatestNumber < side;
        } else if (census.greatestNumber == 0 && greatest > side) {
            m_firstLetter = 1;
        } else {
            // 0 is a value if the top one is unused, and empty cells are marked otherwise or there are none.
            m_countsFromZero = census.zeros > 0 && census.zeros <= side && greatest < side
                               && (census.blanks > 0 || census.zeros == side);
        }
    }

    [[nodiscard]] Spelling spelling() const { return {m_countsFromZero, m_hasCandidates}; }

    /// Past the side if the symbol does not belong.
    [[nodiscard]] int digitOf(const Symbol& symbol) const
    {
        switch (symbol.kind) {
        case Number:
            return m_hasCandidates && isCandidateList(symbol.value, m_side) ? 0 : symbol.value + m_countsFromZero;
        case Letter: {
            const int digit = symbol.value + m_firstLetter + m_countsFromZero;
            return symbol.value == letterX && digit > m_side ? 0 : digit;
        }
        case Foreign: return m_side + 1;
        default: return 0;
        }
    }

private:
    int m_side;
    int m_firstLetter = 10;
    bool m_countsFromZero = false;
    bool m_hasCandidates = false;
};

QString textOf(const Symbol& symbol, const CellRow& row)
{
    for (const auto& [column, word] : row.foreignWords) {
        if (column == symbol.column)
            return word;
    }
    if (symbol.kind == Number)
        return QString::number(symbol.value);
    return excerpt(QString(QChar(symbol.kind == Letter ? 'A' + symbol.value : symbol.value)));
}

} // namespace

Board boardOf(Shape shape, std::span<const CellRow> rows, Spelling& spelling)
{
    const int side = shape.side();
    const Alphabet alphabet(censusOf(rows, side), side);
    std::vector<std::uint8_t> cells;
    cells.reserve(shape.cellCount());
    for (const CellRow& row : rows) {
        for (const Symbol& symbol : row.symbols) {
            const int digit = alphabet.digitOf(symbol);
            if (digit > side) {
                if (textOf(symbol, row).contains(QChar::ReplacementCharacter))
                    throw notUtf8(row.line);
                throw errorAt(row.line, symbol.column,
                              Tr::tr("\"%2\" is neither a digit of a %1x%1 puzzle nor an empty cell (0 or a dot).")
                                  .arg(side)
                                  .arg(textOf(symbol, row)));
            }
            cells.push_back(static_cast<std::uint8_t>(digit));
        }
    }
    spelling.countsFromZero |= alphabet.spelling().countsFromZero;
    spelling.hasCandidates |= alphabet.spelling().hasCandidates;
    return {shape, std::move(cells)};
}

} // namespace annealscope
