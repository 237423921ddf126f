#pragma once

#include "annealscope/anneal/survey.h"
#include "annealscope/problems/domain.h"
#include "annealscope/problems/penalty.h"

#include <variant>

namespace annealscope {

/// What is annealed. Every kind of problem but Sudoku comes as a LabelledQubo that knows its Domain.
using Subject = std::variant<Board, std::shared_ptr<const LabelledQubo>>;

[[nodiscard]] std::shared_ptr<const Domain> domainOf(const Subject& subject);

/// A subject with its models built. Immutable, so threads share it.
class Problem {
public:
    explicit Problem(Subject subject, const Formulation& formulation = {});

    [[nodiscard]] const Subject& subject() const { return m_subject; }
    [[nodiscard]] const Formulation& formulation() const { return m_formulation; }
    [[nodiscard]] const Domain& domain() const { return *m_domain; }
    /// Exactly one of these two is not null.
    [[nodiscard]] const Board* givens() const { return std::get_if<Board>(&m_subject); }
    [[nodiscard]] const LabelledQubo* labelled() const;

    [[nodiscard]] const Qubo& full() const { return *m_full; }
    [[nodiscard]] const Fixing& fixing() const { return m_fixing; }
    /// Made when it is first wanted, so that typing a given does not wait for it.
    [[nodiscard]] const Qubo& sampled() const { return *sharedSampled(); }
    [[nodiscard]] const std::shared_ptr<const Qubo>& sharedSampled() const;
    [[nodiscard]] int sampledSize() const { return static_cast<int>(m_fixing.freeVariables().size()); }

    /// One for each constraint. For inferred ones, they are what the model holds already.
    [[nodiscard]] const std::vector<Penalty>& penalties() const { return m_penalties; }
    /// True if the energy of each feasible answer, with the right slack bits, is just its cost.
    [[nodiscard]] bool isExact() const { return std::ranges::all_of(m_penalties, &Penalty::isExact); }
    [[nodiscard]] bool uses(Penalty::Form form) const
    {
        return std::ranges::count(m_penalties, form, &Penalty::form) > 0;
    }
    /// True if the energy is an objective and penalties, which can be told apart.
    [[nodiscard]] bool hasTwoScales() const { return m_domain->hasObjective() && m_domain->hasConstraints(); }
    /// If so: the median size of the objective's coefficients, or 0 if it has none.
    [[nodiscard]] double objectiveScale() const { return m_objectiveScale; }
    [[nodiscard]] const std::shared_ptr<const Survey>& survey() const;

    /// The sampled model's, worked out once. Where the weights are the problem's own, it reaches from them to the
    /// objective.
    [[nodiscard]] BetaRange defaultRange() const { return m_defaultRange; }
    /// The schedule as a curve with its points spelled out. A list is approximated.
    [[nodiscard]] Schedule curveOf(const Schedule& schedule) const;
    /// How far rounding can take an energy from its true value: 0 if all coefficients are whole.
    [[nodiscard]] double tolerance() const { return m_tolerance; }

    /// The energy of a state of the sampled model, as results report it.
    [[nodiscard]] double energy(StateView sampledState) const;
    /// The same for a state of the full model, which may go against the fixing.
    [[nodiscard]] double fullEnergy(StateView fullState) const;
    /// An energy in the model's own sense, such as the cut for max-cut. It is its own inverse.
    [[nodiscard]] double objective(double energy) const;
    /// The greatest energy that counts as reaching the goal: 0 with no objective, else the target, if any.
    [[nodiscard]] std::optional<double> goalEnergy(std::optional<double> target) const;
    /// The objective's part of a full state's energy, in the model's own sense, whether or not the state is feasible.
    [[nodiscard]] double objectiveIn(StateView fullState) const;
    /// What the judge makes of the state, to be minimised and with the soft constraints. Nothing if it is infeasible.
    [[nodiscard]] std::optional<double> costOf(StateView fullState) const;

    /// The verdict of the domain's judge.
    [[nodiscard]] bool isFeasible(StateView fullState) const { return m_domain->accepts(m_domain->decode(fullState)); }
    /// The board, if the full state decodes to one that the validator accepts.
    [[nodiscard]] std::optional<Board> solutionIn(StateView fullState) const;
    /// For a LabelledQubo: the positions of the constraints that the state breaks.
    [[nodiscard]] std::vector<int> brokenConstraints(StateView fullState) const;

private:
    struct Sampled;

    void inferConstraints();
    void fixVariables();
    [[nodiscard]] const Sampled& madeSampled() const;

    Subject m_subject;
    Formulation m_formulation;
    std::shared_ptr<const Domain> m_domain;
    std::vector<Penalty> m_penalties;
    std::shared_ptr<const Qubo> m_full;
    Fixing m_fixing;
    std::shared_ptr<Sampled> m_sampled;
    BetaRange m_defaultRange;
    double m_objectiveScale = 0;
    double m_tolerance = 0;
    bool m_hasSoft = false;
    bool m_countsPenalties = false;
};

} // namespace annealscope
