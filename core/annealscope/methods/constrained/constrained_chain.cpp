#include "annealscope/methods/constrained/constrained_chain.h"

#include "annealscope/methods/constrained/narrator.h"
#include "annealscope/problem/settling.h"

namespace annealscope::constrained {
namespace {

/// With each variable bounded by the bits that the givens or the rows settle.
Layout layoutOf(const Problem& problem)
{
    const Domain::Statement& statement = problem.domain().statement;
    const SettledBits settled = settle(statement.constraints, statement.variables).bits;
    State lowest = problem.fixing().expand(State(problem.sampledSize(), 0));
    State highest = problem.fixing().expand(State(problem.sampledSize(), 1));
    for (int bit = 0; bit < std::ssize(settled); ++bit) {
        if (settled[bit].has_value() && !problem.fixing().isFixed(bit))
            lowest[bit] = highest[bit] = *settled[bit] ? 1 : 0;
    }
    IntegerModel model = IntegerModel::of(problem.domain(), problem.objective());
    std::vector<int> least = model.valuesOf(lowest);
    std::vector<int> most = model.valuesOf(highest);
    return {std::move(model), std::move(least), std::move(most)};
}

/// As many moves as take a fixed amount of work, so that a run's time hardly depends on the model.
int movesFor(const Layout& layout, int bits)
{
    constexpr double workOfSweep = 56'000; // about an eighth of a millisecond
    constexpr double workOfAnyMove = 20;
    // Moves are cheap until the start state has been mended, which takes longer in a large model.
    const int trialMoves = std::clamp(8 * static_cast<int>(layout.movable.size()), 8000, 40'000);
    Walk trial(layout, temperamentOf(0), layout.least, Dice(0), trialMoves);
    int moves = 0;
    for (; moves < trialMoves && !trial.isFinished(); ++moves)
        trial.move(false);
    const double workOfMove = workOfAnyMove + static_cast<double>(trial.mover().ledger().work()) / std::max(moves, 1);
    // A tiny model is soon exhausted, and a huge one needs each variable tried now and then.
    const double enough = std::max(8.0, 0.25 * bits * bits);
    const auto isLoose = [&](int variable) { return layout.permutationOf[variable] < 0; };
    const double needed = static_cast<double>(std::ranges::count_if(layout.movable, isLoose)) / 100;
    return static_cast<int>(std::max({std::min(workOfSweep / workOfMove, enough), needed, 1.0}));
}

/// A shorter cycle could not even mend the start state.
int firstCycleEnd(const Ground& ground)
{
    auto variables = static_cast<double>(ground.layout.movable.size());
    for (const Permutation& permutation : ground.layout.permutations)
        variables -= 0.5 * permutation.size * permutation.size;
    const double sweeps = std::max(20 * variables, 2000.0) / ground.movesPerSweep;
    return cycleEndAfter(static_cast<int>(std::min<double>(sweeps, Settings().sweeps - 1)));
}

std::vector<int> startValues(const Ground& ground, const State* start)
{
    const Layout& layout = ground.layout;
    std::vector<int> values = start ? layout.model.valuesOf(ground.problem->fixing().expand(*start)) : layout.least;
    for (std::size_t variable = 0; variable < values.size(); ++variable)
        values[variable] = std::clamp(values[variable], layout.least[variable], layout.most[variable]);
    return values;
}

} // namespace

std::shared_ptr<const Ground> Ground::of(const Plan& plan, const MethodChoice& method)
{
    assert(plan.problem && !plan.problem->formulation().hasPenalties);
    const auto ground = std::make_shared<Ground>(Ground{plan.problem, layoutOf(*plan.problem)});
    const std::optional<double> moves = method["moves"];
    ground->movesPerSweep = moves ? static_cast<int>(*moves) : movesFor(ground->layout, plan.model->size());
    return ground;
}

std::uint32_t keyOfRead(std::uint32_t seed, int read)
{
    // 2^31 over the golden ratio keeps the keys of nearby seeds apart. It is odd, so the last bits go through all
    // values.
    return (seed + static_cast<std::uint32_t>(read) * 1'327'217'885U) & 0x7fff'ffffU;
}

int cycleEndAfter(int sweep)
{
    int end = Settings().sweeps;
    while (end <= sweep)
        end *= 2;
    while (end > 1 && (end + 1) / 2 > sweep)
        end = (end + 1) / 2;
    return end;
}

ConstrainedChain::ConstrainedChain(std::shared_ptr<const Ground> ground, std::uint32_t key, const State* start,
                                   int lastSweep)
    : m_ground(std::move(ground)), m_lastSweep(lastSweep), m_cycleEnd(firstCycleEnd(*m_ground)),
      m_walk(m_ground->layout, temperamentOf(key), startValues(*m_ground, start), Dice(key),
             std::int64_t{m_cycleEnd} * m_ground->movesPerSweep),
      m_state(sampledState(m_walk.best())), m_best(m_state)
{
}

int ConstrainedChain::sweep(double /*beta*/, std::vector<Proposal>* log)
{
    const Walk::Rank rankBefore = m_walk.rankOfBest();
    std::optional<Narrator> narrator;
    if (log)
        narrator.emplace(m_ground->layout.model, m_ground->problem->fixing(), m_walk.mover().ledger().values());
    int accepted = 0;
    int moves = 0;
    for (; moves < visitsPerSweep() && !m_walk.isFinished(); ++moves) {
        const double beta = m_walk.beta();
        const Verdict verdict = m_walk.move(log != nullptr);
        accepted += verdict.isAccepted ? 1 : 0;
        if (log)
            log->push_back(narrator->tell(m_walk.mover().steps(), verdict, beta));
    }
    if (log) // a read that has its solution stands still
        log->resize(log->size() + visitsPerSweep() - moves, {.chain = std::make_shared<const MoveChain>()});
    ++m_sweeps;
    if (m_sweeps == m_cycleEnd && m_sweeps != m_lastSweep) {
        m_cycleEnd = cycleEndAfter(m_sweeps);
        m_walk.startCycle(std::int64_t{m_cycleEnd - m_sweeps} * m_ground->movesPerSweep);
    }
    if (m_walk.rankOfBest() != rankBefore)
        m_best = sampledState(m_walk.best());
    if (moves > 0)
        m_state = m_sweeps == m_lastSweep ? m_best : sampledState(m_walk.mover().ledger().values());
    return accepted;
}

State ConstrainedChain::sampledState(std::span<const int> values) const
{
    State bits = m_ground->layout.model.bitsOf(values);
    return std::ssize(bits) == m_ground->problem->sampledSize() ? bits : m_ground->problem->fixing().freePart(bits);
}

double ConstrainedChain::energyOf(Walk::Rank rank) const
{
    return m_ground->layout.model.objective->offset() + rank.second
           + m_ground->problem->penalty() * static_cast<double>(rank.first);
}

std::vector<Channel> ConstrainedChain::channels() const
{
    double sum = 0;
    double count = 0;
    for (auto weight = m_walk.weights().begin(); const Layout::Row& row : m_ground->layout.rows) {
        sum += row.softWeight > 0 ? 0 : *weight;
        count += row.softWeight > 0 ? 0 : 1;
        ++weight;
    }
    return {{"best", m_ground->problem->energy(m_best)},
            {"temperature", 1 / m_walk.beta()},
            {"mean_weight", count > 0 ? sum / count : 0}};
}

Insight ConstrainedChain::insight() const
{
    RowInsight seen{std::vector<double>(m_ground->layout.model.rows.size()), m_walk.beta()};
    for (auto weight = m_walk.weights().begin(); const Layout::Row& row : m_ground->layout.rows) {
        seen.weights[row.constraint] = row.softWeight > 0 ? 0 : *weight;
        ++weight;
    }
    return seen;
}

} // namespace annealscope::constrained
