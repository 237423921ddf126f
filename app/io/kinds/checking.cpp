#include "io/kinds/checking.h"

#include "annealscope/basics/stopping.h"
#include "annealscope/run/exact_check.h"
#include "io/text/json.h"

namespace annealscope {

bool Checking::hasExactCheck(const Problem& problem) const
{
    return canDecide(problem.domain());
}

std::optional<Proof> Checking::prove(const Problem& problem, const std::stop_token& stop,
                                     std::optional<double> timeLimit) const
try {
    const Domain& domain = problem.domain();
    Proof proof{checkProblem(problem, timeLimit, stop)};
    if (!domain.hasObjective()) {
        if (proof.verdict == ExactVerdict::Multiple && proof.areCounted)
            proof.count = static_cast<int>(proof.answers.size());
        proof.answers.resize(std::min<std::size_t>(proof.answers.size(), 2));
    } else if (proof.optimum) {
        proof.optimalState = problem.encoding().completed(domain.encode(proof.answers.front()));
    }
    if (problem.sampledSize() > Enumeration::mostVariables || problem.keepsRowsApart() || proof.ranOutOfTime)
        return proof;

    if (!proof.enumeration)
        proof.enumeration = enumerate(problem.sampled(), stop);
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
} catch (const Stopped&) {
    return std::nullopt;
}

std::vector<Checking::Finding> Checking::explainConflict(const Domain& domain, const Proof& proof) const
{
    if (!proof.conflict)
        return {{"conflict", {}}};
    QStringList names;
    for (const int constraint : *proof.conflict)
        names << QString::fromStdString(domain.constraintName(constraint));
    return {{"conflict", jsonArrayOf(names), names.join(u", ")}};
}

} // namespace annealscope
