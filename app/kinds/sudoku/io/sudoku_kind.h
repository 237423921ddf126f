#pragma once

#include "annealscope/kinds/sudoku/board.h"
#include "io/kinds/problem_kind.h"

namespace annealscope {

class SudokuKind final : public ProblemKind, public Wording, public Storage, public Editing, public Checking {
public:
    [[nodiscard]] std::string_view name() const override { return "sudoku"; }
    [[nodiscard]] std::vector<Example> examples() const override;
    [[nodiscard]] std::vector<Setup> blanks() const override;
    [[nodiscard]] QStringList comparedExamples() const override { return {"standard", "unsat", "multiple"}; }

    [[nodiscard]] Phrases phrases() const override;
    /// The chapter's report has no lines about them, and the board outlines them.
    [[nodiscard]] bool listsConstraints() const override { return false; }
    [[nodiscard]] QString summary(std::size_t solutions, std::size_t differences, bool areProved) const override;
    [[nodiscard]] QString variableName(const Domain& domain, int variable) const override;
    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override;
    [[nodiscard]] QString whyFixed(const Problem& problem, int variable) const override;
    [[nodiscard]] QString warning(const Domain& domain) const override;
    [[nodiscard]] QString answerText(const Domain& domain, const Answer& answer) const override;
    [[nodiscard]] std::vector<int> differences(const Domain& domain, StateView state,
                                               StateView reference) const override;
    [[nodiscard]] QString differenceText(const Domain& domain, std::size_t count) const override;
    [[nodiscard]] int digitCount(const Domain& domain) const override;

    [[nodiscard]] QJsonObject write(const Domain& domain) const override;
    [[nodiscard]] SharedDomain read(const JsonField& setup) const override;
    [[nodiscard]] QString statement(const Domain& domain) const override;
    [[nodiscard]] std::optional<PlainFile> plainFile(const Domain& domain) const override;
    [[nodiscard]] std::string listing(const Domain& domain) const override;
    [[nodiscard]] std::optional<SharedDomain> withGivens(const Domain& domain, StateView givens) const override;

    [[nodiscard]] bool hasExactCheck(const Problem& /*problem*/) const override { return true; }
    [[nodiscard]] std::optional<Proof> prove(const Problem& problem, const std::stop_token& stop) const override;
    [[nodiscard]] std::optional<int> countAnswers(const Domain& domain, const std::stop_token& stop) const override;
    [[nodiscard]] std::vector<Finding> explainConflict(const Domain& domain, const Proof& proof) const override;
    [[nodiscard]] bool describesTheQubo() const override { return false; }
};

/// As `show` prints it.
[[nodiscard]] std::string listingOf(const Board& board, bool asJson);

} // namespace annealscope
