#pragma once

#include "annealscope/problem/domain.h"

namespace annealscope {

/// A model of which nothing is known but its terms and its exactly-one groups. An answer is its bits.
class QuboDomain final : public Domain {
public:
    /// `inferred` are for a model with no constraints of its own.
    explicit QuboDomain(const std::shared_ptr<const LabelledQubo>& labelled, std::span<const ExactlyOne> inferred = {});

    [[nodiscard]] std::string label(int variable) const override { return m_labelled->labels[variable]; }
    [[nodiscard]] std::string constraintName(int constraint) const override;
    [[nodiscard]] Answer decode(StateView state) const override { return {state.begin(), state.end()}; }
    [[nodiscard]] State encode(const Answer& answer) const override { return {answer.begin(), answer.end()}; }
    [[nodiscard]] bool accepts(const Answer& answer) const override
    {
        return isInferred() || broken(encode(answer)).empty();
    }

private:
    std::shared_ptr<const LabelledQubo> m_labelled;
};

} // namespace annealscope
