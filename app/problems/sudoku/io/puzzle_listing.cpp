#include "problems/sudoku/io/puzzle_listing.h"

#include "annealscope/sudoku/text.h"

namespace annealscope {

void listPuzzles(QIODevice& out, bool asJson, const PuzzleList& puzzles, int first, int last)
{
    // Written piece by piece: a document of a million puzzles would take gigabytes.
    if (asJson)
        out.write(R"({"puzzles":[)");
    for (int index = first; index < last; ++index) {
        const Board board = puzzles.at(index);
        const Shape shape = board.shape();
        std::string text = index == first ? "" : asJson ? "," : "\n";
        if (asJson) {
            text += R"({"size":)" + std::to_string(shape.side()) + R"(,"box":[)" + std::to_string(shape.blockRows) + ','
                    + std::to_string(shape.blockColumns) + R"(],"cells":[)";
            for (const std::uint8_t digit : board.cells())
                text.append(std::to_string(digit)).push_back(',');
            text.back() = ']';
            text += '}';
        } else {
            text += (puzzles.size() > 1 ? "# " + std::to_string(index + 1) + '\n' : "") + toRows(board);
        }
        out.write(text.data(), std::ssize(text));
    }
    if (asJson)
        out.write("]}\n");
}

} // namespace annealscope
