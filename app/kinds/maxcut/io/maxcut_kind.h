#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

class MaxCutKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "maxcut"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override;
    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] bool allows(const Domain& domain, MapEdit::Action action) const override;
    [[nodiscard]] std::optional<SharedDomain> edited(const Domain& domain, const MapEdit& edit) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
};

} // namespace annealscope
