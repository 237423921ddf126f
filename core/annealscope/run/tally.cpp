#include "annealscope/run/tally.h"

namespace annealscope {
namespace {

template <class Key>
void note(std::map<Key, Sightings>& seen, const Key& key, int count, int firstRead)
{
    seen.try_emplace(key, Sightings{0, firstRead}).first->second.count += count;
}

} // namespace

void Tally::add(const Problem& problem, std::optional<double> target, StateView state, const ReadOrigin& origin)
{
    const auto fullState = [&] { return problem.fixing().expand(State(state.begin(), state.end())); };
    Read read{problem.energy(state), origin};
    if (const auto goal = problem.goalEnergy(target); goal && read.energy <= *goal) {
        const State full = fullState();
        const std::optional<Board> solution = problem.solutionIn(full);
        if (solution)
            note(m_solutions, *solution, 1, size());
        const bool valid = problem.givens() ? solution.has_value() : problem.brokenConstraints(full).empty();
        read.outcome = valid ? Outcome::Success : Outcome::Rejected;
        ++(valid ? m_successes : m_rejections);
    }
    if (m_reads.empty() || read.energy < bestEnergy())
        m_bestState = fullState();
    note(m_histogram, read.energy, 1, size());
    m_reads.push_back(read);
}

void Tally::append(const Tally& later)
{
    if (later.size() > 0 && (m_reads.empty() || later.bestEnergy() < bestEnergy()))
        m_bestState = later.m_bestState;
    for (const auto& [energy, seen] : later.m_histogram)
        note(m_histogram, energy, seen.count, size() + seen.firstRead);
    for (const auto& [board, seen] : later.m_solutions)
        note(m_solutions, board, seen.count, size() + seen.firstRead);
    m_reads.insert(m_reads.end(), later.m_reads.begin(), later.m_reads.end());
    m_successes += later.m_successes;
    m_rejections += later.m_rejections;
}

} // namespace annealscope
