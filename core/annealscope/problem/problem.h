#pragma once

#include "annealscope/engines/survey.h"
#include "annealscope/problem/weight_trial.h"

#include <cmath>
#include <mutex>
#include <stdexcept>

namespace annealscope {

/// Thrown in place of a QUBO that would take too much memory.
struct QuboTooLarge : std::length_error {
    static constexpr double mostPairs = 10'000'000;

    explicit QuboTooLarge(double needed)
        : std::length_error("the QUBO is too large: the squares of its constraints have "
                            + std::to_string(std::llround(needed)) + " pairs of bits, and the limit is "
                            + std::to_string(std::llround(mostPairs))),
          pairs(needed)
    {
    }

    double pairs;
};

/// False if a Problem would throw QuboTooLarge.
[[nodiscard]] bool fitsInQubo(const SharedDomain& domain, const Formulation& formulation);

/// A domain with its QUBOs built. Immutable, so threads share it.
///
/// Under a formulation without penalties, the model is the objective alone. A state's energy is then its cost, plus
/// penalty() for each hard constraint that it breaks.
class Problem : public std::enable_shared_from_this<Problem> {
public:
    /// `like` is an earlier problem whose pairs or objective may be shared, which makes an edit quick. Throws Stopped
    /// and QuboTooLarge.
    explicit Problem(SharedDomain domain, const Formulation& formulation = {}, const std::stop_token& stop = {},
                     const Problem* like = nullptr);
    /// This one if the formulation is its own, and otherwise a new one. Throws Stopped.
    [[nodiscard]] std::shared_ptr<const Problem> reformulated(const Formulation& formulation,
                                                              const std::stop_token& stop) const;

    /// As it was given. domain() may have gained inferred groups.
    [[nodiscard]] const SharedDomain& source() const { return m_source; }
    [[nodiscard]] const Formulation& formulation() const { return m_formulation; }
    [[nodiscard]] const Domain& domain() const { return m_encoding.domain(); }
    [[nodiscard]] const Encoding& encoding() const { return m_encoding; }
    /// The domain's objective alone. Null if it has none.
    [[nodiscard]] const std::shared_ptr<const Qubo>& objective() const { return m_objective; }
    /// True if its constraints are no part of its model.
    [[nodiscard]] bool keepsRowsApart() const { return !m_formulation.hasPenalties && domain().hasConstraints(); }

    [[nodiscard]] const Qubo& full() const { return *m_full; }
    [[nodiscard]] const Fixing& fixing() const { return m_encoding.fixing(); }
    /// Made when it is first wanted, so that typing a given does not wait for it.
    [[nodiscard]] const Qubo& sampled() const { return *sharedSampled(); }
    [[nodiscard]] const std::shared_ptr<const Qubo>& sharedSampled() const;
    [[nodiscard]] int sampledSize() const { return static_cast<int>(fixing().freeVariables().size()); }

    /// One for each constraint. For inferred ones, they are what the model holds already.
    [[nodiscard]] const std::vector<Penalty>& penalties() const { return m_encoding.penalties(); }
    /// The weight of the families that have none of their own.
    [[nodiscard]] double penalty() const
    {
        return m_chosenWeight ? m_chosenWeight->weight : m_formulation.penalty.value_or(1);
    }
    /// The formulation, with any weights that were chosen for it written in.
    [[nodiscard]] Formulation statedFormulation() const
    {
        return m_chosenWeight ? m_chosenWeight->statedIn(m_formulation) : m_formulation;
    }
    /// Nothing if the formulation states the penalty.
    [[nodiscard]] const std::optional<ChosenWeight>& chosenWeight() const { return m_chosenWeight; }
    /// True if the energy of each feasible answer, with the right slack bits, is just its cost.
    [[nodiscard]] bool isExact() const { return std::ranges::all_of(penalties(), &Penalty::isExact); }
    [[nodiscard]] bool uses(Penalty::Form form) const { return m_encoding.uses(form); }
    [[nodiscard]] bool hasObjectiveAndConstraints() const
    {
        return domain().hasObjective() && domain().hasConstraints();
    }
    /// True for a program with no objective and no soft row. It has a constant for an objective, which says nothing.
    [[nodiscard]] bool onlySeeksFeasibility() const { return m_onlySeeksFeasibility; }
    /// For a problem with both: the median size of the objective's coefficients, or 0 if it has none.
    [[nodiscard]] double objectiveScale() const { return m_objectiveScale; }
    [[nodiscard]] const std::shared_ptr<const Survey>& survey() const;

    /// The betas of the default schedule: from where the stiffest penalty melts to where the objective has frozen,
    /// or D-Wave's default where the domain asks for that.
    [[nodiscard]] BetaRange defaultRange() const { return m_defaultRange; }
    /// The schedule as a curve with its points spelled out. A list is approximated.
    [[nodiscard]] Schedule curveOf(const Schedule& schedule) const;
    /// How far rounding can take an energy from its true value: 0 if all coefficients are whole.
    [[nodiscard]] double tolerance() const { return m_tolerance; }

    /// The energy of a state of the sampled model, as results report it.
    [[nodiscard]] double energy(StateView sampledState) const;
    /// The same for a state of the full model, which may go against the fixing.
    [[nodiscard]] double fullEnergy(StateView fullState) const;
    [[nodiscard]] double inOwnSense(double cost) const { return domain().inOwnSense(cost); }
    /// The greatest energy that counts as reaching the goal: 0 with no objective, else the target, if any.
    [[nodiscard]] std::optional<double> goalEnergy(std::optional<double> target) const;
    /// The objective's part of a full state's energy, in the model's own sense, whether or not the state is feasible.
    [[nodiscard]] double objectiveIn(StateView fullState) const;

    /// The verdict of the domain's judge.
    [[nodiscard]] bool isFeasible(StateView fullState) const { return domain().accepts(domain().decode(fullState)); }

private:
    void makeSampled() const;

    SharedDomain m_source;
    Formulation m_formulation;
    Encoding m_encoding;
    std::optional<ChosenWeight> m_chosenWeight;
    std::shared_ptr<const Qubo> m_objective;
    std::shared_ptr<const Qubo> m_full;
    mutable std::once_flag m_sampledIsMade;
    mutable std::shared_ptr<const Qubo> m_sampled;
    mutable std::shared_ptr<const Survey> m_survey;
    BetaRange m_defaultRange;
    bool m_onlySeeksFeasibility = false;
    double m_objectiveScale = 0;
    double m_tolerance = 0;
    bool m_countsPenalties = false;
};

} // namespace annealscope
