#pragma once

#include "annealscope/qubo/fixing.h"
#include "annealscope/qubo/labelled_qubo.h"
#include "annealscope/run/settings.h"

#include <string_view>

namespace annealscope {

/// Exactly one of the members is to be on.
struct Constraint {
    std::vector<int> members;
    int family = 0;

    [[nodiscard]] int bitsOn(StateView state) const
    {
        return static_cast<int>(std::ranges::count_if(members, [&](int member) { return state[member] != 0; }));
    }
};

/// A state in the problem's own terms, such as a digit for each cell or a job for each worker.
using Answer = std::vector<int>;

/// One instance of a kind of problem: how it becomes bits, and how bits are judged. Immutable.
class Domain {
public:
    /// What the QUBO is made from.
    struct Statement {
        std::string_view kind;
        int variables = 0;
        /// To be minimised. Null if any answer that keeps the constraints is a solution.
        std::shared_ptr<const Qubo> objective{};
        std::vector<Constraint> constraints{};
        /// For each family of constraints, the name of the parameter that weights it.
        std::vector<std::string> families{};
        /// The bits that the instance settles beforehand. Empty if this kind has no such thing.
        State givens{};
        Sense sense = Sense::Minimize;
        Vartype vartype = Vartype::Binary;
    };

    explicit Domain(Statement stated) : statement(std::move(stated)) {}
    virtual ~Domain() = default;

    const Statement statement;

    [[nodiscard]] bool hasObjective() const { return statement.objective != nullptr; }
    [[nodiscard]] bool hasConstraints() const { return !statement.constraints.empty(); }
    [[nodiscard]] bool hasGivens() const { return !statement.givens.empty(); }

    /// The positions of the constraints that the state breaks.
    [[nodiscard]] std::vector<int> broken(StateView state) const;

    /// As compact JSON.
    [[nodiscard]] virtual std::string label(int variable) const = 0;
    [[nodiscard]] virtual double& weight(Formulation& formulation, int /*family*/) const { return formulation.penalty; }
    [[nodiscard]] double weightIn(Formulation formulation, int family) const { return weight(formulation, family); }
    /// The variables that the givens settle, if there are givens.
    [[nodiscard]] virtual std::optional<Fixing> fixing(const Formulation& /*formulation*/) const { return {}; }

    [[nodiscard]] virtual Answer decode(StateView state) const = 0;
    [[nodiscard]] virtual State encode(const Answer& answer) const = 0;
    /// The judge. It must go by the problem's own rules, and never by the QUBO.
    [[nodiscard]] virtual bool accepts(const Answer& answer) const = 0;
};

/// The instance as a subject to anneal.
[[nodiscard]] std::shared_ptr<const LabelledQubo> subjectOf(const std::shared_ptr<const Domain>& domain);

} // namespace annealscope
