#pragma once

#include "annealscope/proof/bit_model.h"
#include "annealscope/proof/block.h"

#include <functional>

namespace annealscope {

/// Every state of a few of a model's bits, while the others stay as they are. A state is known by its `upper` bits and
/// its `low` ones, which are those of a block.
class StateTable {
public:
    static constexpr int mostBits = 28;

    /// A coefficient times the product of some low bits and some upper ones, each given as a mask.
    struct Monomial {
        unsigned low = 0;
        unsigned upper = 0;
        double coefficient = 0;
    };
    using Polynomial = std::vector<Monomial>;

    /// A sum in which no term has both low and upper bits.
    struct Sum {
        block::Table ofLow{};
        Polynomial ofUpper{};

        [[nodiscard]] double at(unsigned upper) const;
    };

    /// The states in which such a sum is within its bounds.
    struct Band {
        Polynomial ofUpper;
        block::Order order;
        double least = 0;
        double most = 0;

        /// Takes the others out of the set. False if none is left.
        bool keep(unsigned upper, block::Set& states) const;
    };

    using Visit = std::function<void(unsigned upper, const block::Set& states)>;

    /// Only the rows at these positions count. The model must outlive it.
    StateTable(const BitModel& model, std::span<const int> rows, State others, std::vector<int> open);

    [[nodiscard]] State stateAt(unsigned upper, unsigned low) const;
    /// These two are for rows of bits that are no products.
    [[nodiscard]] Sum sumOf(const Constraint& row) const;
    [[nodiscard]] Band bandOf(const Constraint& row) const;

    /// Visits all the feasible states, if that is wanted, and then those of the lowest cost. Throws Stopped.
    void search(const Visit& best, const std::stop_token& stop, const Visit& feasible = {}) const;

private:
    struct Row {
        Polynomial sum;
        const Constraint* constraint;
    };

    /// A hard row with few upper bits: for each state of those, the low states that keep it.
    struct NarrowRow {
        unsigned mask = 0;
        std::vector<block::Set> keeping{};
    };

    void addRow(const Constraint& row, std::size_t mostBands);
    void addToObjective(const Row& soft, unsigned mask);
    void keepBy(const Row& row, unsigned upper, block::Set& feasible, block::Table& costs) const;
    [[nodiscard]] Polynomial polynomialOf(const Constraint& row) const;
    [[nodiscard]] Monomial monomialOf(unsigned mask, double coefficient) const;
    void tabulate(const Polynomial& polynomial, unsigned upper, block::Table& values) const;
    /// False if no state is feasible.
    bool weigh(unsigned upper, block::Set& feasible, block::Table& costs) const;

    const BitModel& m_model;
    State m_others;
    std::vector<int> m_open;
    int m_lowBits;
    block::Set m_all;
    /// For each bit of the model, the open bits whose product it is. Nothing if it is always off.
    std::vector<std::optional<unsigned>> m_masks;
    Polynomial m_objective;
    std::vector<NarrowRow> m_narrowRows;
    std::vector<Band> m_bands;
    std::vector<Row> m_otherRows;
};

} // namespace annealscope
