#pragma once

#include "annealscope/kinds/graph.h"
#include "annealscope/kinds/sudoku/sat_check.h"
#include "annealscope/proof/enumeration.h"
#include "annealscope/proof/optimum.h"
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
    ExactVerdict verdict = ExactVerdict::Unsat; ///< For a problem with no objective.
    std::vector<Answer> solutions{};
    std::vector<int> conflict{};  ///< If unsat: places of an answer whose givens cannot all hold.
    std::optional<int> starved{}; ///< If unsat: a constraint that the givens leave no candidate.
    std::optional<int> count{};   ///< Of the solutions, once they have been counted: at most mostCounted.

    /// Of the sampled model, if that is small enough. It describes the QUBO, and proves nothing of the problem.
    std::optional<Enumeration> enumeration{};
    std::optional<State> lowestFeasible{}; ///< Of the full model: the best of its lowest states that are feasible.
    std::optional<double> optimum{};     ///< The problem's own, whatever the penalties. None if no answer is feasible.
    std::optional<State> optimalState{}; ///< Of the full model: one that reaches it.

    static constexpr int mostCounted = Optimum::mostSolutions;
};

/// An instance as the text that people keep it in, with no settings.
struct PlainFile {
    QString suffix;
    QString title;
    QByteArray text;
    QString oneLine;
};

/// The one number of an instance that the window lets the user change, such as its colours.
struct SizeSetting {
    QString title;
    double value = 0;
    Limit limit;
    bool isWhole = true;
};

/// What the user does to a graph or a map.
struct MapEdit {
    enum class Action : std::uint8_t { Move, Add, Remove, Link };

    Action action = Action::Move;
    std::vector<Point> places{}; ///< Of all vertices, as they are drawn.
    int vertex = 0;
    int other = 0; ///< Link joins the two, or parts them.
    Point place{};
};

/// What both programs need of a kind of problem, beyond its Domain. The defaults suit any QUBO.
/// Each Domain that is passed in is of this kind, and all text is translated and plain.
class ProblemKind {
public:
    virtual ~ProblemKind() = default;

    /// That of its Domain's statement.
    [[nodiscard]] virtual std::string_view name() const = 0;
    /// The first version of the experiment file from which it can be run.
    [[nodiscard]] virtual int fileVersion() const { return 3; }
    [[nodiscard]] virtual std::vector<Example> examples() const { return {}; }
    /// The empty instances of File ▸ New, by name.
    [[nodiscard]] virtual std::vector<Setup> blanks() const { return {}; }

    [[nodiscard]] virtual QString variableName(const Domain& domain, int variable) const;
    [[nodiscard]] virtual QString constraintName(const Domain& domain, int constraint) const;
    [[nodiscard]] virtual QString whyFixed(const Problem& problem, int variable) const;
    /// What is wrong with the instance, though it can be run.
    [[nodiscard]] virtual QString warning(const Domain& /*domain*/) const { return {}; }
    /// For reports: whole lines, never translated.
    [[nodiscard]] virtual QString answerText(const Domain& domain, const Answer& answer) const;
    [[nodiscard]] virtual QJsonValue answerJson(const Domain& domain, const Answer& answer) const;
    /// The same on one line.
    [[nodiscard]] virtual QString answerLine(const Domain& domain, const Answer& answer) const;
    /// How the bits of a constraint stand for the problem's own variables, where that is not plain.
    [[nodiscard]] virtual QStringList encodings(const Domain& /*domain*/, int /*constraint*/) const { return {}; }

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
    /// As `show` prints it. The text of a kind that has a file format is such a file.
    [[nodiscard]] virtual std::string listing(const Subject& subject, bool asJson) const;
    /// That text; by default an LP file over its bits.
    [[nodiscard]] virtual QString statement(const Domain& domain) const;
    /// For a domain that has givens: the same with these instead.
    [[nodiscard]] virtual std::optional<Subject> withGivens(const Domain& /*domain*/, StateView /*givens*/) const
    {
        return {};
    }

    [[nodiscard]] virtual std::optional<SizeSetting> sizeSetting(const Domain& /*domain*/) const { return {}; }
    /// For a domain that has one, with a value within its limit.
    [[nodiscard]] virtual std::optional<Subject> resized(const Domain& /*domain*/, double /*value*/) const
    {
        return {};
    }
    [[nodiscard]] virtual bool allows(const Domain& /*domain*/, MapEdit::Action /*action*/) const { return false; }
    /// For an action that it allows. Throws Error past a limit.
    [[nodiscard]] virtual std::optional<Subject> edited(const Domain& /*domain*/, const MapEdit& /*edit*/) const
    {
        return {};
    }
    /// With the constraint soft at this weight, or hard; nothing if this kind's are as they are.
    [[nodiscard]] virtual std::optional<Subject> softened(const Domain& /*domain*/, int /*constraint*/,
                                                          std::optional<double> /*weight*/) const
    {
        return {};
    }
    [[nodiscard]] virtual bool canSoften() const { return false; }

    /// Unless a kind has a check of its own, it goes through the answers of a problem that is small enough.
    [[nodiscard]] virtual bool hasExactCheck(const Problem& problem) const;
    /// For a problem that has one. Nothing if it was stopped.
    [[nodiscard]] virtual std::optional<Proof> prove(const Problem& problem, const std::stop_token& stop) const;
    /// Up to Proof::mostCounted. Nothing if it was stopped.
    [[nodiscard]] virtual std::optional<int> countAnswers(const Domain& /*domain*/,
                                                          const std::stop_token& /*stop*/) const
    {
        return {};
    }
    /// Adds why there is no solution.
    virtual void reportConflict(const Domain& /*domain*/, const Proof& /*proof*/, Report& /*report*/) const {}
};

/// A new instance, with the settings that suit it.
template <class Kind, class... Arguments>
[[nodiscard]] Setup setupOf(Arguments&&... arguments)
{
    const auto domain = std::make_shared<const Kind>(std::forward<Arguments>(arguments)...);
    return {{}, subjectOf(domain), defaultSettings(*domain)};
}

template <class Kind>
[[nodiscard]] const Kind& as(const Domain& domain)
{
    Q_ASSERT(dynamic_cast<const Kind*>(&domain));
    return static_cast<const Kind&>(domain);
}

/// The table, which is in kinds/kinds.cpp.
[[nodiscard]] const std::vector<std::shared_ptr<const ProblemKind>>& problemKinds();
/// Null if there is none of that name.
[[nodiscard]] const ProblemKind* kindNamed(std::string_view name);
[[nodiscard]] const ProblemKind& kindOf(const Domain& domain);
/// The name of one of the problem's own bits, or of a slack bit.
[[nodiscard]] QString bitName(const Encoding& encoding, int bit);

} // namespace annealscope
