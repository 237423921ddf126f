#pragma once

#include "io/teaching/examiner.h"

#include <QIODevice>

namespace annealscope {

struct TaskMark {
    std::optional<bool> isMet{}; ///< Nothing if it was never begun.
    QString answer{};
    QString model{}; ///< The text of the student's model, or for another problem its name.
    std::optional<Assessment> assessment{};
    bool isUntouched = false; ///< The model is still the starter.
};

struct HandInMarks {
    enum class Agreement : std::uint8_t { Agrees, Differs, NotRun, Unreadable, TooLong };

    /// The rerun of the task that was open.
    struct Figures {
        int reads = 0;
        int successes = 0;
        double bestEnergy = 0;
        double proposals = 0;
    };

    QString file;
    Agreement outcome = Agreement::Unreadable;
    QStringList reasons{};
    QString sameAs{};
    std::optional<Figures> figures{};
    std::optional<QString> student{}; ///< Nothing unless it is of a lab.
    QMap<QString, TaskMark> tasks{};  ///< By their ids. The sheet may not have them all.
    std::optional<int> tasksMet{};    ///< Nothing unless all were marked.
};

/// A class's hand-ins, marked by one lab sheet.
struct ClassMarks {
    /// The hand-ins that fail one task in one way.
    struct CommonMistake {
        QString task;
        std::vector<int> handIns;
    };

    Sheet lab;
    std::vector<HandInMarks> handIns{};

    [[nodiscard]] const std::vector<Task>& tasks() const { return lab.steps.front().tasks; }
    /// The commonest first. A starter that was left as it was is no mistake.
    [[nodiscard]] std::vector<CommonMistake> commonMistakes() const;
    void writeCsv(QIODevice& out) const;
};

} // namespace annealscope
