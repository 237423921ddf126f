#pragma once

#include "annealscope/qubo/fixing.h"
#include "annealscope/qubo/labelled_qubo.h"
#include "annealscope/run/settings.h"

#include <variant>

namespace annealscope {

/// What is annealed: a Sudoku's givens, or any QUBO.
using Subject = std::variant<Board, std::shared_ptr<const LabelledQubo>>;

/// A subject with its models built. Immutable, so threads share it.
class Problem {
public:
    explicit Problem(Subject subject, const Formulation& formulation = {});

    [[nodiscard]] const Subject& subject() const { return m_subject; }
    [[nodiscard]] const Formulation& formulation() const { return m_formulation; }
    /// Exactly one of these two is not null.
    [[nodiscard]] const Board* givens() const { return std::get_if<Board>(&m_subject); }
    [[nodiscard]] const LabelledQubo* labelled() const;

    [[nodiscard]] const Qubo& full() const { return *m_full; }
    [[nodiscard]] const Fixing& fixing() const { return m_fixing; }
    [[nodiscard]] const Qubo& sampled() const { return *m_sampled; }
    [[nodiscard]] const std::shared_ptr<const Qubo>& sharedSampled() const { return m_sampled; }

    /// The energy of a state of the sampled model, as results report it.
    [[nodiscard]] double energy(StateView sampledState) const;
    /// The same for a state of the full model, which may go against the fixing.
    [[nodiscard]] double fullEnergy(StateView fullState) const;
    /// An energy in the model's own sense, such as the cut for max-cut. It is its own inverse.
    [[nodiscard]] double objective(double energy) const;
    /// The greatest energy that counts as reaching the goal: 0 for a Sudoku, else the target, if any.
    [[nodiscard]] std::optional<double> goalEnergy(std::optional<double> target) const;
    /// The board, if the full state decodes to one that the validator accepts.
    [[nodiscard]] std::optional<Board> solutionIn(StateView fullState) const;
    /// For a LabelledQubo: the positions of the constraints that the state breaks.
    [[nodiscard]] std::vector<int> brokenConstraints(StateView fullState) const;

private:
    Subject m_subject;
    Formulation m_formulation;
    std::shared_ptr<const Qubo> m_full;
    Fixing m_fixing;
    std::shared_ptr<const Qubo> m_sampled;
    bool m_countsPenalties = false;
};

} // namespace annealscope
