#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// A user's own model, with what is needed to speak of it in its author's terms.
struct LabelledQubo {
    /// Always binary and to be minimised: a maximised objective is negated, and spins are s = 2x - 1.
    Qubo model;
    /// One a variable, each as compact JSON, such as `7`, `"x[1][2]"` or `[0,1,2]`.
    std::vector<std::string> labels;
    Sense sense = Sense::Minimize;
    Vartype vartype = Vartype::Binary;
    /// Exactly-one groups, kept out of `model` so that their weight can be set for each run.
    std::vector<std::vector<int>> constraints{};
    std::vector<int> startOrder{}; ///< As in Domain::Statement.

    bool operator==(const LabelledQubo&) const = default;
};

/// A model of which nothing is known but its terms and its exactly-one groups. An answer is its bits.
class QuboDomain final : public Domain {
public:
    /// `inferred` are for a model with no constraints of its own.
    explicit QuboDomain(const std::shared_ptr<const LabelledQubo>& labelled, std::span<const ExactlyOne> inferred = {});
    explicit QuboDomain(LabelledQubo labelled) : QuboDomain(std::make_shared<const LabelledQubo>(std::move(labelled)))
    {
    }

    [[nodiscard]] const LabelledQubo& labelled() const { return *m_labelled; }

    [[nodiscard]] std::shared_ptr<const Qubo> makeObjective() const override
    {
        return {m_labelled, &m_labelled->model};
    }
    [[nodiscard]] std::shared_ptr<const Domain> withInferredGroups() const override;
    [[nodiscard]] bool isSameAs(const Domain& other) const override
    {
        return labelled() == as<QuboDomain>(other).labelled();
    }
    [[nodiscard]] std::string label(int variable) const override { return m_labelled->labels[variable]; }
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] bool accepts(const Answer& answer) const override
    {
        return isInferred() || broken(encode(answer)).empty();
    }
    [[nodiscard]] double worth(const Answer& answer) const override
    {
        return inOwnSense(m_labelled->model.energy(encode(answer)));
    }

private:
    std::shared_ptr<const LabelledQubo> m_labelled;
};

} // namespace annealscope
