#pragma once

#include "annealscope/run/problem.h"

#include <map>

namespace annealscope {

/// All that sampling can say. It has no word for unique or unsolvable: see ExactVerdict.
enum class SamplingStatus : std::uint8_t { Unknown, Solved };
enum class MultiplicityEvidence : std::uint8_t { Unknown, AtLeastTwo };

enum class Outcome : std::uint8_t {
    Missed,
    Rejected, ///< At the goal's energy, yet it breaks a rule: the weights let it.
    Success
};

struct Read {
    double energy = 0;
    ReadOrigin origin{};
    Outcome outcome = Outcome::Missed;
};

/// How often something came up, and the first read (from 0) that gave it.
struct Sightings {
    int count = 0;
    int firstRead = 0;
};

/// The results of consecutive reads. Every report is made from one.
class Tally {
public:
    /// Judges a read's final state, of the sampled model.
    void add(const Problem& problem, std::optional<double> target, StateView state, const ReadOrigin& origin);
    /// Takes in the reads that followed these.
    void append(const Tally& later);

    [[nodiscard]] int size() const { return static_cast<int>(m_reads.size()); }
    [[nodiscard]] const std::vector<Read>& reads() const { return m_reads; }
    /// By final energy.
    [[nodiscard]] const std::map<double, Sightings>& histogram() const { return m_histogram; }
    /// The distinct boards that the validator accepted.
    [[nodiscard]] const std::map<Board, Sightings>& solutions() const { return m_solutions; }
    [[nodiscard]] int successes() const { return m_successes; }
    [[nodiscard]] int rejections() const { return m_rejections; }
    /// Reads at the goal's energy, valid or not: the chapter's zero_energy_reads.
    [[nodiscard]] int goalReads() const { return m_successes + m_rejections; }

    /// These three need at least one read. The best state is of the full model.
    [[nodiscard]] double bestEnergy() const { return m_histogram.begin()->first; }
    [[nodiscard]] int bestRead() const { return m_histogram.begin()->second.firstRead; }
    [[nodiscard]] const State& bestState() const { return m_bestState; }

    [[nodiscard]] SamplingStatus status() const
    {
        return m_successes > 0 ? SamplingStatus::Solved : SamplingStatus::Unknown;
    }
    [[nodiscard]] MultiplicityEvidence multiplicity() const
    {
        return m_solutions.size() > 1 ? MultiplicityEvidence::AtLeastTwo : MultiplicityEvidence::Unknown;
    }

private:
    std::vector<Read> m_reads;
    std::map<double, Sightings> m_histogram;
    std::map<Board, Sightings> m_solutions;
    State m_bestState;
    int m_successes = 0;
    int m_rejections = 0;
};

} // namespace annealscope
