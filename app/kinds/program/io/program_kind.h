#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

struct IntegerProgram;

/// Throws FileError, before any QUBO is built, if the program is past a limit.
[[nodiscard]] SharedDomain instanceOfProgram(IntegerProgram program, Units units = Units::Exact);

class ProgramKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "lp"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override;
    [[nodiscard]] QJsonValue answerJson(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] QString answerLine(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] QStringList encodings(const Domain& domain, int constraint) const override;
    [[nodiscard]] bool canSoften() const override;
    [[nodiscard]] std::optional<SharedDomain> softened(const Domain& domain, int constraint,
                                                       std::optional<double> weight) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
};

} // namespace annealscope
