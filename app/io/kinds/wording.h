#pragma once

#include "annealscope/problem/problem.h"

#include <QJsonValue>
#include <QStringList>

namespace annealscope {

/// Sentences that a kind may put in its own terms. `%1` and so on are filled in by whoever shows them.
struct Phrases {
    QString noValidAnswer;
    QString severalSolutions; ///< Their number.
    QString solutionCaption;  ///< Its number, its reads, and the first of those.
    QString pairedWith;       ///< How many bits.
    QString fieldOfBit;       ///< Its linear term, and what its pairs add.
    QString pointerHint;
    QString usualSettings;
    QString exactCheck;
    QString kindOfProof;
};

/// How a kind of problem speaks of its bits, its constraints and its answers. The defaults suit any QUBO.
/// All text is translated and plain.
class Wording {
public:
    virtual ~Wording() = default;

    [[nodiscard]] virtual Phrases phrases() const;
    /// False if its picture says all there is to say of broken constraints, so that neither reports nor tabs list
    /// them, and no advice is given.
    [[nodiscard]] virtual bool listsConstraints() const { return true; }
    /// The heading above the solutions. `differences` counts the places in which the two that are shown differ.
    [[nodiscard]] virtual QString summary(std::size_t solutions, std::size_t differences, bool areProved) const;

    [[nodiscard]] virtual QString variableName(const Domain& domain, int variable) const;
    /// Of one of Domain::integers(), and its value when it has counted so far.
    [[nodiscard]] virtual QString integerName(const Domain& domain, int integer) const
    {
        return variableName(domain, integer);
    }
    [[nodiscard]] virtual double integerValue(const Domain& /*domain*/, int /*integer*/, int count) const
    {
        return count;
    }
    /// False if what a solution is worth means nothing, so that reports leave it out.
    [[nodiscard]] virtual bool ratesSolutions() const { return true; }
    [[nodiscard]] virtual QString constraintName(const Domain& domain, int constraint) const;
    [[nodiscard]] virtual QString familyName(const QString& family) const;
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
};

} // namespace annealscope
