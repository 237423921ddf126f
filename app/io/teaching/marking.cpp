#include "io/teaching/marking.h"

#include "annealscope/basics/deadline.h"
#include "annealscope/kinds/ampl/ampl_domain.h"
#include "io/disk/listing.h"
#include "io/experiment/experiment_file.h"
#include "io/kinds/examples.h"
#include "io/sheets/enclosures.h"
#include "io/sheets/sheet_reader.h"
#include "io/teaching/hand_in.h"
#include "io/teaching/rerun.h"
#include "io/text/messages.h"
#include "io/text/tr.h"

#include <QCryptographicHash>
#include <QElapsedTimer>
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
    Marker(const Sheet& lab, const MarkingOptions& options)
        : m_lab(lab), m_textForStudents(textForStudents(lab)), m_options(options), m_sampler(options.threads)
    {
        for (const Task& task : tasks()) {
            if (task.exercise)
                m_examiners.try_emplace(task.id, task.exercise, options.watch.stop);
        }
    }

    [[nodiscard]] HandInMarks mark(const ListedFile& file)
    {
        HandInMarks marks{file.name};
        m_clock.start();
        const Deadline deadline(m_options.timeLimit, m_options.watch.stop);
        try {
            const HandIn handIn(loadText(file, deadline.token()), deadline.token());
            takeWhatIsWritten(handIn.outer(), marks);
            if (const auto [first, isNew] = m_firstWith.try_emplace(digestOf(handIn, deadline.token()), file.name);
                !isNew)
                marks.sameAs = first->second;
            rerun(handIn, deadline.token(), marks);
        } catch (const std::exception&) {
            throwIfStopped(m_options.watch.stop);
            const bool isLate = deadline.token().stop_requested();
            marks.outcome = isLate ? HandInMarks::Agreement::TooLong : HandInMarks::Agreement::Unreadable;
            marks.reasons << (isLate ? Tr::tr("It needs more than the time limit of %1 s.").arg(m_options.timeLimit)
                                     : describeFailure());
        }
        return marks;
    }

private:
    [[nodiscard]] const std::vector<Task>& tasks() const { return m_lab.steps.front().tasks; }

    /// It needs no rerun, so even a hand-in that runs out of time has it in its row.
    void takeWhatIsWritten(const Experiment& saved, HandInMarks& marks) const
    {
        if (!saved.lab)
            return;
        marks.student = saved.lab->student;
        for (const LabTask& task : saved.lab->tasks)
            marks.tasks[task.id].answer = task.answer;
        for (const Task& task : tasks()) {
            if (const std::optional<bool> isMet = holdsByNameAlone(task.done, saved.lab->student))
                marks.tasks[task.id].isMet = isMet;
        }
    }

    void examine(const Task& task, const Setup& setup, const std::stop_token& stop, TaskMark& mark) const
    {
        constexpr int mostCharactersShown = 20'000;
        const AmplDomain* written = asWritten(*setup.domain);
        const QString text =
            setup.typed.value_or(written ? QString::fromStdString(written->text()) : titleOf(setup.name));
        mark.model = text.left(mostCharactersShown);
        if (task.exercise) {
            mark.isUntouched = text == task.exercise->withFirstData(task.exercise->starter);
            // However many models cannot be decided, some time is always left for the tasks after them.
            const double left = m_options.timeLimit - static_cast<double>(m_clock.elapsed()) / 1000;
            mark.assessment =
                m_examiners.at(task.id).assess(setup, std::min(Examiner::secondsForExercise, left / 4), stop);
        }
    }

    void rerun(const HandIn& handIn, const std::stop_token& stop, HandInMarks& marks)
    {
        using Agreement = HandInMarks::Agreement;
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
                marks.reasons << (saved.lab ? Tr::tr("Task %1: %2").arg(id, again.difference()) : again.difference());
            if (const Run* run = again.run(); run && work.get() == &saved) {
                marks.figures = {run->tally.size(), run->tally.successes(), run->tally.bestEnergy(),
                                 run->tally.size() * run->proposalsPerRead()};
            }
            if (const auto task = std::ranges::find(tasks(), id, &Task::id); saved.lab && task != tasks().end()) {
                TaskMark& mark = marks.tasks[id];
                examine(*task, work->setup, stop, mark);
                mark.isMet = again.meets(task->done, saved.lab->student, mark.assessment ? &*mark.assessment : nullptr);
            }
        }
        marks.outcome = !marks.reasons.isEmpty() ? Agreement::Differs : hasRun ? Agreement::Agrees : Agreement::NotRun;
        if (!hasRun)
            marks.reasons << Tr::tr("It was saved with no result.");
        if (!saved.lab)
            return;
        marks.tasksMet =
            std::ranges::count_if(tasks(), [&](const Task& task) { return marks.tasks.value(task.id).isMet == true; });
        if (saved.lab->sheet != m_lab.source && saved.lab->sheet != m_textForStudents)
            marks.reasons << Tr::tr("It was made with another lab sheet than the one that it is marked by.");
    }

    const Sheet& m_lab;
    QString m_textForStudents;
    const MarkingOptions& m_options;
    Sampler m_sampler;
    QElapsedTimer m_clock; ///< Of the hand-in that is being marked.
    std::map<QString, Examiner> m_examiners;
    std::map<QByteArray, QString> m_firstWith;
};

