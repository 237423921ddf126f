// Tabu search (Glover, ORSA Journal on Computing 1, 1989), with single flips.
//
// Each move takes the cheapest flip, even if it goes uphill. The flipped bit then rests for `tenure` moves, so that the
// search cannot walk straight back. A resting bit may still flip if that beats the best energy so far. Ties are drawn
// by lot.
//
// A read keeps every bit's dE in an array, so a move is one scan of that array and an update along the bit's pairs.
// Sampling and replay run the same code.

#include "annealscope/methods/method.h"
#include "annealscope/methods/replicas.h"
#include "annealscope/sampling/fast/draws.h"
#include "annealscope/sampling/fast/fast_engine.h"

#include <utility>

namespace annealscope {
namespace {

/// Both the read and its replay.
class TabuChain final : public Chain {
public:
    TabuChain(const Plan& plan, int read, int tenure)
        : m_model(plan.model), m_choices(fast::Draws(plan.seed).choices(read)), m_tenure(tenure),
          m_state(m_model->size()), m_costs(m_state.size()), m_freeFrom(m_state.size())
    {
        const State* start = plan.startOf(read);
        for (int variable = 0; variable < m_model->size(); ++variable)
            m_state[variable] = start ? (*start)[variable] : fast::Draws(plan.seed).startBits(read, variable) & 1U;
        for (int variable = 0; variable < m_model->size(); ++variable) {
            m_costs[variable] = m_model->flipCost(m_state, variable);
            m_rounding += 1e-13 * std::abs(m_costs[variable]);
        }
        m_best = m_state;
    }

    int sweep(double /*beta*/, std::vector<Proposal>* log) override
    {
        if (m_state.empty())
            return 0;
        findCheapest();
        const int variable =
            m_cheapest[static_cast<std::size_t>(m_choices.at(m_moves) * static_cast<double>(m_cheapest.size()))];
        m_move = {variable, m_costs[variable] + 0.0};
        m_wasResting = m_freeFrom[variable] > m_moves;
        if (log) {
            log->push_back({variable, m_move->cost, 1, {}, true});
            noteBarred();
        }
        flip(variable);
        m_freeFrom[variable] = ++m_moves + m_tenure;
        if (m_aboveBest < -m_rounding) {
            m_best = m_state;
            m_aboveBest = 0;
        }
        return 1;
    }

    [[nodiscard]] const State& state() const override { return m_state; }
    [[nodiscard]] const State& outcome() const override { return m_best; }
    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<TabuChain>(*this); }
    [[nodiscard]] std::vector<StateView> layers() const override { return {m_state, m_best}; }
    [[nodiscard]] int visitsPerSweep() const override { return m_state.empty() ? 0 : 1; }
    [[nodiscard]] std::vector<Channel> channels() const override { return {{"best", m_model->energy(m_best)}}; }

    /// It knows what was barred only after a sweep that was logged.
    [[nodiscard]] Insight insight() const override
    {
        TabuInsight seen{m_tenure, {}, m_move, static_cast<int>(m_cheapest.size()), m_wasResting, m_barred};
        for (const int free : m_freeFrom)
            seen.rests.push_back(std::max(free - m_moves, 0));
        return seen;
    }

private:
    void findCheapest()
    {
        double lowest = INFINITY;
        for (int variable = 0; const double cost : m_costs) {
            if (cost <= lowest && (m_freeFrom[variable] <= m_moves || m_aboveBest + cost < -m_rounding)) [[unlikely]] {
                if (cost < std::exchange(lowest, cost))
                    m_cheapest.clear();
                m_cheapest.push_back(variable);
            }
            ++variable;
        }
    }

    void noteBarred()
    {
        const auto cheapest = std::ranges::min_element(m_costs);
        m_barred.reset();
        if (*cheapest < m_move->cost)
            m_barred = {static_cast<int>(cheapest - m_costs.begin()), *cheapest + 0.0};
    }

    void flip(int variable)
    {
        m_aboveBest += m_costs[variable];
        m_costs[variable] = -m_costs[variable];
        const int bit = m_state[variable] ^= 1U;
        for (const auto& [other, coefficient] : m_model->neighbours(variable))
            m_costs[other] += (2 * (m_state[other] ^ bit) - 1) * coefficient;
    }

