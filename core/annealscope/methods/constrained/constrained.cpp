// Annealing that knows the constraints. It does not anneal the QUBO.
//
// To get from one valid answer to the next by single flips, a read has to climb over a penalty. This method keeps the
// rows apart instead. Its state is the problem's own integers, with no slack bits, and its energy is the objective plus
// a charge for each broken row: the row's own weight times its violation.
//
// - A move steps one variable, and then more, each chosen to mend a row that the move has made worse. The best
// beginning
//   of that chain is accepted or refused as a whole, by Metropolis's rule. Swaps within an exactly-one row, or across a
//   cardinality, come about in this way (mover.cpp).
// - Where rows do nothing but make a square of bits a permutation, moves go from one permutation to the next. If the
//   objective only links neighbouring places, they reverse or shift a run of places (permutation.cpp).
// - A broken row's weight grows, and that of a row which holds shrinks. So a read keeps crossing the edge of the
// feasible
//   states, which is where the good answers lie (walk.cpp).
// - A read cools in cycles that double in length, and ends with the best state that it has seen. No cycle depends on
//   how many follow, so a longer read is the same read carried on (constrained_chain.cpp).
//
// All reads share a Layout of the rows, by row and by column. Each has a Ledger of its row sums and fields, so a step
// costs as much as its variable has terms, however large the model is. Sampling and replay run the same code.
//
// Its relatives: Morris's breakout weights (1993), Glover's ejection chains (1996), and Luteberget and Sartor's
// Feasibility Jump (2023).

#include "annealscope/methods/constrained/constrained_chain.h"
#include "annealscope/methods/method.h"
#include "annealscope/sampling/fast/fast_engine.h"

namespace annealscope {
namespace {

using constrained::ConstrainedChain;
using constrained::Ground;

ConstrainedChain chainOfRead(std::shared_ptr<const Ground> ground, const Plan& plan, int read)
{
    return {std::move(ground), constrained::keyOfRead(plan.seed, read), plan.startOf(read),
            static_cast<int>(plan.betas.size())};
}

class ConstrainedBatch final : public fast::Batch {
public:
    ConstrainedBatch(std::shared_ptr<const Ground> ground, const Plan& plan) : m_ground(std::move(ground)), m_plan(plan)
    {
    }

    [[nodiscard]] int width() const override { return 1; }
    void start(int firstRead) override
    {
        m_chain.emplace(chainOfRead(m_ground, m_plan, firstRead));
        m_accepted = 0;
    }
    void sweep(double beta) override { m_accepted = m_chain->sweep(beta, nullptr); }
    void gather(SweepStatistics& statistics, int row) override
    {
        // The statistics take a sweep to visit each bit once.
        const double share = static_cast<double>(m_accepted) / m_ground->movesPerSweep;
        statistics.addState(row, m_chain->state(), m_chain->energy(), static_cast<int>(share * m_plan.model->size()));
    }
    [[nodiscard]] fast::BatchStates states() const override
    {
        return {.reads = 1, .bits = {m_chain->outcome().begin(), m_chain->outcome().end()}};
    }

private:
    std::shared_ptr<const Ground> m_ground;
    const Plan& m_plan;
    std::optional<ConstrainedChain> m_chain;
    int m_accepted = 0;
};

class ConstrainedSearch final : public Method {
public:
    ConstrainedSearch()
        : Method({.choice = {"constrained", translatable("Parameter", "Constrained search")},
                  .account = translatable(
                      "Parameter", "It does not anneal the QUBO. A move is a chain of flips that mends the rules it "
                                   "breaks, and each rule has a weight that rises while it is broken."),
                  .control = Control::Weights,
                  .searchesQubo = false,
                  .usualReads = 16})
    {
    }

    [[nodiscard]] std::vector<Parameter> parameters() const override
    {
        return {
            {.name = "moves",
             .title = translatable("Parameter", "Moves in a sweep"),
             .help = translatable("Parameter", "The moves in one sweep of the constrained search. It is chosen so that "
                                               "a sweep takes about as long in any model."),
             .field = Accessor::ofMethod("moves", Accessor::Type::OptionalWhole),
             .limit = {1, 100'000},
             .place = Parameter::Place::Rare,
             .isChosenIfUnset = true,
             .scanRange = [](const ModelScales& /*model*/) { return std::pair(1.0, 101.0); }}};
    }

    [[nodiscard]] double proposalsPerSweep(const MethodChoice& chosen, int /*bits*/) const override
    {
        return chosen["moves"].value_or(0);
    }

    [[nodiscard]] std::optional<MethodChoice> chosenFor(const MethodChoice& own, const Plan& plan,
                                                        const std::stop_token& /*stop*/) const override
    {
        return own["moves"] || !plan.problem
                   ? own
                   : MethodChoice{own.name, {{"moves", Ground::of(plan, own)->movesPerSweep}}};
    }

    bool sample(const Settings& settings, const Plan& plan, const ReadSink& sink,
                const SampleOptions& options) const override
    {
        checkPlan(plan);
        const auto ground = Ground::of(plan, settings.method);
        return fast::sampleBatches(
            plan, [&] { return std::make_unique<ConstrainedBatch>(ground, plan); }, sink, options);
    }

    [[nodiscard]] std::unique_ptr<Chain> replay(const Settings& settings, const Plan& plan, int read,
                                                const ReadOrigin& /*origin*/) const override
    {
        checkPlan(plan);
        return std::make_unique<ConstrainedChain>(chainOfRead(Ground::of(plan, settings.method), plan, read));
    }
};

} // namespace

/// A sweep is a number of moves, and a read ends with the best feasible state that it has seen, or else the least
/// broken.
const Method& constrainedSearch()
{
    static const ConstrainedSearch method;
    return method;
}

} // namespace annealscope
