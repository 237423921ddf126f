#pragma once

#include "annealscope/kinds/sudoku/sudoku_domain.h"
#include "io/reading/input.h"

namespace annealscope {

/// As `show` prints it.
[[nodiscard]] std::string listingOf(const Board& board, bool asJson);

/// Boards stored end to end, as a file may hold millions.
class BoardList final : public PuzzleList {
public:
    void append(const Board& board, int line);
    [[nodiscard]] Board board(int index) const;

    [[nodiscard]] int size() const override { return static_cast<int>(m_entries.size()); }
    [[nodiscard]] SharedDomain at(int index) const override { return board(index); }
    [[nodiscard]] std::string listing(int index, bool asJson) const override;
    [[nodiscard]] int lineOf(int index) const override { return m_entries.at(index).line; }
    [[nodiscard]] Summary summaryOf(int index) const override;

private:
    struct Entry {
        std::size_t start = 0;
        int line = 0;
        Shape shape;
    };

    std::vector<Entry> m_entries;
    std::vector<std::uint8_t> m_cells;
};

} // namespace annealscope
