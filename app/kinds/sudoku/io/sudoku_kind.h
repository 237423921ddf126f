#pragma once

#include "io/problem_kind.h"

namespace annealscope {

class SudokuKind final : public ProblemKind {
public:
    [[nodiscard]] std::string_view name() const override { return "sudoku"; }
    [[nodiscard]] int fileVersion() const override { return 1; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] std::vector<Setup> blanks() const override;

    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] QString whyFixed(const Problem& problem, int variable) const override;
    [[nodiscard]] QString warning(const Domain& domain) const override;
    [[nodiscard]] QString answerText(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] std::vector<int> differences(const Domain& domain, StateView state,
                                               StateView reference) const override;
    [[nodiscard]] QString differenceText(const Domain& domain, std::size_t count) const override;
    [[nodiscard]] int digitCount(const Domain& domain) const override;

    [[nodiscard]] QJsonObject write(const Subject& subject) const override;
    [[nodiscard]] Subject read(const JsonField& setup) const override;
    [[nodiscard]] std::optional<PlainFile> plainFile(const Domain& domain) const override;
    [[nodiscard]] std::string listing(const Subject& subject, bool asJson) const override;
    [[nodiscard]] std::optional<Subject> withGivens(const Domain& domain, StateView givens) const override;

    [[nodiscard]] bool hasExactCheck(const Problem& /*problem*/) const override { return true; }
    [[nodiscard]] std::optional<Proof> prove(const Problem& problem, const std::stop_token& stop) const override;
    [[nodiscard]] std::optional<int> countAnswers(const Domain& domain, const std::stop_token& stop) const override;
    void reportConflict(const Domain& domain, const Proof& proof, Report& report) const override;
};

} // namespace annealscope
