#include "annealscope/sampling/book/book_engine.h"

#include "annealscope/sampling/book/rule_chain.h"

#include <cassert>
#include <random>

namespace annealscope::book {
namespace {

State startState(const Plan& plan, int read, std::mt19937& starts)
{
    if (const State* given = plan.startOf(read))
        return *given;
    State state(plan.model->size());
    for (int draw = 0; draw < std::ssize(state); ++draw)
        state.at(plan.startOrder.empty() ? draw : plan.startOrder.at(draw)) = starts() & 1U;
    return state;
}

std::unique_ptr<BookChain> makeChain(const std::shared_ptr<const RuleLayout>& rules, const Plan& plan, State start,
                                     const ReadOrigin& origin)
{
    if (rules)
        return std::make_unique<RuleChain>(rules, plan, std::move(start), origin);
    return std::make_unique<FieldChain>(plan, std::move(start), origin);
}

/// Fills SweepStatistics one read at a time. It counts how often each bit is on in a byte, since bytes stay in the
/// cache, and moves those counts into the statistics every 255 reads, before a byte can overflow.
class Gatherer {
public:
    Gatherer(SweepStatistics& statistics, std::size_t variables)
        : m_statistics(statistics), m_recent(statistics.rowCount() * variables)
    {
    }

    void addSweep(int sweep, const State& state, double energy, int flips)
    {
        if (!m_statistics.keeps(sweep))
            return;
        const int row = m_statistics.rowOfSweep(sweep);
        assert(m_recent.size() == m_statistics.rowCount() * state.size());
        m_statistics.addEnergies(row, {&energy, 1});
        m_statistics.sums(row).flips += flips;
        std::uint8_t* const recent = m_recent.data() + row * state.size();
        std::ranges::transform(state, std::span(recent, state.size()), recent, std::plus());
    }

    void endRead(bool isLast)
    {
        m_statistics.addReads(1);
        if (++m_recentReads < 255 && !isLast)
            return;
        auto recent = m_recent.cbegin();
        for (int row = 0; row < m_statistics.rowCount(); ++row) {
            for (std::uint32_t& count : m_statistics.onCounts(row))
                count += *recent++;
        }
        std::ranges::fill(m_recent, 0);
        m_recentReads = 0;
    }

private:
    SweepStatistics& m_statistics;
    std::vector<std::uint8_t> m_recent;
    int m_recentReads = 0;
};

} // namespace

ReadOrigin firstOrigin(std::uint32_t seed)
{
    return {seed != 0 ? seed : ~std::uint64_t{0}, 0};
}

std::optional<ReadOrigin> originInAdvance(const Plan& plan, int read)
{
    return read == 0 ? std::optional(firstOrigin(plan.seed)) : std::nullopt;
}

bool sample(const Plan& plan, const ReadSink& sink, const SampleOptions& options)
{
    const auto rules = ruleLayoutOf(plan.model);
    std::optional<Gatherer> gatherer;
    if (options.statistics)
        gatherer.emplace(*options.statistics, plan.model->size());
    std::mt19937 starts(plan.seed);
    ReadOrigin origin = firstOrigin(plan.seed);
    for (int read = 0; read < plan.reads; ++read) {
        const auto chain = makeChain(rules, plan, startState(plan, read, starts), origin);
        const double startEnergy = gatherer ? plan.model->energy(chain->state()) : 0;
        for (int sweep = 0; sweep <= std::ssize(plan.betas); ++sweep) {
            if (options.stop.stop_requested())
                return false;
            const int flips = sweep > 0 ? chain->sweep(plan.betas[sweep - 1], nullptr) : 0;
            if (gatherer)
                gatherer->addSweep(sweep, chain->state(), startEnergy + chain->energyChange(), flips);
        }
        if (gatherer)
            gatherer->endRead(read + 1 == plan.reads);
        sink(chain->state(), origin);
        origin = chain->stream();
    }
    return true;
}

std::unique_ptr<Chain> replay(const Plan& plan, int read, const ReadOrigin& origin)
{
    assert(read >= 0);
    std::mt19937 starts(plan.seed);
    if (!plan.startOf(read))
        starts.discard(static_cast<unsigned long long>(read) * plan.model->size());
    return makeChain(ruleLayoutOf(plan.model), plan, startState(plan, read, starts), origin);
}

} // namespace annealscope::book
