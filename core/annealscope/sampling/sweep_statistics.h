#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace annealscope {

/// Sums over all reads, with a row for each sweep. To bound the memory, a long or large run has a row only for every
/// stride-th sweep. Row 0 is the start state, and the last row is the last sweep.
class SweepStatistics {
public:
    struct Sums {
        double energy = 0;
        double energySquared = 0;
        double flips = 0; ///< The flips of this row's own sweep, not of those since the row before.

        void add(double readEnergy)
        {
            energy += readEnergy;
            energySquared += readEnergy * readEnergy;
        }
    };

    SweepStatistics(int sweeps, int variables);

    [[nodiscard]] int reads() const { return m_reads; }
    [[nodiscard]] int rowCount() const { return static_cast<int>(m_sums.size()); }
    [[nodiscard]] int sweepOfRow(int row) const { return row + 1 == rowCount() ? m_sweeps : row * m_stride; }
    /// The last row that is not after the sweep.
    [[nodiscard]] int rowOfSweep(int sweep) const { return sweep == m_sweeps ? rowCount() - 1 : sweep / m_stride; }
    [[nodiscard]] bool keeps(int sweep) const { return sweep == m_sweeps || sweep % m_stride == 0; }

    [[nodiscard]] double meanEnergy(int row) const;
    /// The standard deviation over reads.
    [[nodiscard]] double energySpread(int row) const;
    /// The share of visits that flipped.
    [[nodiscard]] double acceptance(int row) const;
    /// For each variable, the share of reads that have it on.
    [[nodiscard]] std::vector<float> occupancy(int row) const;

    // For the engines.
    /// Adds reads' energies to a row. Unlike Sums::add(), it keeps the spread accurate when the energies have a large
    /// constant in common.
    void addEnergies(int row, std::span<const double> energies);
    /// Adds one read's state, energy and flips to a row.
    void addState(int row, std::span<const std::uint8_t> state, double energy, int flips);
    [[nodiscard]] Sums& sums(int row) { return m_sums[row]; }
    /// For each variable, the number of reads that have it on.
    [[nodiscard]] std::span<std::uint32_t> onCounts(int row);
    void addReads(int count) { m_reads += count; }
    void merge(const SweepStatistics& other);

private:
    /// Sums of the energies' distances from the pivot, which is the first energy seen. The squares of the energies
    /// themselves would lose the spread to rounding if the model has a large constant.
    struct Deviations {
        int count = 0;
        double pivot = 0;
        double sum = 0;
        double squares = 0;
    };

    /// Falls back on the plain sums if some energies did not come through addEnergies().
    [[nodiscard]] Deviations deviationsOf(int row) const;

    int m_sweeps;
    int m_variables;
    int m_stride;
    int m_reads = 0;
    std::vector<Sums> m_sums;
    std::vector<Deviations> m_deviations;
    std::vector<std::uint32_t> m_onCounts;
};

} // namespace annealscope