std::vector<ListedFile> filesAt(const QStringList& paths, const std::stop_token& stop)
{
    std::vector<ListedFile> files;
    for (const QString& path : paths) {
        const QFileInfo place(path);
        if (!place.isDir() && paths.size() == 1)
            throw FileError(Tr::tr("%1: There is no such folder.").arg(path));
        if (!place.isDir())
            files.push_back({place.fileName(), path.toStdU16String()});
        for (ListedFile& file : place.isDir() ? filesUnder(path, stop) : std::vector<ListedFile>()) {
            file.name.prepend(paths.size() > 1 ? QDir(path).dirName() + u'/' : QString());
            files.push_back(std::move(file));
        }
    }
    if (files.empty())
        throw FileError(Tr::tr("%1: There is no .anneal file in this folder.").arg(paths.value(0)));
    std::ranges::sort(files, {}, &ListedFile::name);
    return files;
}

/// Each of the first few hand-ins votes with the title of the sheet that it carries.
Sheet builtInLabOf(std::span<const ListedFile> files, const std::stop_token& stop)
{
    constexpr int mostVotes = 15;
    constexpr std::uintmax_t mostBytes = 4 * Sheet::mostBytes;
    Sheet formulation = readSheetFile(formulationLab);
    int votes = 0;
    int forFormulation = 0;
    int forOwnExercises = 0;
    for (auto file = files.begin(); file != files.end() && votes < mostVotes; ++file) {
        try {
            if (std::error_code unknown; std::filesystem::file_size(file->path, unknown) > mostBytes)
                continue;
            const Sheet carried = readSheet(JsonField::parse(loadText(*file, stop))["lab"]["sheet"].text());
            forFormulation += carried.title == formulation.title ? 1 : 0;
            forOwnExercises += carried.title != formulation.title
                                       && std::ranges::any_of(carried.steps.front().tasks,
                                                              [](const Task& task) { return task.exercise != nullptr; })
                                   ? 1
                                   : 0;
            ++votes;
        } catch (const std::exception&) { // it is no hand-in, as its row will say
            throwIfStopped(stop);
        }
    }
    if (2 * forOwnExercises > votes)
        throw FileError(
            Tr::tr("These hand-ins are of a lab that is not built in. Open its sheet first, or name it with --sheet."));
    return 2 * forFormulation > votes ? std::move(formulation) : readSheetFile(builtInLab);
}

} // namespace

ClassMarks markHandIns(const QStringList& paths, std::optional<Sheet> lab, const MarkingOptions& options)
{
    if (lab && lab->lacksMarkingData) {
        throw FileError(Tr::tr("This lab sheet is the students' copy, which lacks the data for marking. Use the sheet "
                               "that it was saved from."));
    }
    const std::vector<ListedFile> files = filesAt(paths, options.watch.stop);
    ClassMarks marks{lab ? std::move(*lab) : builtInLabOf(files, options.watch.stop)};
    Q_ASSERT(marks.lab.isLab);
    Marker marker(marks.lab, options);
    for (const ListedFile& file : files) {
        if (options.watch.progress)
            options.watch.progress(static_cast<double>(marks.handIns.size()) / static_cast<double>(files.size()));
        marks.handIns.push_back(marker.mark(file));
    }
    return marks;
}

} // namespace annealscope
