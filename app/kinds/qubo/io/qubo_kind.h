#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

/// A model from a file. Its readers are in io/qubo, since every kind is exported in those formats.
class QuboKind final : public ProblemKind, public Wording, public Storage {
public:
    [[nodiscard]] std::string_view name() const override { return "qubo"; }
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;

    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
};

} // namespace annealscope
