#pragma once

#include "annealscope/kinds/qubo/labelled_qubo.h"
#include "annealscope/problem/formulation.h"
#include "annealscope/qubo/fixing.h"
#include "annealscope/settings/parameter.h"

#include <algorithm>
#include <string_view>

namespace annealscope {

/// A state in the problem's own terms, such as a digit for each cell or a job for each worker.
using Answer = std::vector<int>;

/// One instance of a kind of problem: how it becomes bits, and how bits are judged. Immutable.
class Domain {
public:
    /// A rule of thumb for the weight, from which the trial in weight_trial.h starts.
    struct Weighting {
        double bound = 0;       ///< The most that breaking a constraint by one unit is expected to gain.
        const char* basis = ""; ///< What that is, in English for the translators.

        /// Just above the bound.
        [[nodiscard]] double weight() const;
    };

    /// What the QUBO is made from.
    struct Statement {
        std::string_view kind;
        int variables = 0; ///< The problem's own bits. Slack bits belong to an Encoding.
        /// To be minimised. Null if any answer that keeps the constraints is a solution.
        std::shared_ptr<const Qubo> objective{};
        std::vector<Constraint> constraints{};
        /// Their names. Those of a Sudoku are the parameters that weight them.
        std::vector<std::string> families{};
        /// The bits that the instance settles beforehand. Empty if this kind has no such thing.
        State givens{};
        Sense sense = Sense::Minimize;
        Vartype vartype = Vartype::Binary;
        std::optional<Weighting> weighting{};
        /// True where the betas are to be D-Wave's default, which knows nothing of penalties.
        bool keepsUsualBetas = false;
        /// If the constraints were inferred, the weights with which the objective holds them already. As they
        /// are only a guess, they are soft and cost nothing.
        std::vector<double> inferredWeights{};
    };

    explicit Domain(Statement stated) : statement(std::move(stated)) {}
    virtual ~Domain() = default;

    const Statement statement;

    [[nodiscard]] bool hasObjective() const { return statement.objective != nullptr; }
    [[nodiscard]] bool hasConstraints() const { return !statement.constraints.empty(); }
    [[nodiscard]] bool hasGivens() const { return !statement.givens.empty(); }

    [[nodiscard]] bool isInferred() const { return !statement.inferredWeights.empty(); }
    /// True if `penalty` weights its constraints.
    [[nodiscard]] bool takesPenalty() const { return hasConstraints() && !hasGivens() && !isInferred(); }
    /// The positions of the constraints that the state breaks.
    [[nodiscard]] std::vector<int> broken(StateView state) const;
    /// What the judge makes of the state, to be minimised and with the soft constraints. Nothing if it is infeasible.
    [[nodiscard]] std::optional<double> costOf(StateView state) const;
    /// Turns a cost, which is minimised, into the problem's own sense, and back.
    [[nodiscard]] double inOwnSense(double cost) const { return statement.sense == Sense::Maximize ? 0 - cost : cost; }

    /// As compact JSON.
    [[nodiscard]] virtual std::string label(int variable) const = 0;
    /// For reports, and so never translated.
    [[nodiscard]] virtual std::string constraintName(int constraint) const;
    /// Nothing if the family goes by the penalty.
    [[nodiscard]] virtual std::optional<double> ownWeight(const Formulation& formulation, int family) const;
    /// That of the family in a Sudoku, and otherwise the penalty.
    virtual void setWeight(Formulation& formulation, int family, double weight) const;
    /// The variables that the givens settle, if there are givens.
    [[nodiscard]] virtual std::optional<Fixing> fixing(const Formulation& /*formulation*/) const { return {}; }

    /// Any slack bits after the problem's own are passed over.
    [[nodiscard]] virtual Answer decode(StateView state) const = 0;
    /// The problem's own bits alone.
    [[nodiscard]] virtual State encode(const Answer& answer) const = 0;
    /// The judge. It must go by the problem's own rules, and never by the QUBO.
    [[nodiscard]] virtual bool accepts(const Answer& answer) const = 0;
    /// What an answer that it accepts is worth, in the problem's own sense and with no soft constraints.
    [[nodiscard]] virtual double worth(const Answer& answer) const;
};

/// The text as a JSON string.
[[nodiscard]] std::string quotedLabel(std::string_view text);
/// A label such as "x[1][2]", as a JSON string.
[[nodiscard]] std::string indexedLabel(std::string_view name, std::initializer_list<int> indices);
/// For each run of `size` bits, which is on, from 1; or 0 for none or several.
[[nodiscard]] Answer decodeOneHot(StateView bits, int size);
[[nodiscard]] State encodeOneHot(std::span<const int> choices, int size);

/// The instance as a subject to anneal.
[[nodiscard]] std::shared_ptr<const LabelledQubo> subjectOf(const std::shared_ptr<const Domain>& domain);

} // namespace annealscope
