#pragma once

#include "io/text/language.h"

#include <QMap>
#include <QStringList>

#include <memory>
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
    std::optional<QString> file{}; ///< The text of what its argument names, if the sheet holds that.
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

/// A model for the student to write. It is verified against the reference, with each set of data in turn.
struct Exercise {
    /// What it may use: anything; no declared constraint; or nor any product of three bits.
    enum class Form : std::uint8_t { Any, Polynomial, Qubo };

    struct Data {
        QString text;
        int line = 0;
        bool isForMarking = false;
        std::optional<int> addedBits{};
    };

    int line = 0;
    QString starter{};
    QString reference{};
    QString answer{};
    std::vector<Data> data{};
    Form form = Form::Any;
    std::optional<int> addedBits{}; ///< The most bits beyond the reference's variables, unless a set of data says.

    /// As the editor shows it.
    [[nodiscard]] QString withFirstData(const QString& model) const
    {
        return data.empty() ? model : model + "\ndata;\n" + data.front().text;
    }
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
    std::shared_ptr<const Exercise> exercise{};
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

    bool isLab = false;            ///< A lab has one step.
    bool lacksMarkingData = false; ///< It is a copy for students, from which such data has been taken.
    Words title{};
    std::vector<Step> steps{};
    std::vector<Term> quantities{};       ///< Every one that it names, to be checked.
    QMap<QString, QByteArray> pictures{}; ///< As PNG files, by name.
    QString source{};                     ///< With all the files that it names inside it.
    QStringList secretFiles{};  ///< Those that are a model answer or data for marking, and that no instruction opens.
    QStringList filesTakenIn{}; ///< Those that lay beside it.
};

} // namespace annealscope
