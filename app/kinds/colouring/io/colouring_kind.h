#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

class ColouringKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "colouring"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] std::optional<SizeSetting> sizeSetting(const Domain& domain) const override;
    [[nodiscard]] std::optional<SharedDomain> resized(const Domain& domain, double value) const override;
    [[nodiscard]] bool allows(const Domain& domain, MapEdit::Action action) const override;
    [[nodiscard]] std::optional<SharedDomain> edited(const Domain& domain, const MapEdit& edit) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
};

} // namespace annealscope
