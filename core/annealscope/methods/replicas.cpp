#include "annealscope/methods/replicas.h"

#include <array>
#include <string>

namespace annealscope {
namespace {

constexpr int usualReplicas = 8;

std::array<std::string, mostReplicas> numbered(const std::string& stem)
{
    std::array<std::string, mostReplicas> names;
    for (int index = 0; index < mostReplicas; ++index)
        names[index] = stem + std::to_string(index + 1);
    return names;
}

} // namespace

Parameter replicasParameter()
{
    return {.name = "replicas",
            .title = translatable("Parameter", "Replicas"),
            .help =
                translatable("Parameter", "The states of one read: the rungs of the ladder, or the Trotter slices."),
            .field = Accessor::ofMethod("replicas", Accessor::Type::Whole, usualReplicas),
            .limit = {2, mostReplicas},
            .scanRange = [](const ModelScales&) { return std::pair(2.0, 22.0); }};
}

int replicasIn(const MethodChoice& own)
{
    return static_cast<int>(own["replicas"].value_or(usualReplicas));
}

Parameter chosenParameter(const char* name, const char* title, const char* help, double least)
{
    return {.name = name,
            .title = title,
            .help = help,
            .field = Accessor::ofMethod(name, Accessor::Type::OptionalReal),
            .limit = {least, 1e290},
            .isChosenIfUnset = true};
}

std::optional<Activity> activityOf(const Plan& plan, const std::stop_token& stop)
{
    const auto survey =
        plan.survey ? plan.survey : std::make_shared<const Survey>(plan.model, defaultBetaRange(*plan.model));
    const Activity* activity = survey->activity(stop);
    return activity ? std::optional(*activity) : std::nullopt;
}

Plan layerPlan(const Plan& plan, double coldest)
{
    return {.model = plan.model,
            .betas = {coldest},
            .seed = plan.seed,
            .reads = plan.reads,
            .start = plan.start,
            .starts = plan.starts};
}

std::string_view energyChannel(int layer)
{
    static const auto names = numbered("energy_");
    return names.at(layer);
}

std::string_view rungChannel(int origin)
{
    static const auto names = numbered("rung_");
    return names.at(origin);
}

} // namespace annealscope
