#pragma once

#include "annealscope/qubo/qubo.h"
#include "annealscope/sampling/fast/narrowing.h"

#include <memory>
#include <mutex>

namespace annealscope::fast {

enum class Kernel : std::uint8_t {
    RuleTable,    ///< Rules whose weights are small multiples of a unit: probabilities are looked up.
    RuleProduct,  ///< Rules of one weight, and one a variable of any other: probabilities are two look-ups.
    RuleWeighted, ///< Rules of any weights.
    Pairs8,       ///< Any pairs that are multiples of a unit, if every level spans less than 2^8.
    Pairs16,      ///< The same, less than 2^16.
    Pairs32,      ///< Whole numbers, if every level spans less than 2^24.
    PairsReal     ///< Anything else.
};

/// A variable that is on adds `step` to the level of another variable, or of a rule's other members.
struct Link {
    int target = 0;
    double step = 0;
};

/// The variables that have one linear term, and so can share a table by level.
struct TableGroup {
    std::vector<int> variables;
    int topLevel = 0;
};

/// Of Kernel::RuleProduct. A group's levels count only the common links.
struct TwoSteps {
    double common = 0;
    double odd = 0;
    int topOdd = 0; ///< The most other members that a rule of the odd weight has.
};

/// A QUBO in the form field = linear + unit * level, with the narrowest kernel whose lanes hold
/// every level that it can reach. Steps are whole numbers, except for RuleProduct, RuleWeighted and PairsReal.
class LaneModel {
public:
    static constexpr int tableLinks = 4;      ///< RuleTable makes up the number with rules of one member.
    static constexpr int maxTableLevel = 127; ///< A rule's row then holds at most twice this.

    explicit LaneModel(std::shared_ptr<const Qubo> model);

    [[nodiscard]] const Qubo& qubo() const { return *m_qubo; }
    [[nodiscard]] int size() const { return m_qubo->size(); }
    [[nodiscard]] Kernel kernel() const { return m_kernel; }
    /// If so links lead to rules, else to variables.
    [[nodiscard]] bool countsRules() const { return m_kernel <= Kernel::RuleWeighted; }
    [[nodiscard]] int targetCount() const { return m_targetCount; }
    [[nodiscard]] std::span<const Link> links(int variable) const
    {
        return {m_links.data() + m_linkStart[variable], m_links.data() + m_linkStart[variable + 1]};
    }

    /// Empty unless the kernel is RuleTable or RuleProduct.
    [[nodiscard]] std::span<const TableGroup> groups() const { return m_groups; }

    [[nodiscard]] const TwoSteps& twoSteps() const { return m_twoSteps; }
    [[nodiscard]] double unit() const { return m_unit; }
    [[nodiscard]] double field(int variable, double level) const { return m_qubo->linear(variable) + m_unit * level; }

    /// What every link adds to a field is a multiple of this. It is 0 if there is no such number.
    [[nodiscard]] double grain() const { return m_grain; }
    /// The members of a rule that links lead to.
    [[nodiscard]] int ruleSize(int target) const { return target < std::ssize(m_ruleSizes) ? m_ruleSizes[target] : 1; }
    /// Made when it is first wanted, as a replay has no use for it.
    [[nodiscard]] const std::optional<Narrowing>& narrowing() const;

    /// Unless it counts rules: the level, summed afresh from `isOn(other)`.
    template <class IsOn>
    [[nodiscard]] double levelAmong(int variable, const IsOn& isOn) const
    {
        double level = 0;
        for (const auto& [other, step] : links(variable))
            level += step * static_cast<double>(isOn(other));
        return level;
    }

private:
    /// With a unit, it changes nothing unless the rules fit the table kernel in that unit.
    void linkRules(std::span<const ExactlyOne> rules, std::optional<double> onlyUnit = {});
    void linkPairs();
    void countInUnitsOf(double unit);

    std::shared_ptr<const Qubo> m_qubo;
    Kernel m_kernel = Kernel::PairsReal;
    double m_unit = 1;
    double m_grain = 0;
    std::vector<int> m_ruleSizes;
    mutable std::once_flag m_narrowingIsMade;
    mutable std::optional<Narrowing> m_narrowing;
    int m_targetCount = 0;
    std::vector<std::size_t> m_linkStart{0};
    std::vector<Link> m_links;
    std::vector<TableGroup> m_groups;
    TwoSteps m_twoSteps;
};

} // namespace annealscope::fast
