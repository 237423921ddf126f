#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/search/recipe.h"

#include <cmath>

namespace annealscope {

/// The part of the search that looks for the weight and the encoding, where those are left to the program. Each round
/// tries the best so far beside its neighbours, for longer than the last.
class Tuner {
public:
    struct Trial {
        Formulation formulation;
        Recipe recipe{};
        int sweeps = 0;
        double merit = INFINITY; ///< For the search to fill in: the mean cost of its few best feasible reads.
        std::size_t recipeIndex = 0;
        int encoding = 0;
        int notch = 0; ///< The weight is the encoding's default times 2^(-notch/2).
    };

    [[nodiscard]] static bool suits(const Problem& problem);
    explicit Tuner(const Problem& problem);

    /// From the trials of the round before, or none at first.
    [[nodiscard]] std::vector<Trial> nextRound(std::span<const Trial> last);

private:
    struct Lead {
        Inequality inequality;
        ChosenWeight weights;        ///< At notch 0.
        std::vector<int> openings{}; ///< The notches of the first round.
        int notch = 0;
        std::size_t recipe = 0;
    };

    void addTrial(std::vector<Trial>& trials, int encoding, int notch, std::size_t recipe) const;

    Formulation m_base;
    bool m_isSmall;
    std::vector<Recipe> m_recipes;
    std::vector<Lead> m_leads;
    int m_round = 0;
};

} // namespace annealscope
