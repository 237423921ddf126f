#pragma once

#include "io/text/language.h"

#include <QStringList>

#include <optional>
#include <vector>

namespace annealscope {

// A lesson or a lab sheet, as its file gives it. docs/lessons.md has the format.

/// Markup that is safe to show, with `{NAME}` for a quantity's value.
struct Words {
    QString english{};
    QString japanese{};

    [[nodiscard]] const QString& in(Language language) const
    {
        return english.isEmpty() || (language == Language::Japanese && !japanese.isEmpty()) ? japanese : english;
    }
    [[nodiscard]] bool isEmpty() const { return english.isEmpty() && japanese.isEmpty(); }
    bool operator==(const Words&) const = default;
};

/// A number, or a quantity such as `energy` or `weight(block)`.
struct Term {
    QString name{};
    QString argument{};
    double number = 0; ///< If it has no name.
    int line = 0;
};

struct Clause {
    Term left;
    QString relation;
    Term right;
};

/// It holds if all its clauses do.
using Condition = std::vector<Clause>;

struct Instruction {
    QString name;
    QStringList arguments;
    int line = 0;
};

using Script = std::vector<Instruction>;

struct Option {
    Words text;
    std::optional<Condition> isRight{};
    Words reason{}; ///< For whoever chose it wrongly.
};

struct Hint {
    Condition when;
    Words text;
};

/// One thing for the learner to do. With choices and an action it is a prediction, which any choice passes; with
/// choices alone it is a quiz, which only the right one does. In a lab the question has a written answer.
struct Task {
    int line = 0;
    QString id{};
    Words title{};
    Script setUp{};
    std::optional<QStringList> parts{};
    QStringList spotlights{};
    Words question{};
    std::vector<Option> choices{};
    Words action{};
    Condition done{};
    std::vector<Hint> hints{};
    Script demonstration{};
    Words explanation{};
    Condition claim{}; ///< What the explanation says of the window after the demonstration, for a test to check.
};

struct Step {
    Words title{};
    Words introduction{};
    std::vector<Task> tasks{};
};

struct Sheet {
    static constexpr int mostTasks = 500;
    static constexpr int mostChoices = 5;
    static constexpr int mostBytes = 1 << 20;

    bool isLab = false; ///< A lab has one step.
    Words title{};
    std::vector<Step> steps{};
    std::vector<Term> quantities{}; ///< Every one that it names, to be checked.
    QString source{};
};

} // namespace annealscope
