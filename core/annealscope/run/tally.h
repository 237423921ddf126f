#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/sampling/plan.h"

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

/// The best of the reads that keep every constraint.
struct BestFeasible {
    double objective = 0;
    Sightings seen{}; ///< Its count includes the reads that differ from it only by rounding.
    State state{};    ///< Of the full model.
    double cost = 0;  ///< The objective as it is minimised.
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
    [[nodiscard]] bool isFeasible(int read) const { return m_areFeasible[read]; }
    /// In the model's own sense, with no penalties. For a problem with no objective, the energy.
    [[nodiscard]] double objective(int read) const { return m_objectives[read]; }
    /// By final energy.
    [[nodiscard]] const std::map<double, Sightings>& histogram() const { return m_histogram; }
    /// What tells the reads apart: the objective where penalties would swamp it, and otherwise the energy.
    [[nodiscard]] double value(int read) const
    {
        return m_valuesAreObjectives ? m_objectives[read] : m_reads[read].energy;
    }
    [[nodiscard]] const std::map<double, Sightings>& values() const
    {
        return m_valuesAreObjectives ? m_byObjective : m_histogram;
    }
    /// The same, of the feasible reads alone.
    [[nodiscard]] const std::map<double, Sightings>& feasibleValues() const { return m_feasibleValues; }
    /// For each constraint, the reads that break it.
    [[nodiscard]] const std::vector<int>& breaches() const { return m_breaches; }
    [[nodiscard]] int feasibleReads() const { return m_feasibleReads; }
    /// The run's answer, if it has one. A read of lower energy may break a constraint.
    [[nodiscard]] const std::optional<BestFeasible>& bestFeasible() const { return m_bestFeasible; }
    /// For a problem with no objective: the distinct answers that the judge accepted.
    [[nodiscard]] const std::map<Answer, Sightings>& answers() const { return m_answers; }
    [[nodiscard]] int successes() const { return m_successes; }
    [[nodiscard]] int rejections() const { return m_rejections; }
    /// Reads at the goal's energy, valid or not: the chapter's zero_energy_reads.
    [[nodiscard]] int goalReads() const { return m_goalReads; }

    /// The lowest energy, feasible or not. These three need at least one read. The state is of the full model.
    [[nodiscard]] double bestEnergy() const { return m_histogram.begin()->first; }
    [[nodiscard]] int bestRead() const { return m_histogram.begin()->second.firstRead; }
    [[nodiscard]] const State& bestState() const { return m_bestState; }
    /// The read to show: the best feasible one, or else the lowest. It needs at least one read.
    [[nodiscard]] int foremostRead() const { return m_bestFeasible ? m_bestFeasible->seen.firstRead : bestRead(); }
    /// The first read with the median value. It needs at least one read.
    [[nodiscard]] int typicalRead() const;

    [[nodiscard]] SamplingStatus status() const
    {
        return m_successes > 0 ? SamplingStatus::Solved : SamplingStatus::Unknown;
    }
    [[nodiscard]] MultiplicityEvidence multiplicity() const
    {
        return m_answers.size() > 1 ? MultiplicityEvidence::AtLeastTwo : MultiplicityEvidence::Unknown;
    }

private:
    void offer(BestFeasible later);
    std::vector<Read> m_reads;
    std::vector<bool> m_areFeasible;
    std::vector<double> m_objectives;
    std::map<double, Sightings> m_histogram;
    std::map<double, Sightings> m_byObjective;
    std::map<double, Sightings> m_feasibleValues;
    std::vector<int> m_breaches;
    std::map<Answer, Sightings> m_answers;
    std::optional<BestFeasible> m_bestFeasible;
    std::map<double, Sightings> m_nearBest; ///< The feasible costs within m_tieWidth of the best.
    double m_tieWidth = 0;
    State m_bestState;
    int m_feasibleReads = 0;
    int m_goalReads = 0;
    int m_successes = 0;
    int m_rejections = 0;
    bool m_valuesAreObjectives = false;
};

/// Lower is better. A tally with a feasible read comes before any without. It needs at least one read.
[[nodiscard]] inline std::pair<bool, double> rankOf(const Tally& tally)
{
    return tally.bestFeasible() ? std::pair(false, tally.bestFeasible()->cost) : std::pair(true, tally.bestEnergy());
}

} // namespace annealscope
