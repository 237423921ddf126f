#pragma once

#include "io/problem_kind.h"

namespace annealscope {

/// In the order of Cities::Metric.
[[nodiscard]] QStringList tsplibMetrics();

class TourKind final : public ProblemKind {
public:
    [[nodiscard]] std::string_view name() const override { return "tour"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] bool allows(const Domain& domain, MapEdit::Action action) const override;
    [[nodiscard]] std::optional<Subject> edited(const Domain& domain, const MapEdit& edit) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
    [[nodiscard]] QJsonObject write(const Subject& subject) const override;
    [[nodiscard]] Subject read(const JsonField& setup) const override;
};

} // namespace annealscope