    std::shared_ptr<const Qubo> m_model;
    fast::Draws::Choices m_choices;
    int m_tenure;
    int m_moves = 0;
    State m_state;
    State m_best;
    std::vector<double> m_costs;
    std::vector<int> m_freeFrom; ///< The move at which each variable may be flipped again.
    std::vector<int> m_cheapest;
    double m_aboveBest = 0;
    double m_rounding = 0; ///< Coming back to the best state must not pass for beating it.
    std::optional<TabuInsight::Move> m_move;
    std::optional<TabuInsight::Move> m_barred;
    bool m_wasResting = false;
};

class TabuBatch final : public fast::Batch {
public:
    TabuBatch(const Plan& plan, int tenure) : m_plan(plan), m_tenure(tenure) {}

    [[nodiscard]] int width() const override { return 1; }
    void start(int firstRead) override
    {
        m_chain.emplace(m_plan, firstRead, m_tenure);
        m_flips = 0;
    }
    void sweep(double beta) override { m_flips = m_chain->sweep(beta, nullptr); }
    void gather(SweepStatistics& statistics, int row) override
    {
        statistics.addState(row, m_chain->state(), m_plan.model->energy(m_chain->state()), m_flips);
    }
    [[nodiscard]] fast::BatchStates states() const override
    {
        return {.reads = 1, .bits = {m_chain->outcome().begin(), m_chain->outcome().end()}};
    }

private:
    const Plan& m_plan;
    int m_tenure;
    std::optional<TabuChain> m_chain;
    int m_flips = 0;
};

class TabuSearch final : public Method {
public:
    TabuSearch()
        : Method(
              {.choice = {"tabu", translatable("Parameter", "Tabu search")},
               .account = translatable(
                   "Parameter",
                   "It has no temperature. Each move takes the cheapest flip, even uphill, and that bit then rests.")})
    {
    }

    [[nodiscard]] std::vector<Parameter> parameters() const override
    {
        return {{.name = "tenure",
                 .title = translatable("Parameter", "Tenure"),
                 .help = translatable(
                     "Parameter",
                     "The moves for which a flipped bit rests. It is chosen from how many bits a frozen state has on."),
                 .field = Accessor::ofMethod("tenure", Accessor::Type::OptionalWhole),
                 .limit = {0, 1'000'000},
                 .isChosenIfUnset = true,
                 .scanRange = [](const ModelScales& model) {
                     return std::pair<double, double>(
                         1, std::clamp(model.variables / 10, std::min(11, model.variables), 1'000'000));
                 }}};
    }

    [[nodiscard]] std::optional<MethodChoice> chosenFor(const MethodChoice& own, const Plan& plan,
                                                        const std::stop_token& stop) const override
    {
        const int size = plan.model->size();
        // One bit at least must always be free to move.
        if (const std::optional<double> tenure = own["tenure"])
            return MethodChoice{own.name, {{"tenure", std::min<double>(*tenure, std::max(size - 1, 0))}}};
        const std::optional<Activity> activity = activityOf(plan, stop);
        if (!activity)
            return std::nullopt;
        return MethodChoice{
            own.name, {{"tenure", std::min<double>(size >> 1, std::max(5.0, std::round(activity->minority / 9)))}}};
    }

    bool sample(const Settings& settings, const Plan& plan, const ReadSink& sink,
                const SampleOptions& options) const override
    {
        checkPlan(plan);
        const std::optional<MethodChoice> chosen = chosenFor(settings.method, plan, options.stop);
        return chosen
               && fast::sampleBatches(
                   plan, [&] { return std::make_unique<TabuBatch>(plan, tenureIn(*chosen)); }, sink, options);
    }

    [[nodiscard]] std::unique_ptr<Chain> replay(const Settings& settings, const Plan& plan, int read,
                                                const ReadOrigin& /*origin*/) const override
    {
        checkPlan(plan);
        return std::make_unique<TabuChain>(plan, read, tenureIn(*chosenFor(settings.method, plan, {})));
    }

private:
    static int tenureIn(const MethodChoice& chosen) { return static_cast<int>(chosen["tenure"].value()); }
};

} // namespace

/// Tabu search. A sweep is one move, and a read ends with the best state that it has seen.
const Method& tabuSearch()
{
    static const TabuSearch method;
    return method;
}

} // namespace annealscope
