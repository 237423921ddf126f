#pragma once

#include "annealscope/qubo/qubo.h"
#include "annealscope/sampling/fast/narrowing.h"

#include <memory>
#include <mutex>

// A QUBO in the form that the kernels read.
//
// A variable's field is the change of energy if it turns on. It is written as linear + unit * level, where the level is
// a sum over the other variables that are on. If the coefficients are multiples of a unit, levels are small whole
// numbers, which fit narrow lanes and never round.
//
// A level is kept in one of two ways. In general each variable has a link to each neighbour, and a flip adds the link's
// step to the neighbour's level. But an exactly-one rule of weight w couples every two of its members by 2w. So if all
// pairs come from rules, a variable has a link to each of its rules, and a read only counts each rule's members that
// are on. A flip in a Sudoku then changes four counts.
//
// The links of all variables lie in one array, and m_linkStart says where each variable's begin.

namespace annealscope::fast {

/// The forms that a model can take, the most special first. batch.cpp chooses the code that runs each.
enum class Kernel : std::uint8_t {
    RuleTable,    ///< Rules whose weights are small multiples of a unit: probabilities are looked up.
    RuleProduct,  ///< Rules of one weight, plus at most one of a second weight for each variable.
    RuleWeighted, ///< Rules of any weights.
    Pairs8,       ///< Pairs that are multiples of a unit, if each level's range is less than 2^8.
    Pairs16,      ///< The same, with ranges of less than 2^16.
    Pairs32,      ///< Pairs that are whole numbers, with ranges of less than 2^24.
    PairsReal     ///< Anything else.
};

/// A variable that is on adds `step` to the level of the variable `target` or, in a model that counts rules, to the
/// levels of the other members of the rule `target`.
struct Link {
    int target = 0;
    double step = 0;
};

/// The variables that have the same linear term. Their fields depend on the level alone, so they share a table.
struct TableGroup {
    std::vector<int> variables;
    /// The highest level that any of them can reach.
    int topLevel = 0;
};

/// The two steps of Kernel::RuleProduct. A variable has up to three rules of the common step, and one of the odd step,
/// which is the odd one out. A TableGroup's levels count only the common rules.
struct TwoSteps {
    double common = 0;
    double odd = 0;
    int topOdd = 0; ///< The most other members that a rule of the odd weight has.
};

/// A QUBO as links, in the first form of Kernel that it fits. Steps are whole numbers of the unit, except for
/// RuleProduct, RuleWeighted and PairsReal, whose unit is 1.
class LaneModel {
public:
    static constexpr int tableLinks = 4; ///< The links of each variable under RuleTable and RuleProduct.
    /// The highest level under RuleTable. A rule's sum, with the variable's own step in it, then still fits a byte.
    static constexpr int maxTableLevel = 127;

    explicit LaneModel(std::shared_ptr<const Qubo> model);

    [[nodiscard]] const Qubo& qubo() const { return *m_qubo; }
    [[nodiscard]] int size() const { return m_qubo->size(); }
    [[nodiscard]] Kernel kernel() const { return m_kernel; }
    /// True if links lead to rules, and false if they lead to variables.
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

    /// A number of which every link's share of a field is a multiple, or 0 if none was found.
    [[nodiscard]] double grain() const { return m_grain; }
    /// The number of members of the rule `target`. A rule that only makes up the four links has one.
    [[nodiscard]] int ruleSize(int target) const { return target < std::ssize(m_ruleSizes) ? m_ruleSizes[target] : 1; }
    /// The model rounded to 16 bits, if it can be. It is made on first use, since a replay does not need it.
    [[nodiscard]] const std::optional<Narrowing>& narrowing() const;

    /// The variable's level, summed afresh from `isOn(other)`. Only for a model that does not count rules.
    template <class IsOn>
    [[nodiscard]] double levelAmong(int variable, const IsOn& isOn) const
    {
        double level = 0;
        for (const auto& [other, step] : links(variable))
            level += step * static_cast<double>(isOn(other));
        return level;
    }

private:
    /// Links the variables to these rules. If `onlyUnit` is given and the rules do not fit the table kernel in that
    /// unit, it leaves the model as it was.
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
