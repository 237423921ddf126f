#include "annealscope/run/method_table.h"

#include "annealscope/methods/anneal/annealing.h"
#include "annealscope/methods/given_reads.h"
#include "annealscope/methods/sqa/sqa.h"
#include "annealscope/methods/tabu/tabu.h"
#include "annealscope/methods/tempering/tempering.h"

#include <stdexcept>

namespace annealscope {

std::span<const Method* const> allMethods()
{
    static const std::array table{&annealing(), &tempering(), &simulatedQuantumAnnealing(), &tabuSearch()};
    return table;
}

const Method& methodOf(const Settings& settings)
{
    for (const Method* method : allMethods()) {
        if (settings.method.name == method->declared.choice.name)
            return *method;
    }
    throw std::invalid_argument("there is no method " + settings.method.name);
}

const Method& samplerOf(const Settings& settings)
{
    return settings.samples ? givenReads() : methodOf(settings);
}

} // namespace annealscope
