#pragma once

#include "annealscope/proof/exact_check.h"
#include "io/experiment/experiment.h"

#include <QJsonObject>

namespace annealscope {

class JsonField;
struct Report;

struct Example {
    QString id;
    QString title;
    QString description; ///< With its credit.
    std::function<Setup()> make;
};

/// What an exact check has shown.
struct Proof {
    ExactVerdict verdict = ExactVerdict::Unsat;
    std::vector<Answer> solutions{};
    std::vector<int> conflict{};  ///< If unsat: places of an answer whose givens cannot all hold.
    std::optional<int> starved{}; ///< If unsat: a constraint that the givens leave no candidate.
    std::optional<int> count{};   ///< Of the solutions, once they have been counted: at most mostCounted.

    static constexpr int mostCounted = 100;
};

/// An instance as the text that people keep it in, with no settings.
struct PlainFile {
    QString suffix;
    QString title;
    QByteArray text;
    QString oneLine;
};

/// What both programs need of a kind of problem, beyond its Domain. The defaults suit any QUBO.
/// Each Domain that is passed in is of this kind, and all text is translated and plain.
class ProblemKind {
public:
    virtual ~ProblemKind() = default;

    /// That of its Domain's statement.
    [[nodiscard]] virtual std::string_view name() const = 0;
    [[nodiscard]] virtual std::vector<Example> examples() const { return {}; }
    /// The empty instances of File ▸ New, by name.
    [[nodiscard]] virtual std::vector<Setup> blanks() const { return {}; }

    [[nodiscard]] virtual QString variableName(const Domain& domain, int variable) const;
    [[nodiscard]] virtual QString constraintName(const Domain& domain, int constraint) const;
    [[nodiscard]] virtual QString whyFixed(const Problem& /*problem*/, int /*variable*/) const { return {}; }
    /// What is wrong with the instance, though it can be run.
    [[nodiscard]] virtual QString warning(const Domain& /*domain*/) const { return {}; }
    /// For reports: whole lines, never translated.
    [[nodiscard]] virtual QString answerText(const Domain& domain, const Answer& answer) const;
    /// The variables to mark where a state falls short of a better one, and their number in words.
    [[nodiscard]] virtual std::vector<int> differences(const Domain& domain, StateView state,
                                                       StateView reference) const;
    [[nodiscard]] virtual QString differenceText(const Domain& domain, std::size_t count) const;
    /// The digits that a cell of its picture can show; 0 if it has no cells.
    [[nodiscard]] virtual int digitCount(const Domain& /*domain*/) const { return 0; }

    /// Its keys of a setup in an experiment file. Reading throws FileError.
    [[nodiscard]] virtual QJsonObject write(const Subject& subject) const = 0;
    [[nodiscard]] virtual Subject read(const JsonField& setup) const = 0;
    [[nodiscard]] virtual std::optional<PlainFile> plainFile(const Domain& /*domain*/) const { return {}; }
    /// As `show` prints it, if it can.
    [[nodiscard]] virtual std::optional<std::string> listing(const Subject& /*subject*/, bool /*asJson*/) const
    {
        return {};
    }
    /// For a domain that has givens: the same with these instead.
    [[nodiscard]] virtual std::optional<Subject> withGivens(const Domain& /*domain*/, StateView /*givens*/) const
    {
        return {};
    }

    [[nodiscard]] virtual bool hasExactCheck() const { return false; }
    /// Nothing if it was stopped.
    [[nodiscard]] virtual std::optional<Proof> prove(const Domain& /*domain*/, const std::stop_token& /*stop*/) const
    {
        return {};
    }
    /// Up to Proof::mostCounted. Nothing if it was stopped.
    [[nodiscard]] virtual std::optional<int> countAnswers(const Domain& /*domain*/,
                                                          const std::stop_token& /*stop*/) const
    {
        return {};
    }
    /// Adds why there is no solution.
    virtual void reportConflict(const Domain& /*domain*/, const Proof& /*proof*/, Report& /*report*/) const {}
};

/// The table, which is in problems/kinds.cpp.
[[nodiscard]] const std::vector<std::shared_ptr<const ProblemKind>>& problemKinds();
/// Null if there is none of that name.
[[nodiscard]] const ProblemKind* kindNamed(std::string_view name);
[[nodiscard]] const ProblemKind& kindOf(const Domain& domain);

} // namespace annealscope
