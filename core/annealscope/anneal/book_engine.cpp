#include "annealscope/anneal/book_engine.h"

#include <random>

namespace annealscope::book {
namespace {

constexpr double drawRange = 0x1p64;
constexpr double hopeless = 44.36142; // ln 2^64: no draw can accept a flip with beta * dE past this

State startState(const Plan& plan, std::mt19937& starts)
{
    if (plan.start)
        return *plan.start;
    State state(plan.model->size());
    std::ranges::generate(state, [&] { return starts() & 1U; });
    return state;
}

class BookChain final : public Chain {
public:
    BookChain(const Plan& plan, State start, const ReadOrigin& origin)
        : m_model(plan.model), m_acceptance(plan.acceptance), m_order(plan.order), m_stream(origin),
          m_state(std::move(start)), m_fields(m_state.size())
    {
        for (int variable = 0; variable < m_model->size(); ++variable)
            m_fields[variable] = m_model->field(m_state, variable);
    }

    int sweep(double beta, std::vector<Proposal>* log) override
    {
        const int size = m_model->size();
        const double threshold = hopeless / beta;
        int flips = 0;
        for (int visit = 0; visit < size; ++visit) {
            const int variable = m_order == Order::Random ? static_cast<int>(next() % size) : visit;
            const double cost = m_state[variable] ? 0 - m_fields[variable] : m_fields[variable];
            std::optional<double> draw;
            bool accepted = cost < threshold;
            if (accepted && (cost > 0 || m_acceptance == Acceptance::Gibbs)) {
                const auto number = static_cast<double>(next());
                draw = number / drawRange;
                accepted = m_acceptance == Acceptance::Gibbs ? drawRange > number * (1 + std::exp(beta * cost))
                                                             : std::exp(-beta * cost) * drawRange > number;
            }
            if (log)
                log->push_back({variable, cost, acceptanceProbability(m_acceptance, beta, cost), draw, accepted});
            if (accepted) {
                flip(variable);
                ++flips;
            }
        }
        return flips;
    }

    [[nodiscard]] const State& state() const override { return m_state; }
    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<BookChain>(*this); }
    [[nodiscard]] const ReadOrigin& stream() const { return m_stream; }

private:
    std::uint64_t next()
    {
        auto [mixed, kept] = m_stream;
        mixed ^= mixed << 23;
        m_stream = {kept, mixed ^ kept ^ (mixed >> 17) ^ (kept >> 26)};
        return m_stream[0] + m_stream[1];
    }

    void flip(int variable)
    {
        m_state[variable] ^= 1U;
        const double sign = m_state[variable] ? 1 : -1;
        for (const auto& [other, coefficient] : m_model->neighbours(variable))
            m_fields[other] += sign * coefficient;
    }

    std::shared_ptr<const Qubo> m_model;
    Acceptance m_acceptance;
    Order m_order;
    ReadOrigin m_stream;
    State m_state;
    std::vector<double> m_fields;
};

void gather(SweepStatistics* statistics, int sweep, const Qubo& model, const State& state, int flips)
{
    if (!statistics || !statistics->keeps(sweep))
        return;
    const int row = statistics->rowOfSweep(sweep);
    const double energy = model.energy(state);
    SweepStatistics::Sums& sums = statistics->sums(row);
    sums.energy += energy;
    sums.energySquared += energy * energy;
    sums.flips += flips;
    const auto counts = statistics->onCounts(row);
    std::ranges::transform(counts, state, counts.begin(), std::plus());
}

} // namespace

ReadOrigin firstOrigin(std::uint32_t seed)
{
    return {seed != 0 ? seed : ~std::uint64_t{0}, 0};
}

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options)
{
    std::mt19937 starts(plan.seed);
    ReadOrigin origin = firstOrigin(plan.seed);
    for (int read = 0; read < plan.reads; ++read) {
        BookChain chain(plan, startState(plan, starts), origin);
        gather(options.statistics, 0, *plan.model, chain.state(), 0);
        for (int sweep = 1; sweep <= std::ssize(plan.betas); ++sweep) {
            if (options.stop.stop_requested())
                return false;
            const int flips = chain.sweep(plan.betas[sweep - 1], nullptr);
            gather(options.statistics, sweep, *plan.model, chain.state(), flips);
        }
        if (options.statistics)
            options.statistics->addReads(1);
        sink(chain.state(), origin);
        origin = chain.stream();
    }
    return true;
}

std::unique_ptr<Chain> replay(const Plan& plan, int read, const ReadOrigin& origin)
{
    std::mt19937 starts(plan.seed);
    starts.discard(static_cast<unsigned long long>(read) * plan.model->size());
    return std::make_unique<BookChain>(plan, startState(plan, starts), origin);
}

} // namespace annealscope::book
