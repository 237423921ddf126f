#include "annealscope/run/method_table.h"

#include <stdexcept>

namespace annealscope {

// Each is defined in a file of its own, under methods/.
using MethodGetter = const Method&();
MethodGetter annealing, tempering, simulatedQuantumAnnealing, tabuSearch, givenReads;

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
