#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

class PartitionKind final : public ProblemKind, public Storage {
public:
    [[nodiscard]] std::string_view name() const override { return "partition"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
};

} // namespace annealscope
