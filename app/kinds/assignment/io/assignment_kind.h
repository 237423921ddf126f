#pragma once

#include "io/problem_kind.h"

namespace annealscope {

class AssignmentKind final : public ProblemKind {
public:
    [[nodiscard]] std::string_view name() const override { return "assignment"; }
    [[nodiscard]] int fileVersion() const override { return 1; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] QJsonObject write(const Subject& subject) const override;
    [[nodiscard]] Subject read(const JsonField& setup) const override;
};

} // namespace annealscope
