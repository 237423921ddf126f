#include "annealscope/run/exact_check.h"

#include "annealscope/basics/deadline.h"
#include "annealscope/run/diagnosis.h"

namespace annealscope {

Decision checkProblem(const Problem& problem, std::optional<double> timeLimit, const std::stop_token& stop)
{
    const auto suggest = [&](const std::stop_token& outer) {
        const Settings brief = referenceSettings();
        const Deadline share(timeLimit.value_or(DecisionOptions::usualSeconds) / 3, outer);
        const Run run = solve(std::make_shared<const Problem>(
                                  problem.source(), formulationOfRun(problem.domain(), brief), stop, &problem),
                              brief, {.stop = share.token()});
        return run.tally.bestFeasible() ? run.tally.bestFeasible()->state : State();
    };
    return decide(problem.domain(), {timeLimit, stop, suggest});
}

} // namespace annealscope
