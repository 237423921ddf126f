#pragma once

#include "annealscope/qubo/qubo.h"

#include <array>
#include <functional>
#include <memory>
#include <optional>

namespace annealscope {

class Problem;
class Survey;

enum class Engine : std::uint8_t { Book, Fast };
enum class Acceptance : std::uint8_t { Metropolis, Gibbs };
enum class Order : std::uint8_t { Sequential, Random };

/// All that an engine is told. It knows nothing of Sudoku.
struct Plan {
    std::shared_ptr<const Qubo> model;
    std::vector<double> betas; ///< One a sweep.
    std::uint32_t seed = 0;
    int reads = 1;
    Acceptance acceptance = Acceptance::Metropolis;
    Order order = Order::Sequential;
    std::optional<State> start{};                       ///< Where every read starts, instead of at random.
    std::shared_ptr<const std::vector<State>> starts{}; ///< Or where each one does. There are as many as reads.
    std::shared_ptr<const Survey> survey{};             ///< Of the model, if one is to be shared.
    /// The variables in the order in which the book engine draws their start bits. Empty for their own.
    std::vector<int> startOrder{};
    /// For a method that keeps the rows apart, and so needs more than the model. Otherwise it is null.
    std::shared_ptr<const Problem> problem{};

    /// Null for a random start.
    [[nodiscard]] const State* startOf(int read) const
    {
        return starts && read < std::ssize(*starts) ? &(*starts)[read] : start ? &*start : nullptr;
    }
};

/// What a replay needs beside the plan and the read's number. The book engine keeps here the
/// place that its one random stream had reached; the fast engine needs nothing.
using ReadOrigin = std::array<std::uint64_t, 2>;

/// Takes each read's final state. It is called in read order and never from two threads at once.
using ReadSink = std::function<void(StateView state, const ReadOrigin& origin)>;

} // namespace annealscope
