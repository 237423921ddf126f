#pragma once

#include "annealscope/methods/anneal/annealing.h"

#include <variant>

namespace annealscope {

/// A method is a struct of its own settings. The three functions mean what they do in engine.h.
template <class Type>
concept IsMethod =
    std::regular<Type> && requires(const Type& method, Engine engine, const Plan& plan, const ReadSink& sink) {
        { Type::choice } -> std::convertible_to<Choice>;
        { Type::parameters() } -> std::same_as<std::vector<Parameter>>;
        { method.sample(engine, plan, sink, SampleOptions()) } -> std::same_as<bool>;
        { method.originInAdvance(engine, plan, 0) } -> std::same_as<std::optional<ReadOrigin>>;
        { method.replay(engine, plan, 0, ReadOrigin()) } -> std::same_as<std::unique_ptr<Chain>>;
    };

template <IsMethod... Types>
using AnyOf = std::variant<Types...>;

/// The table of methods. The first is the default.
using Method = AnyOf<Annealing>;

} // namespace annealscope
