#include "annealscope/sampling/sample_options.h"

#include <algorithm>
#include <stdexcept>
#include <thread>

namespace annealscope {

void checkPlan(const Plan& plan)
{
    const auto misfits = [&](const State& state) { return std::ssize(state) != plan.model->size(); };
    if (!plan.model || (plan.start && misfits(*plan.start))
        || (plan.starts && (std::ssize(*plan.starts) < plan.reads || std::ranges::any_of(*plan.starts, misfits))))
        throw std::invalid_argument("the plan has no model, or a start state of another size");
}

int threadsToUse(int requested)
{
    return requested > 0 ? requested : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace annealscope
