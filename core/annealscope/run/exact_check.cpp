#include "annealscope/run/exact_check.h"

#include "annealscope/basics/deadline.h"
#include "annealscope/basics/stopping.h"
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

Verification verifyModel(const SharedDomain& model, const SharedDomain& reference, double timeLimit,
                         const std::stop_token& stop)
{
    const auto sample = [](const SharedDomain& domain, const std::stop_token& share) {
        Settings brief = domain->hasConstraints() ? referenceSettings() : withFastEngine({});
        brief.reads = domain->hasConstraints() ? brief.reads : 128;
        std::vector<State> states;
        try {
            const Run run = prepareRun(problemToRun(domain, brief, share), brief);
            const ReadSink keep = [&](StateView state, const ReadOrigin&) {
                states.push_back(run.problem->fixing().expand(State(state.begin(), state.end())));
            };
            samplerOf(brief).sample(brief, *run.plan, keep, {.stop = share});
        } catch (const Stopped&) {
            states.clear();
        }
        return states;
    };
    return verify(model, reference, {timeLimit, stop, sample});
}

} // namespace annealscope
