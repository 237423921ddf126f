#pragma once

#include "annealscope/methods/method.h"

namespace annealscope {

/// The table of methods. The first is the default.
[[nodiscard]] std::span<const Method* const> allMethods();

/// Throws std::invalid_argument if there is none of that name.
[[nodiscard]] const Method& methodOf(const Settings& settings);
/// What makes the reads: the method, or a stand-in that hands over another sampler's.
[[nodiscard]] const Method& samplerOf(const Settings& settings);

/// If the reads were the usual number for the method before, they become that of this one.
void switchMethod(Settings& settings, const std::string& name);
[[nodiscard]] Settings withConstrainedMethod(Settings settings);
/// Those that a user's own problem is opened with: defaultSettings(), but the constrained method where the problem's
/// constraints would need a penalty.
[[nodiscard]] Settings openingSettings(const Domain& domain);

[[nodiscard]] inline bool searchesQubo(const Settings& settings)
{
    return samplerOf(settings).declared.searchesQubo;
}
/// Throws QuboTooLarge if the settings search a QUBO that the problem has no room for.
void requireRoom(const SharedDomain& domain, const Settings& settings);
/// Settings that come from another problem: with the constrained method, if this one has no room for their QUBO.
[[nodiscard]] Settings fittedTo(const SharedDomain& domain, Settings settings);
/// That of the problem which a run samples: the settings' own, or one with no penalties.
[[nodiscard]] Formulation formulationOfRun(const Domain& domain, const Settings& settings);

[[nodiscard]] inline int layersOf(const Settings& settings)
{
    return methodOf(settings).layers(settings.method);
}

/// False if the reads go by a method's own controls, or are another sampler's.
[[nodiscard]] inline bool followsSchedule(const Settings& settings)
{
    return samplerOf(settings).declared.followsSchedule;
}

} // namespace annealscope
