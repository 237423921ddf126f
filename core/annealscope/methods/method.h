#pragma once

#include "annealscope/methods/anneal/annealing.h"
#include "annealscope/methods/sqa/sqa.h"
#include "annealscope/methods/tabu/tabu.h"
#include "annealscope/methods/tempering/tempering.h"

#include <variant>

namespace annealscope {

/// A method is a struct of its own settings. `chosenFor` fills in those that were left to the model, unless it is
/// stopped. A sweep looks at each variable of `layers` states. The rest mean what they do in engine.h.
template <class Type>
concept IsMethod =
    std::regular<Type> && requires(const Type& method, Engine engine, const Plan& plan, const ReadSink& sink) {
        { Type::choice } -> std::convertible_to<Choice>;
        { Type::parameters() } -> std::same_as<std::vector<Parameter>>;
        { method.layers() } -> std::same_as<int>;
        { method.chosenFor(plan, std::stop_token()) } -> std::same_as<std::optional<Type>>;
        { method.sample(engine, plan, sink, SampleOptions()) } -> std::same_as<bool>;
        { method.originInAdvance(engine, plan, 0) } -> std::same_as<std::optional<ReadOrigin>>;
        { method.replay(engine, plan, 0, ReadOrigin()) } -> std::same_as<std::unique_ptr<Chain>>;
    };

template <IsMethod... Types>
using AnyOf = std::variant<Types...>;

/// The table of methods. The first is the default.
using Method = AnyOf<Annealing, Tempering, SimulatedQuantumAnnealing, TabuSearch>;

[[nodiscard]] inline int layersOf(const Method& method)
{
    return std::visit([](const auto& chosen) { return chosen.layers(); }, method);
}

} // namespace annealscope
