#pragma once

#include "io/reading/input.h"
#include "io/text/source.h"

#include "annealscope/kinds/program/program_domain.h"

namespace annealscope {

/// A program as its file declares it, before it is known that every variable can become bits.
struct LpDraft {
    struct Declaration {
        int line = 0;
        std::optional<double> least{};
        std::optional<double> most{};
        bool isInteger = false;
        bool isBinary = false;
    };

    struct Softening {
        QString name;
        double weight = 0;
        int line = 0; ///< 0 for a flag.
    };

    /// The variable, fixed at 1, that carries the objective's constant for the readers that take none.
    static constexpr const char* constantName = "~constant";

    IntegerProgram program{};                ///< Its variables have no bounds yet.
    std::vector<Declaration> declarations{}; ///< For each variable.

    std::vector<Softening> softenings{};
    bool isMps = false; ///< Which has its own way to declare an integer.

    /// Takes a comment of the form `soft: ROW WEIGHT`, and passes over any other. Throws FileError.
    void takeComment(QStringView comment, int line);
    /// Makes rows soft, as the comments and the options say, and gives each variable its bounds. Throws FileError.
    [[nodiscard]] Input finish(QStringList notes, const ReadOptions& options) &&;
};

} // namespace annealscope
