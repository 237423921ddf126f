#pragma once

#include "io/reading/head.h"
#include "io/reading/input.h"

// A format is a file that defines a Format, a value of InputFormat, and a row of the table in formats.cpp.

namespace annealscope {

/// What speaks for a format, from the weakest. The strongest wins, and the user settles a tie.
enum class Fit : std::uint8_t {
    No,
    Offered,  ///< A bare table, which is never taken unasked. It is a choice beside a QUBO, or after a refusal.
    Possible, ///< Offered only once the text has failed to be a Sudoku.
    Default,  ///< If nothing else fits.
    Broken,   ///< It will be refused, and this format's reader can say why.
    Shape,    ///< The numbers of rows and columns.
    Marks,    ///< Something that other formats of that shape lack.
    Cells,    ///< Marks that only a puzzle's cells have.
    Heading,  ///< Names of columns, or a comment.
    Banner    ///< The text says what it is.
};

struct Format {
    const char* name; ///< For --format.
    QString (*description)();
    Fit (*fit)(const Head& head);
    /// Throws FileError. It may be given any text, as --format goes before fit().
    Input (*read)(const Head& head, const ReadOptions& options);
};

[[nodiscard]] const Format& formatOf(InputFormat format);
/// One format, or several if only the user can tell.
[[nodiscard]] std::vector<InputFormat> bestFormats(const Head& head, const ReadOptions& options);
/// Those for which just this speaks.
[[nodiscard]] std::vector<InputFormat> formatsThatFit(const Head& head, Fit fit);

/// These throw FileError if the options go against what the content states.
[[nodiscard]] Input experimentInput(Experiment experiment, const ReadOptions& options);
[[nodiscard]] Input problemInput(SharedDomain problem, const QStringList& notes, const ReadOptions& options);
void expectVartype(Vartype stated, const ReadOptions& options);

} // namespace annealscope
