#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

/// The first of Cities::Metric, in its order.
[[nodiscard]] QStringList tsplibMetrics();
/// Throws FileError if a tour cannot have so many.
void expectCityCount(std::size_t cities);

class TourKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "tour"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] bool allows(const Domain& domain, MapEdit::Action action) const override;
    [[nodiscard]] std::optional<SharedDomain> edited(const Domain& domain, const MapEdit& edit) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
};

} // namespace annealscope
