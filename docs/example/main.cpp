#include <annealscope/run/run.h>
#include <annealscope/sudoku/text.h>
#include <iostream>

int main()
{
    const auto run = annealscope::solve(annealscope::boardFromLine("1..4..1..1..4..1"), {.reads = 50});
    for (const auto& [board, seen] : run.tally.solutions())
        std::cout << annealscope::toLine(board) << " came up " << seen.count << " times\n";
}
