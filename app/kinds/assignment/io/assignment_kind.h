#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

class AssignmentKind final : public ProblemKind, public Wording, public Storage {
public:
    [[nodiscard]] std::string_view name() const override { return "assignment"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
};

} // namespace annealscope
