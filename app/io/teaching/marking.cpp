#include "io/teaching/marking.h"

#include "annealscope/basics/deadline.h"
#include "io/disk/listing.h"
#include "io/experiment/experiment_file.h"
#include "io/reports/csv.h"
#include "io/teaching/hand_in.h"
#include "io/teaching/rerun.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace annealscope {
namespace {

/// What is left of an experiment when its names, its answers and its view are taken off.
Experiment essenceOf(Experiment experiment)
{
    experiment.setup.name.clear();
    experiment.viewpoint = {};
    experiment.result.reset();
    experiment.pages = {};
    experiment.lab.reset();
    for (KeptState& kept : experiment.kept)
        kept.name.clear();
    for (PinnedSchedule& pinned : experiment.pinned)
        pinned.name.clear();
    return experiment;
}

QByteArray digestOf(const HandIn& handIn, const std::stop_token& stop)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (qsizetype task = 0; task < handIn.taskIds().size(); ++task) {
        throwIfStopped(stop);
        if (const auto work = handIn.work(task))
            hash.addData(handIn.taskIds()[task].toUtf8() + experimentToJson(essenceOf(*work)));
    }
    return hash.result();
}

class Marker {
public:
    /// Fields by column, as they are written.
    using Row = QMap<QString, QString>;

    Marker(const Sheet& lab, const MarkingOptions& options) : m_lab(lab), m_options(options), m_sampler(options.threads)
    {
    }

    [[nodiscard]] QStringList columns() const
    {
        QStringList names{"file",      "outcome", "reads",  "successes", "best_energy",
                          "proposals", "same_as", "reason", "name",      "tasks_met"};
        for (const Task& task : tasks())
            names << "task_" + task.id;
        for (const Task& task : tasks()) {
            if (!task.question.isEmpty())
                names << "answer_" + task.id;
        }
        return names;
    }

    [[nodiscard]] Row mark(const ListedFile& file)
    {
        Row row{{"file", textField(file.name)}};
        QStringList reasons;
        const Deadline deadline(m_options.timeLimit, m_options.watch.stop);
        try {
            const HandIn handIn(loadText(file, deadline.token()));
            takeWhatIsWritten(handIn.outer(), row);
            if (const auto [first, isNew] = m_firstWith.try_emplace(digestOf(handIn, deadline.token()), file.name);
                !isNew)
                row["same_as"] = textField(first->second);
            rerun(handIn, deadline.token(), row, reasons);
        } catch (const std::exception&) {
            throwIfStopped(m_options.watch.stop);
            const bool isLate = deadline.token().stop_requested();
            row["outcome"] = isLate ? "too_long" : "unreadable";
            reasons << (isLate ? Tr::tr("It needs more than the time limit of %1 s.").arg(m_options.timeLimit)
                               : describeFailure());
        }
        if (!reasons.isEmpty())
            row["reason"] = textField(reasons.join(u' '));
        return row;
    }

private:
    [[nodiscard]] const std::vector<Task>& tasks() const { return m_lab.steps.front().tasks; }

    /// It needs no rerun, so even a hand-in that runs out of time has it in its row.
    void takeWhatIsWritten(const Experiment& saved, Row& row) const
    {
        if (!saved.lab)
            return;
        row["name"] = textField(saved.lab->student);
        for (const LabTask& task : saved.lab->tasks)
            row["answer_" + task.id] = textField(task.answer);
        for (const Task& task : tasks()) {
            if (const std::optional<bool> isMet = holdsByNameAlone(task.done, saved.lab->student))
                row["task_" + task.id] = *isMet ? "met" : "not_met";
        }
    }

    void rerun(const HandIn& handIn, const std::stop_token& stop, Row& row, QStringList& reasons)
    {
        const Experiment& saved = handIn.outer();
        bool hasRun = false;
        for (qsizetype place = 0; place < handIn.taskIds().size(); ++place) {
            const QString& id = handIn.taskIds()[place];
            const auto work = handIn.work(place);
            if (!work)
                continue;
            Rerun again(*work, m_sampler, stop);
            hasRun = hasRun || again.hasRun();
            if (!again.difference().isEmpty())
                reasons << (saved.lab ? Tr::tr("Task %1: %2").arg(id, again.difference()) : again.difference());
            if (const Run* run = again.run(); run && work.get() == &saved) {
                row["reads"] = QString::number(run->tally.size());
                row["successes"] = QString::number(run->tally.successes());
                row["best_energy"] = exactText(run->tally.bestEnergy());
                row["proposals"] = QString::number(run->tally.size() * run->proposalsPerRead(), 'f', 0);
            }
            if (const auto task = std::ranges::find(tasks(), id, &Task::id); saved.lab && task != tasks().end())
                row["task_" + id] = again.meets(task->done, saved.lab->student) ? "met" : "not_met";
        }
        const auto met =
            std::ranges::count_if(tasks(), [&](const Task& task) { return row.value("task_" + task.id) == u"met"; });
        row["outcome"] = !reasons.isEmpty() ? "differs" : hasRun ? "agrees" : "not_run";
        if (!hasRun)
            reasons << Tr::tr("It was saved with no result.");
        if (saved.lab)
            row["tasks_met"] = QString::number(met);
        if (saved.lab && saved.lab->sheet != m_lab.source)
            reasons << Tr::tr("It was made with another lab sheet than the one that it is marked by.");
    }

    const Sheet& m_lab;
    const MarkingOptions& m_options;
    Sampler m_sampler;
    std::map<QByteArray, QString> m_firstWith;
};

} // namespace

void markFolder(QIODevice& out, const QString& folder, const Sheet& lab, const MarkingOptions& options)
{
    Q_ASSERT(lab.isLab);
    if (!QFileInfo(folder).isDir())
        throw FileError(Tr::tr("%1: There is no such folder.").arg(folder));
    const std::vector<ListedFile> files = filesUnder(folder, options.watch.stop);
    if (files.empty())
        throw FileError(Tr::tr("%1: There is no .anneal file in this folder.").arg(folder));

    Marker marker(lab, options);
    const QStringList columns = marker.columns();
    out.write(columns.join(u',').toUtf8() + '\n');
    for (std::size_t done = 0; done < files.size(); ++done) {
        if (options.watch.progress)
            options.watch.progress(static_cast<double>(done) / static_cast<double>(files.size()));
        const Marker::Row row = marker.mark(files[done]);
        QStringList fields;
        for (const QString& column : columns)
            fields << row.value(column);
        out.write(fields.join(u',').toUtf8() + '\n');
    }
}

} // namespace annealscope
