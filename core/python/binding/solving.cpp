#include "solving.h"

#include <annealscope/run/exact_check.h>
#include <annealscope/search/search.h>

namespace annealscope::python {

Found searchFor(const Model& model, const Request& request, double timeLimit, int threads, const Control& control)
{
    Settings base = request.settings;
    base.formulation.infersGroups = false;
    const Run run = search(model.domain(), base, {timeLimit, threads, control.stop.get_token()});
    const State& best = run.tally.bestFeasible() ? run.tally.bestFeasible()->state : run.tally.bestState();
    return {Request(run.settings), run.tally.foremostRead(), model.domain()->decode(best),
            run.problem->fullEnergy(best)};
}

Checked check(const Model& model, std::optional<double> timeLimit, const Control& control)
{
    require(canDecide(*model.domain()), "with no constraints, the exact check takes at most 30 bits");
    const std::stop_token stop = control.stop.get_token();
    const Decision found =
        checkProblem(*problemToRun(model.domain(), withConstrainedMethod({}), stop), timeLimit, stop);
    return {found.isFeasible, found.optimum, found.bound, found.conflict,
            found.answers.empty() ? std::nullopt : std::optional(found.answers.front())};
}

} // namespace annealscope::python
