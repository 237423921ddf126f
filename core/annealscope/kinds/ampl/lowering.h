#pragma once

#include "annealscope/kinds/program/program_domain.h"
#include "annealscope/mathprog/expansion.h"

namespace annealscope {

/// A model of any degree as an IntegerProgram, with what is needed to find the way back.
///
/// The program's variables are the model's, in their order, and then the added bits. Its rows are the model's, and then
/// one for each added bit.
struct Lowering {
    /// One of the model's variables is `least` plus these of the program's, each times its coefficient.
    struct Spelling {
        double least = 0;
        std::vector<Coupling> terms{};
        bool isInBits = false; ///< If not, it is one variable of the program.
    };

    /// An added bit, which stands for the product of two bits.
    struct Tie {
        int bit = 0; ///< Like the next two, a variable of the program.
        int first = 0;
        int second = 0;
        int passage = 0;                ///< The first that needs it.
        double atStake = 0;             ///< The most that the terms or the soft rows that depend on it can add up to.
        std::optional<double> weight{}; ///< Nothing for one of a hard constraint, which goes by the penalty.
    };

    IntegerProgram program{};
    std::vector<Spelling> spellings{};
    std::vector<Tie> ties{};
    std::vector<mathprog::Expansion::Summand> summands{}; ///< Of the objective, over the program's variables.
};

/// Throws mathprog::Mistake and Stopped.
[[nodiscard]] Lowering lower(const mathprog::Expansion& expansion, mathprog::Budget& budget);
/// Makes a polynomial of at most the second degree the program's objective.
void setObjective(IntegerProgram& program, const mathprog::Polynomial& objective);

} // namespace annealscope
