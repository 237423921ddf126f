#pragma once

#include "annealscope/sampling/book/book_chain.h"

namespace annealscope::book {

struct RuleLayout;

/// The layout for RuleChain, or null if the model does not suit it. The model must fit Kernel::RuleTable, and its
/// coefficients must add up without rounding: only then does a dE from the rules' sums equal the peer's to the last
/// bit.
[[nodiscard]] std::shared_ptr<const RuleLayout> ruleLayoutOf(const std::shared_ptr<const Qubo>& model);

/// Gives the same reads as FieldChain, sooner: a flip changes four sums, and verdicts come from a table.
class RuleChain final : public BookChain {
public:
    RuleChain(std::shared_ptr<const RuleLayout> layout, const Plan& plan, State start, const ReadOrigin& origin);

    int sweep(double beta, std::vector<Proposal>* log) override;
    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<RuleChain>(*this); }

private:
    [[nodiscard]] double field(int variable) const;
    void addSteps(int variable, int bitBefore);
    template <bool Hot>
    int tabledSweep(double beta);
    template <bool Hot, bool HasSteps>
    int visit(std::size_t first, std::size_t count, double beta, const std::int64_t* bars, const std::uint64_t* words);

    std::shared_ptr<const RuleLayout> m_layout;
    std::vector<std::int64_t> m_sums; ///< For each rule, its step times its count of bits on.
    /// The flips of the sweep before, which tell whether the next is likely to be hot.
    int m_lastFlips = 0;
};

} // namespace annealscope::book
