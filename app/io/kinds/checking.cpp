#include "io/kinds/checking.h"

#include <array>

namespace annealscope {

bool Checking::hasExactCheck(const Problem& problem) const
{
    return openBitsOf(problem.domain()) <= Optimum::mostBits;
}

std::optional<Proof> Checking::prove(const Problem& problem, const std::stop_token& stop) const
{
    const Domain& domain = problem.domain();
    const std::optional<Optimum> found = optimumOf(domain, stop);
    if (!found)
        return std::nullopt;
    Proof proof;
    if (!domain.hasObjective()) {
        proof.solutions = found->answers;
        proof.solutions.resize(std::min<std::size_t>(proof.solutions.size(), 2));
        proof.verdict =
            std::array{ExactVerdict::Unsat, ExactVerdict::Unique, ExactVerdict::Multiple}[proof.solutions.size()];
        if (proof.verdict == ExactVerdict::Multiple)
            proof.count = static_cast<int>(found->answers.size());
    } else if (!found->answers.empty()) {
        proof.optimum = found->objective;
        proof.optimalState = problem.encoding().completed(domain.encode(found->answers.front()));
    }
    if (problem.sampledSize() > Enumeration::mostVariables)
        return proof;

    proof.enumeration = found->enumeration ? found->enumeration : enumerate(problem.sampled(), stop);
    if (!proof.enumeration)
        return std::nullopt;
    double least = INFINITY;
    for (const State& lowest : proof.enumeration->optima) {
        State state = problem.fixing().expand(lowest);
        if (const double cost = domain.costOf(state).value_or(INFINITY); cost < least) {
            least = cost;
            proof.lowestFeasible = std::move(state);
        }
    }
    return proof;
}

} // namespace annealscope
