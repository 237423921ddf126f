#include "annealscope/kinds/sudoku/sudoku_domain.h"
#include "annealscope/kinds/sudoku/text.h"
#include "fuzz.h"
#include "io/reading/input.h"

using namespace annealscope;

/// Any text is refused or read, and a puzzle that was read is read the same from its plain form.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto input = tryReading(data, size, [](const QString& text) { return readText(text); });
    if (const auto puzzles = input ? input->puzzles() : nullptr) {
        const SharedDomain last = puzzles->at(puzzles->size() - 1);
        const Input again = readText(QString::fromStdString(toLine(as<SudokuDomain>(*last).givens())));
        require(again.puzzles()->at(0) == last);
    }
    return 0;
}
