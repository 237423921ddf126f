#include "annealscope/run/method_table.h"

#include "annealscope/problem/problem.h"

#include <stdexcept>

namespace annealscope {

// Each is defined in a file of its own, under methods/.
using MethodGetter = const Method&();
MethodGetter annealing, tempering, simulatedQuantumAnnealing, tabuSearch, constrainedSearch, givenReads;

std::span<const Method* const> allMethods()
{
    static const std::array table{&annealing(), &tempering(), &simulatedQuantumAnnealing(), &tabuSearch(),
                                  &constrainedSearch()};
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

void switchMethod(Settings& settings, const std::string& name)
{
    if (settings.method.name == name)
        return;
    const bool hasUsualReads = settings.reads == methodOf(settings).declared.usualReads;
    settings.method = {name};
    if (hasUsualReads && !settings.samples)
        settings.reads = methodOf(settings).declared.usualReads;
}

Settings withConstrainedMethod(Settings settings)
{
    switchMethod(settings, constrainedSearch().declared.choice.name);
    return settings;
}

Settings openingSettings(const Domain& domain)
{
    return domain.takesPenalty() ? withConstrainedMethod(defaultSettings(domain)) : defaultSettings(domain);
}

void requireRoom(const SharedDomain& domain, const Settings& settings)
{
    if (searchesQubo(settings) && !fitsInQubo(domain, settings.formulation))
        throw QuboTooLarge(Encoding(domain, settings.formulation).pairsOfPenalties());
}

Settings fittedTo(const SharedDomain& domain, Settings settings)
{
    if (!searchesQubo(settings) || fitsInQubo(domain, settings.formulation))
        return settings;
    settings.samples.reset();
    return withConstrainedMethod(std::move(settings));
}

Formulation formulationOfRun(const Domain& domain, const Settings& settings)
{
    if (searchesQubo(settings))
        return settings.formulation;
    return {.penalty = domain.hasObjective() ? domain.ruleOfThumb() : 1, .infersGroups = false, .hasPenalties = false};
}

const Method& samplerOf(const Settings& settings)
{
    return settings.samples ? givenReads() : methodOf(settings);
}

} // namespace annealscope
