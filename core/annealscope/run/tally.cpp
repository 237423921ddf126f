#include "annealscope/run/tally.h"

#include <cassert>

namespace annealscope {
namespace {

template <class Key>
void note(std::map<Key, Sightings>& seen, const Key& key, int count, int firstRead)
{
    seen.try_emplace(key, Sightings{0, firstRead}).first->second.count += count;
}

template <class Key>
void noteAll(std::map<Key, Sightings>& seen, const std::map<Key, Sightings>& later, int readsBefore)
{
    for (const auto& [key, sightings] : later)
        note(seen, key, sightings.count, readsBefore + sightings.firstRead);
}

} // namespace

void Tally::add(const Problem& problem, std::optional<double> target, StateView state, const ReadOrigin& origin)
{
    assert(std::ssize(state) == problem.sampledSize());
    const Domain& domain = problem.domain();
    const auto fullState = [&] { return problem.fixing().expand(State(state.begin(), state.end())); };
    Read read{problem.energy(state), origin};
    const std::optional<double> goal = problem.goalEnergy(target);
    double cost = read.energy;
    bool feasible = !domain.hasConstraints();
    m_valuesAreObjectives = problem.hasObjectiveAndConstraints() && !problem.onlySeeksFeasibility();
    if (domain.hasConstraints()) {
        const State full = fullState();
        m_breaches.resize(domain.statement.constraints.size());
        const std::vector<int> broken = domain.broken(full);
        for (const int constraint : broken)
            ++m_breaches[constraint];
        if (domain.hasObjective()) {
            const std::optional<double> judged = domain.costOf(full);
            feasible = judged.has_value();
            cost = feasible ? *judged : problem.inOwnSense(problem.objectiveIn(full));
            note(m_byObjective, problem.inOwnSense(cost), 1, size());
        } else if (broken.empty() || read.energy <= *goal) {
            const Answer answer = domain.decode(full);
            feasible = domain.accepts(answer);
            if (feasible)
                note(m_answers, answer, 1, size());
        }
    }
    m_objectives.push_back(problem.inOwnSense(cost));
    m_areFeasible.push_back(feasible);
    // Wrong slack raises the energy of a solution, but it is one all the same.
    const bool isSolution = feasible && !domain.hasObjective();
    m_goalReads += goal && read.energy <= *goal;
    if (isSolution || (goal && (feasible ? cost : read.energy) <= *goal)) {
        read.outcome = feasible ? Outcome::Success : Outcome::Rejected;
        ++(feasible ? m_successes : m_rejections);
    }
    if (feasible) {
        ++m_feasibleReads;
        note(m_feasibleValues, m_valuesAreObjectives ? m_objectives.back() : read.energy, 1, size());
        m_tieWidth = 2 * problem.tolerance(); // either of two values may be off by that
        note(m_nearBest, cost, 1, size());
        offer({m_objectives.back(),
               {1, size()},
               m_bestFeasible && m_bestFeasible->cost <= cost ? State() : fullState(),
               cost});
    }
    if (m_reads.empty() || read.energy < bestEnergy())
        m_bestState = fullState();
    note(m_histogram, read.energy, 1, size());
    m_reads.push_back(read);
}

void Tally::offer(BestFeasible later)
{
    if (!m_bestFeasible || later.cost < m_bestFeasible->cost)
        m_bestFeasible = std::move(later);
    m_nearBest.erase(m_nearBest.upper_bound(m_bestFeasible->cost + m_tieWidth), m_nearBest.end());
    m_bestFeasible->seen.count = 0;
    for (const auto& [cost, seen] : m_nearBest)
        m_bestFeasible->seen.count += seen.count;
}

int Tally::typicalRead() const
{
    auto median = values().begin();
    for (int passed = median->second.count; 2 * passed <= size(); passed += median->second.count)
        ++median;
    return median->second.firstRead;
}

void Tally::append(const Tally& later)
{
    if (later.size() > 0 && (m_reads.empty() || later.bestEnergy() < bestEnergy()))
        m_bestState = later.m_bestState;
    noteAll(m_histogram, later.m_histogram, size());
    noteAll(m_byObjective, later.m_byObjective, size());
    noteAll(m_feasibleValues, later.m_feasibleValues, size());
    m_valuesAreObjectives |= later.m_valuesAreObjectives;
    m_breaches.resize(std::max(m_breaches.size(), later.m_breaches.size()));
    std::ranges::transform(later.m_breaches, m_breaches, m_breaches.begin(), std::plus());
    noteAll(m_answers, later.m_answers, size());
    if (std::optional<BestFeasible> best = later.m_bestFeasible) {
        m_tieWidth = later.m_tieWidth;
        noteAll(m_nearBest, later.m_nearBest, size());
        best->seen.firstRead += size();
        offer(std::move(*best));
    }
    m_objectives.insert(m_objectives.end(), later.m_objectives.begin(), later.m_objectives.end());
    m_areFeasible.insert(m_areFeasible.end(), later.m_areFeasible.begin(), later.m_areFeasible.end());
    m_feasibleReads += later.m_feasibleReads;
    m_reads.insert(m_reads.end(), later.m_reads.begin(), later.m_reads.end());
    m_goalReads += later.m_goalReads;
    m_successes += later.m_successes;
    m_rejections += later.m_rejections;
}

} // namespace annealscope
