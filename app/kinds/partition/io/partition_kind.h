#pragma once

#include "io/problem_kind.h"

namespace annealscope {

class PartitionKind final : public ProblemKind {
public:
    [[nodiscard]] std::string_view name() const override { return "partition"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
    [[nodiscard]] QJsonObject write(const Subject& subject) const override;
    [[nodiscard]] Subject read(const JsonField& setup) const override;
};

} // namespace annealscope
