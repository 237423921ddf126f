#include "annealscope/settings/parameter.h"

namespace annealscope {
namespace {

/// A value at its default is left out of the map, so that equal settings compare equal.
template <class MapOf>
Accessor entryOf(MapOf mapOf, const std::string& key, Accessor::Type type, std::optional<double> usual)
{
    return {type,
            [=](const Settings& settings) {
                const auto found = mapOf(settings).find(key);
                return found != mapOf(settings).end() ? found->second : usual;
            },
            [=](Settings& settings, std::optional<double> value) {
                if (value && value != usual)
                    mapOf(settings)[key] = *value;
                else
                    mapOf(settings).erase(key);
            }};
}

} // namespace

Accessor Accessor::ofMethod(const std::string& name, Type type, std::optional<double> usual)
{
    Accessor accessor = entryOf([](auto& settings) -> auto& { return settings.method.values; }, name, type, usual);
    accessor.isOfMethod = true;
    return accessor;
}

bool Parameter::appliesTo(const Domain& domain, const Settings& settings) const
{
    if ((!method.empty() && method != settings.method.name) || (needs && !needs(domain)))
        return false;
    // Another sampler's reads can only be judged, so all that counts is what shapes the model or the verdict.
    if (settings.samples)
        return needs && method.empty(); // only those settings have a `needs` and no method
    return !isInEffect || isInEffect(settings);
}

Parameter weightParameter(const std::string& family, std::optional<double> usual)
{
    return {.name = family + "-weight",
            .title = translatable("Parameter", "Weight"),
            .help = translatable("Parameter", "Each of this family's penalties is multiplied by it."),
            .field = entryOf([](auto& settings) -> auto& { return settings.formulation.weights; }, family,
                             usual ? Accessor::Type::Real : Accessor::Type::OptionalReal, usual),
            .limit = usual ? limits::weight : limits::penalty,
            .place = Parameter::Place::ModelPage,
            .noun = translatable("Parameter", "Each weight"),
            .family = family};
}

} // namespace annealscope
