#include "io/teaching/marks.h"

#include "io/reports/csv.h"
#include "io/text/numbers.h"

namespace annealscope {
namespace {

/// Empty if there is none.
QString mistakeIn(const TaskMark& mark)
{
    if (!mark.assessment || mark.assessment->ruling == Assessment::Ruling::Right)
        return {};
    if (mark.isUntouched)
        return QStringLiteral("untouched");
    QStringList parts{rulingNames()[static_cast<int>(mark.assessment->ruling)], mark.assessment->brokenFamily()};
    if (mark.assessment->verification.rule && mark.assessment->verification.isTie)
        parts << QStringLiteral("tie");
    return parts.join(u' ').trimmed();
}

QMap<QString, QString> fieldsOf(const HandInMarks& marks)
{
    const QStringList outcomes{"agrees", "differs", "not_run", "unreadable", "too_long"};
    QMap<QString, QString> fields{{"file", textField(marks.file)},
                                  {"outcome", outcomes[static_cast<int>(marks.outcome)]}};
    if (const auto& figures = marks.figures) {
        fields.insert({{"reads", QString::number(figures->reads)},
                       {"successes", QString::number(figures->successes)},
                       {"best_energy", exactText(figures->bestEnergy)},
                       {"proposals", QString::number(figures->proposals, 'f', 0)}});
    }
    if (!marks.sameAs.isEmpty())
        fields["same_as"] = textField(marks.sameAs);
    if (!marks.reasons.isEmpty())
        fields["reason"] = textField(marks.reasons.join(u' '));
    if (marks.student)
        fields["name"] = textField(*marks.student);
    if (marks.tasksMet)
        fields["tasks_met"] = QString::number(*marks.tasksMet);
    for (const auto& [id, task] : marks.tasks.asKeyValueRange()) {
        fields["task_" + id] = !task.isMet.has_value() ? "" : *task.isMet ? "met" : "not_met";
        fields["answer_" + id] = textField(task.answer);
        if (const QString mistake = mistakeIn(task); !mistake.isEmpty())
            fields["mistake_" + id] = textField(mistake);
    }
    return fields;
}

} // namespace

std::vector<ClassMarks::CommonMistake> ClassMarks::commonMistakes() const
{
    std::vector<CommonMistake> all;
    for (const Task& task : tasks()) {
        std::map<QString, std::vector<int>> byKind;
        for (int index = 0; index < std::ssize(handIns); ++index) {
            const TaskMark mark = handIns[index].tasks.value(task.id);
            if (const QString mistake = mistakeIn(mark); !mistake.isEmpty() && !mark.isUntouched)
                byKind[mistake].push_back(index);
        }
        for (const auto& [kind, makers] : byKind) {
            const auto rarer = std::ranges::upper_bound(all, makers.size(), std::greater(),
                                                        [](const CommonMistake& each) { return each.handIns.size(); });
            all.insert(rarer, {task.id, makers});
        }
    }
    return all;
}

void ClassMarks::writeCsv(QIODevice& out) const
{
    QStringList columns{"file",      "outcome", "reads",  "successes", "best_energy",
                        "proposals", "same_as", "reason", "name",      "tasks_met"};
    QStringList answers;
    QStringList mistakes;
    for (const Task& task : tasks()) {
        columns << "task_" + task.id;
        if (!task.question.isEmpty())
            answers << "answer_" + task.id;
        if (task.exercise)
            mistakes << "mistake_" + task.id;
    }
    columns << answers << mistakes;
    out.write(columns.join(u',').toUtf8() + '\n');
    for (const HandInMarks& handIn : handIns) {
        const QMap<QString, QString> fields = fieldsOf(handIn);
        QStringList row;
        for (const QString& column : std::as_const(columns))
            row << fields.value(column);
        out.write(row.join(u',').toUtf8() + '\n');
    }
}

} // namespace annealscope
