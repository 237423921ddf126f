#pragma once

#include "io/problem_kind.h"

namespace annealscope {

/// A model from a file. Its readers are in io/qubo, since every kind is exported in those formats.
class QuboKind final : public ProblemKind {
public:
    [[nodiscard]] std::string_view name() const override { return "qubo"; }
    [[nodiscard]] int fileVersion() const override { return 1; }
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] std::string listing(const Subject& subject, bool asJson) const override;
    [[nodiscard]] QJsonObject write(const Subject& subject) const override;
    [[nodiscard]] Subject read(const JsonField& setup) const override;
};

} // namespace annealscope
