#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

class ShiftsKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "shifts"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] std::optional<SizeSetting> sizeSetting(const Domain& domain) const override;
    [[nodiscard]] std::optional<SharedDomain> resized(const Domain& domain, double value) const override;
    [[nodiscard]] QJsonValue answerJson(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
};

} // namespace annealscope
