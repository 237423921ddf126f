#pragma once

#include "io/problem_kind.h"

namespace annealscope {

class ShiftsKind final : public ProblemKind {
public:
    [[nodiscard]] std::string_view name() const override { return "shifts"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] std::optional<SizeSetting> sizeSetting(const Domain& domain) const override;
    [[nodiscard]] std::optional<Subject> resized(const Domain& domain, double value) const override;
    [[nodiscard]] QJsonValue answerJson(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] QJsonObject write(const Subject& subject) const override;
    [[nodiscard]] Subject read(const JsonField& setup) const override;
};

} // namespace annealscope
