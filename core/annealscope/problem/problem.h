#pragma once

#include "annealscope/problem/weight_trial.h"
#include "annealscope/sampling/survey.h"
#include "annealscope/settings/settings.h"

#include <variant>

namespace annealscope {

/// What is annealed. Every kind of problem but Sudoku comes as a LabelledQubo that knows its Domain.
using Subject = std::variant<Board, std::shared_ptr<const LabelledQubo>>;

[[nodiscard]] std::shared_ptr<const Domain> domainOf(const Subject& subject);

/// A subject with its models built. Immutable, so threads share it.
class Problem : public std::enable_shared_from_this<Problem> {
public:
    /// Throws Stopped.
    explicit Problem(Subject subject, const Formulation& formulation = {}, const std::stop_token& stop = {});
    /// This one if the formulation is its own, and otherwise a new one. Throws Stopped.
    [[nodiscard]] std::shared_ptr<const Problem> reformulated(const Formulation& formulation,
                                                              const std::stop_token& stop) const;

    [[nodiscard]] const Subject& subject() const { return m_subject; }
    [[nodiscard]] const Formulation& formulation() const { return m_formulation; }
    [[nodiscard]] const Domain& domain() const { return m_encoding.domain(); }
    [[nodiscard]] const Encoding& encoding() const { return m_encoding; }
    /// Exactly one of these two is not null.
    [[nodiscard]] const Board* givens() const { return std::get_if<Board>(&m_subject); }
    [[nodiscard]] const LabelledQubo* labelled() const;

    [[nodiscard]] const Qubo& full() const { return *m_full; }
    [[nodiscard]] const Fixing& fixing() const { return m_encoding.fixing(); }
    /// Made when it is first wanted, so that typing a given does not wait for it.
    [[nodiscard]] const Qubo& sampled() const { return *sharedSampled(); }
    [[nodiscard]] const std::shared_ptr<const Qubo>& sharedSampled() const;
    [[nodiscard]] int sampledSize() const { return static_cast<int>(fixing().freeVariables().size()); }

    /// One for each constraint. For inferred ones, they are what the model holds already.
    [[nodiscard]] const std::vector<Penalty>& penalties() const { return m_encoding.penalties(); }
    /// The weight of the families that have none of their own.
    [[nodiscard]] double penalty() const { return m_chosenWeight ? m_chosenWeight->weight : m_formulation.penalty; }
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
    /// True if the energy is an objective and penalties, which can be told apart.
    [[nodiscard]] bool hasTwoScales() const { return domain().hasObjective() && domain().hasConstraints(); }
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

    /// The verdict of the domain's judge.
    [[nodiscard]] bool isFeasible(StateView fullState) const { return domain().accepts(domain().decode(fullState)); }
    /// The board, if the full state decodes to one that the validator accepts.
    [[nodiscard]] std::optional<Board> solutionIn(StateView fullState) const;

private:
    struct Sampled;

    [[nodiscard]] const Sampled& madeSampled() const;

    Subject m_subject;
    Formulation m_formulation;
    Encoding m_encoding;
    std::optional<ChosenWeight> m_chosenWeight;
    std::shared_ptr<const Qubo> m_full;
    std::shared_ptr<Sampled> m_sampled;
    BetaRange m_defaultRange;
    double m_objectiveScale = 0;
    double m_tolerance = 0;
    bool m_countsPenalties = false;
};

} // namespace annealscope
