#pragma once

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

    /// The variable, fixed at 1, that carries the objective's constant for the readers that take none.
    static constexpr const char* constantName = "~constant";

    IntegerProgram program{};                ///< Its variables have no bounds yet.
    std::vector<Declaration> declarations{}; ///< For each variable.

    /// Gives each variable its bounds, and returns what the user should know. Throws FileError.
    QStringList settleVariables();
};

} // namespace annealscope
