#pragma once

#include "annealscope/methods/constrained/dice.h"
#include "annealscope/methods/constrained/ledger.h"

namespace annealscope::constrained {

/// How moves are put together.
struct Gait {
    int longest = 0;    ///< The most steps in a chain.
    int patience = 0;   ///< A chain ends after so many steps that have not bettered it.
    int breadth = 0;    ///< The most menders of a row that are compared.
    double focus = 0;   ///< The share of moves that start by mending a broken row, while there is one.
    double recency = 0; ///< The share of the others that start with a variable that has moved lately.
};

/// One move, and what became of it.
struct Verdict {
    double change = 0; ///< In energy.
    double probability = 1;
    std::optional<double> draw{};
    bool isAccepted = true;
};

/// Proposes moves to a Ledger, and accepts them by Metropolis's rule.
class Mover {
public:
    /// A permutation that the values do not spell out is completed at random.
    Mover(const Layout& layout, std::vector<int> values, Dice dice);

    /// The steps are those of the move, whether or not it is accepted, until the next one. A refused move of a
    /// permutation has them only if `spellsOut`.
    Verdict move(const Gait& gait, double beta, bool spellsOut);
    [[nodiscard]] std::span<const Step> steps() const { return m_steps; }

    [[nodiscard]] const Dice& dice() const { return m_dice; }
    [[nodiscard]] Ledger& ledger() { return m_ledger; }
    [[nodiscard]] const Ledger& ledger() const { return m_ledger; }

private:
    std::vector<int> withPermutations(std::vector<int> values);
    int drawVariable(const Gait& gait);
    Verdict judge(double change, double beta);

    Verdict moveChain(Step first, const Gait& gait, double beta);
    Step randomStep(int variable);
    std::optional<Step> bestMender(int row, int breadth);
    /// Of the rows that the move has made dearer, the one that has risen most. It is left at the end of m_worsened.
    std::optional<int> worstRow();

    Verdict swapPlaces(int permutation, double beta);
    /// The places from `first` to `last` are reversed if `middle` is the first. Otherwise those from `middle` on trade
    /// places with those before.
    struct Cut {
        int first;
        int middle;
        int last;
    };
    Cut drawRun(const Permutation& square, std::span<const int> order, int places);
    Verdict moveRun(int permutation, double beta, bool spellsOut);

    const Layout* m_layout;
    Dice m_dice;
    std::vector<std::vector<int>> m_orders; ///< For each permutation, the item in each place.
    Ledger m_ledger;
    std::vector<Step> m_steps;
    std::vector<int> m_worsened;
    std::vector<int> m_run;
    /// Variables that have moved lately. Most of a cold state's variables are stuck, and these are the ones that are
    /// not.
    std::vector<int> m_recent;
    std::size_t m_turn = 0;
};

} // namespace annealscope::constrained
