#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace annealscope {

/// One byte a variable, each 0 or 1.
using State = std::vector<std::uint8_t>;
using StateView = std::span<const std::uint8_t>;

struct Coupling {
    int variable = 0;
    double coefficient = 0;

    bool operator==(const Coupling&) const = default;
};

/// The penalty weight * (fixedOn + members on - 1)^2. Fixing removes members, and counts in
/// `fixedOn` those that it set to 1.
struct ExactlyOne {
    std::vector<int> members;
    double weight = 1;
    int fixedOn = 0;

    bool operator==(const ExactlyOne&) const = default;
};

struct EnergyParts {
    double offset = 0;
    double linear = 0;
    double quadratic = 0;

    [[nodiscard]] double total() const { return offset + linear + quadratic; }
};

/// E(x) = offset + sum a_i x_i + sum_{i<j} b_ij x_i x_j. Immutable; made by QuboBuilder.
class Qubo {
public:
    [[nodiscard]] int size() const { return static_cast<int>(m_linear.size()); }
    [[nodiscard]] std::size_t pairCount() const { return m_couplings.size() / 2; }
    [[nodiscard]] double offset() const { return m_offset; }
    [[nodiscard]] double linear(int variable) const { return m_linear[variable]; }
    [[nodiscard]] double quadratic(int first, int second) const;

    /// In ascending order. Each pair is listed from both of its ends.
    [[nodiscard]] std::span<const Coupling> neighbours(int variable) const
    {
        return {m_couplings.data() + m_rowStart[variable], m_couplings.data() + m_rowStart[variable + 1]};
    }

    /// Calls visit(first, second, coefficient) once a pair, with first < second.
    template <class Visit>
    void forEachPair(const Visit& visit) const
    {
        for (int first = 0; first < size(); ++first) {
            for (const auto& [second, coefficient] : neighbours(first)) {
                if (first < second)
                    visit(first, second, coefficient);
            }
        }
    }

    /// Calls visit(coefficient) for each linear term, and then for each pair.
    template <class Visit>
    void forEachCoefficient(const Visit& visit) const
    {
        for (const double coefficient : m_linear)
            visit(coefficient);
        forEachPair([&](int, int, double coefficient) { visit(coefficient); });
    }

    /// The rules that were expanded into the coefficients. They add nothing to the energy.
    [[nodiscard]] std::span<const ExactlyOne> rules() const { return m_rules; }
    /// True if the model is its rules plus linear terms, so that dE follows from the rules' counts.
    [[nodiscard]] bool pairsComeFromRules() const { return m_pairsComeFromRules; }

    [[nodiscard]] EnergyParts energyParts(StateView state) const;
    [[nodiscard]] double energy(StateView state) const { return energyParts(state).total(); }
    /// a_i + sum_j b_ij x_j: what the variable adds to the energy when it is on.
    [[nodiscard]] double field(StateView state, int variable) const;
    /// dE: the change that flipping the variable would make.
    [[nodiscard]] double flipCost(StateView state, int variable) const;

    bool operator==(const Qubo& other) const;

private:
    friend class Fixing;
    friend class QuboBuilder;

    struct Pairs {
        std::vector<std::size_t> rowStart{0};
        std::vector<Coupling> couplings{};
    };

    void setPairs(std::shared_ptr<const Pairs> pairs);

    double m_offset = 0;
    std::vector<double> m_linear;
    std::shared_ptr<const Pairs> m_pairs; ///< Nearly all of its memory, which copies and like models share.
    std::span<const std::size_t> m_rowStart;
    std::span<const Coupling> m_couplings;
    std::vector<ExactlyOne> m_rules;
    bool m_pairsComeFromRules = true;
};

/// How far apart two sums of the model's terms may be that are equal but for rounding. It leaves out the constant.
[[nodiscard]] double roundingOfSums(const Qubo& model);

/// The sum of the sizes of its linear and quadratic coefficients, and whether all of those are whole numbers.
[[nodiscard]] std::pair<double, bool> magnitudeOf(const Qubo& model);

/// How many quadratic terms the model's rules expand into, before those on one pair are merged.
[[nodiscard]] std::size_t pairTermCount(const Qubo& model);

} // namespace annealscope
