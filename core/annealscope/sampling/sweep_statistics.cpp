#include "annealscope/sampling/sweep_statistics.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <functional>

namespace annealscope {
namespace {

#ifdef __EMSCRIPTEN__
constexpr int maxRows = 512; // with a browser's narrow vectors, a row for every sweep would take a third of the run
#else
constexpr int maxRows = 4096;
#endif
constexpr int maxOnCounts = 4'000'000;

int strideFor(int sweeps, int variables)
{
    const int rows = std::clamp(maxOnCounts / std::max(variables, 1), 16, maxRows);
    return std::max(1, (sweeps + rows - 1) / rows);
}

} // namespace

SweepStatistics::SweepStatistics(int sweeps, int variables)
    : m_sweeps(sweeps), m_variables(variables), m_stride(strideFor(sweeps, variables)),
      m_sums((sweeps + m_stride - 1) / m_stride + 1), m_deviations(m_sums.size()), m_onCounts(m_sums.size() * variables)
{
    assert(sweeps >= 0 && variables >= 0);
}

void SweepStatistics::addEnergies(int row, std::span<const double> energies)
{
    assert(row >= 0 && row < rowCount());
    Sums sums = m_sums[row];
    Deviations deviations = m_deviations[row];
    for (const double energy : energies) {
        sums.add(energy);
        deviations.pivot = deviations.count++ == 0 ? energy : deviations.pivot;
        deviations.sum += energy - deviations.pivot;
        deviations.squares += (energy - deviations.pivot) * (energy - deviations.pivot);
    }
    m_sums[row] = sums;
    m_deviations[row] = deviations;
}

void SweepStatistics::addState(int row, std::span<const std::uint8_t> state, double energy, int flips)
{
    assert(std::ssize(state) == m_variables);
    addEnergies(row, {&energy, 1});
    m_sums[row].flips += flips;
    std::ranges::transform(onCounts(row), state, onCounts(row).begin(), std::plus());
}

SweepStatistics::Deviations SweepStatistics::deviationsOf(int row) const
{
    return m_deviations[row].count == m_reads ? m_deviations[row]
                                              : Deviations{m_reads, 0, m_sums[row].energy, m_sums[row].energySquared};
}

double SweepStatistics::meanEnergy(int row) const
{
    const Deviations deviations = deviationsOf(row);
    return deviations.pivot + deviations.sum / m_reads;
}

double SweepStatistics::energySpread(int row) const
{
    const Deviations deviations = deviationsOf(row);
    const double mean = deviations.sum / m_reads;
    return std::sqrt(std::max(0.0, deviations.squares / m_reads - mean * mean));
}

double SweepStatistics::acceptance(int row) const
{
    return m_sums[row].flips / m_reads / std::max(m_variables, 1);
}

std::vector<float> SweepStatistics::occupancy(int row) const
{
    const auto counts = std::span(m_onCounts).subspan(static_cast<std::size_t>(row) * m_variables, m_variables);
    std::vector<float> shares(counts.size());
    std::ranges::transform(counts, shares.begin(), [&](std::uint32_t count) {
        return static_cast<float>(count) / static_cast<float>(m_reads);
    });
    return shares;
}

std::span<std::uint32_t> SweepStatistics::onCounts(int row)
{
    assert(row >= 0 && row < rowCount());
    return std::span(m_onCounts).subspan(static_cast<std::size_t>(row) * m_variables, m_variables);
}

void SweepStatistics::merge(const SweepStatistics& other)
{
    assert(m_sweeps == other.m_sweeps && m_variables == other.m_variables);
    m_reads += other.m_reads;
    for (int row = 0; row < rowCount(); ++row) {
        m_sums[row].energy += other.m_sums[row].energy;
        m_sums[row].energySquared += other.m_sums[row].energySquared;
        m_sums[row].flips += other.m_sums[row].flips;
        Deviations& own = m_deviations[row];
        const Deviations& theirs = other.m_deviations[row];
        own.pivot = own.count == 0 ? theirs.pivot : own.pivot;
        // Their deviations are from their pivot, and are shifted to ours.
        const double step = theirs.pivot - own.pivot;
        own.count += theirs.count;
        own.sum += theirs.sum + step * theirs.count;
        own.squares += theirs.squares + step * (2 * theirs.sum + step * theirs.count);
    }
    std::ranges::transform(m_onCounts, other.m_onCounts, m_onCounts.begin(), std::plus());
}

} // namespace annealscope
