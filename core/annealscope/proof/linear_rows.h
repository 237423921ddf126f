#pragma once

#include "annealscope/problem/integer_model.h"
#include "annealscope/proof/bit_model.h"

#include <array>
#include <cmath>

namespace annealscope {

/// One or two models as linear rows. Each product of two bits gets a bit of its own, which three rows hold to that
/// product (Fortet, 1960).
class LinearRows {
public:
    /// One model's part. The lists are positions among the rows.
    struct Side {
        std::vector<int> bits{};        ///< Where each of its own has gone.
        std::vector<int> definitions{}; ///< They only say what its products are.
        std::vector<int> claims{};      ///< Its hard rows.
        Constraint cost{.members = {}, .least = -INFINITY};

        [[nodiscard]] State stateIn(std::span<const int> values) const;
    };

    /// False if it has soft rows, or so many products that GLPK has no chance of finishing.
    [[nodiscard]] static bool canTake(const BitModel& model);
    /// The model's row, over the bits of the whole.
    [[nodiscard]] static Constraint placed(Constraint row, const Side& side);

    /// `shared` has the place of each bit that is there already, and -1 for the others.
    Side add(const BitModel& model, std::vector<int> shared);
    int add(Constraint row);

    /// For the only side.
    [[nodiscard]] std::vector<int> valuesOf(StateView state, const Side& side) const;
    /// With the sum of `cost` as its objective.
    [[nodiscard]] IntegerModel model(const Constraint& cost = {}) const;

private:
    struct Product {
        int bit = 0;
        std::array<int, 3> rows{};
    };

    int productOf(int first, int second, Side& side);

    int m_size = 0;
    std::vector<Constraint> m_rows;
    /// By their factors, the greater first. So a product comes after those that are its factors.
    std::map<std::pair<int, int>, Product> m_products;
};

} // namespace annealscope
