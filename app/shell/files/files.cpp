#include "shell/files/files.h"

#include "io/disk/loading.h"
#include "io/disk/output.h"
#include "io/experiment/experiment_file.h"
#include "io/experiment/link.h"
#include "io/kinds/examples.h"
#include "io/kinds/model_text.h"
#include "io/reading/schedule_file.h"
#include "io/sheets/enclosures.h"
#include "io/sheets/sheet_reader.h"
#include "io/teaching/examiner.h"
#include "io/text/limits.h"
#include "io/text/source.h"
#include "lesson/observation.h"
#include "shell/dialogs/puzzle_chooser.h"
#include "shell/session/platform.h"
#include "views/kit/number_field.h"

#include <QFileInfo>

namespace annealscope {
namespace {

void proceed(const Files::Then& then)
{
    if (then)
        then();
}

/// Throws FileError if the window could not show its lab.
std::shared_ptr<const Problem> problemOf(const Experiment& experiment, const std::stop_token& stop)
{
    if (experiment.lab)
        checkSheet(readSheet(experiment.lab->sheet));
    return problemToShow(experiment.setup.domain, experiment.setup.settings, stop);
}

/// True if saving over the file would lose nothing, such as its comments or other puzzles.
bool holdsJust(const QString& path, const QByteArray& text)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(text.size() + 1) == text;
}

} // namespace

Files::Files(Session& session, QWidget* window)
    : classroom(session, window), m_session(session), m_document(session.own.document), m_window(window)
{
}

void Files::loadInstance(const Setup& setup, const Provenance& origin, const Then& then)
{
    const auto load = [=, this] {
        m_session.appearance.set(&Appearance::showsLesson, false);
        m_session.own.loadInstance(setup, origin);
        proceed(then);
    };
    if (m_session.lab.isOpen())
        return load(); // it is an edit of one task, and the file is still the hand-in
    confirmDropping(&Document::hasUnsavedInstance, [=, this] {
        m_path.clear();
        load();
    });
}

void Files::loadExample(const QString& id)
{
    if (m_session.appearance->showsLesson)
        m_session.current().loadInstance(example(id));
    else
        loadInstance(example(id), {examplePrefix + id});
}

void Files::askAndOpen()
{
    Platform::askOpenPath(m_window, tr("Open a Sudoku, a problem, a QUBO or an experiment"),
                          [this](const QString& path) { open(path); });
}

void Files::open(const QString& path, const ReadOptions& options, bool hasIndex, const Then& then)
{
    if (isSheetPath(path))
        return openSheet([path] { return readSheetFile(path); }, path, then);
    read([path](const ReadOptions& reading) { return readFile(path, reading); }, {path, options}, hasIndex, then);
}

void Files::openSheet(const std::function<Sheet()>& load, const QString& path, const Then& then)
{
    m_session.fileJobs.read([=, this](const auto&, const std::stop_token& stop) -> FileJobs::Finish {
        const Sheet sheet = load();
        try {
            checkSheet(sheet);
            checkExercises(sheet, stop);
        } catch (const FileError& error) {
            throw path.isEmpty() ? error : FileError(messageIn(path, error));
        }
        const bool isOwnFile = !path.isEmpty() && !path.startsWith(u':');
        const auto finish = [=, this] {
            m_session.openedSheet = sheet;
            m_session.notice.set({});
            if (!sheet.filesTakenIn.isEmpty())
                m_session.tell(Severity::Information,
                               tr("These files were taken into the sheet: %1").arg(sheet.filesTakenIn.join(u", ")));
            proceed(then);
        };
        return [=, this] {
            if (isOwnFile)
                preferences::addRecentFile(path);
            if (!sheet.isLab) {
                m_session.loadLesson(sheet);
                m_session.appearance.set(&Appearance::showsLesson, true);
                return finish();
            }
            confirmDropping(&Document::isModified, [=, this] {
                m_path.clear();
                // Whoever tries out the students' copy of their own sheet still marks by their own.
                if (!m_session.markingSheet || textForStudents(*m_session.markingSheet) != sheet.source)
                    m_session.markingSheet = path.startsWith(u':') ? std::nullopt : std::optional(sheet);
                m_session.appearance.set(&Appearance::showsLesson, false);
                m_session.lab.start(sheet);
                finish();
            });
        };
    });
}

void Files::resetTask()
{
    Dialogs::ask(m_window, tr("Drop this task's experiment, and set it up again?"), QMessageBox::Yes,
                 [this](auto) { m_session.lab.reset(); });
}

void Files::closeLab()
{
    confirmDropping(&Document::isModified, [this] {
        m_path.clear();
        m_session.own.restore({example(exampleIds().front())});
    });
}

void Files::paste(const QString& text, const Then& then)
{
    if (const QByteArray link = text.left(maxLinkLength + 1).toUtf8(); isLink(link) && link.contains("#sheet="))
        return openSheet([link] { return readSheet(QString::fromUtf8(unpackLink(link))); }, {}, then);
    read([text](const ReadOptions& reading) { return readText(text, reading); }, {}, false, then);
}

void Files::recover(const QString& copy, const Then& then)
{
    read([copy](const ReadOptions& reading) { return readFile(copy, reading); }, {}, false,
         [this, then] {
             m_document.markUnsaved();
             then();
         });
}

void Files::read(const Reader& reader, const Provenance& origin, bool hasIndex, const Then& then)
{
    const auto ask = [=, this](const QString& reason, const QStringList& readings, const auto& settle) {
        return [=, this] {
            Dialogs::askReading(m_window, reason, readings, [=, this](int reading) {
                Provenance settled = origin;
                settle(settled.reading, reading);
                read(reader, settled, hasIndex, then);
            });
        };
    };
    m_session.fileJobs.read(
        [=, this](const FileJobs::Progress& progress, const std::stop_token& stop) -> FileJobs::Finish {
            ReadOptions options = origin.reading;
            options.stop = stop;
            options.progress = progress;
            const QByteArray fingerprint = fingerprintOf(origin.path);
            try {
                const auto input = std::make_shared<const Input>(reader(options));
                if (input->assumesBits) {
                    return ask(tr("The file does not say what values its variables take."),
                               {tr("Bits, 0 or 1: a QUBO"), tr("Spins, −1 or +1: an Ising model")},
                               [](ReadOptions& settled, int reading) {
                                   settled.vartype = reading == 0 ? Vartype::Binary : Vartype::Spin;
                               });
                }
                std::shared_ptr<const Problem> problem;
                if (const auto* experiment = std::get_if<Experiment>(&input->content))
                    problem = problemOf(*experiment, stop);
                else if (const auto* model = std::get_if<SharedDomain>(&input->content))
                    problem = problemToShow(*model, openingSettings(**model), stop);
                return [=, this] {
                    m_document.offerProblem(problem);
                    take(input, origin, hasIndex, then, fingerprint);
                };
            } catch (const MistakenModel& mistaken) {
                return [=, this, text = mistaken.text()] {
                    m_session.notice.set({});
                    takeModel(setupOfUnread(text), origin, fingerprint, then);
                };
            } catch (const AmbiguousFormat& doubt) {
                QStringList readings;
                for (const InputFormat format : doubt.formats())
                    readings << describe(format);
                return ask(doubt.message(), readings, [formats = doubt.formats()](ReadOptions& settled, int reading) {
                    settled.format = formats[reading];
                });
            }
        });
}

void Files::take(const std::shared_ptr<const Input>& input, const Provenance& origin, bool hasIndex, const Then& then,
                 const QByteArray& fingerprint)
{
    const Then finish = [this, notes = input->notes, path = origin.path, fingerprint, identity = m_document.identity(),
                         then] {
        if (m_document.identity() != identity && m_path == path)
            m_fingerprint = fingerprint;
        if (QFileInfo(path).isFile())
            preferences::addRecentFile(path);
        m_session.warnOf(notes);
        proceed(then);
    };
    if (const auto puzzles = input->puzzles()) {
        const auto takeOne = [=, this](int index) { takePuzzle(*puzzles, index, origin, finish); };
        if (hasIndex || puzzles->size() == 1)
            takeOne(origin.reading.index);
        else
            PuzzleChooser::ask(m_window, puzzles, takeOne);
    } else if (const auto* model = std::get_if<SharedDomain>(&input->content)) {
        takeModel({{}, *model, openingSettings(**model)}, origin, fingerprint, finish);
    } else {
        confirmDropping(&Document::isModified, [=, this] {
            m_path = QFileInfo(origin.path).isFile() ? origin.path : QString();
            m_isPlain = false;
            m_reloader.stop();
            m_session.appearance.set(&Appearance::showsLesson, false);
            m_session.own.restore(std::get<Experiment>(input->content), origin);
            finish();
        });
    }
}

void Files::takeModel(Setup setup, const Provenance& origin, const QByteArray& fingerprint, const Then& then)
{
    setup.name = QFileInfo(origin.path).fileName();
    const Then finish = [=, this] {
        if (Platform::isDesktop())
            m_reloader.watch(fingerprint.isEmpty() ? fingerprintOf(origin.path) : fingerprint);
        if (adoptAsPlainFile(origin.path))
            m_fingerprint = fingerprint;
        proceed(then);
    };
    if (!origin.path.isEmpty())
        return loadInstance(setup, origin, finish);
    m_session.appearance.set(&Appearance::showsLesson, false);
    m_session.own.pasteProblem(setup);
    finish();
}

bool Files::adoptAsPlainFile(const QString& path)
{
    const std::optional<PlainFile> plain = plainFileAt(path);
    if (!plain || m_session.lab.isOpen() || !holdsJust(path, plain->text))
        return false;
    m_path = path;
    m_isPlain = true;
    return true;
}

void Files::takePuzzle(const PuzzleList& puzzles, int index, const Provenance& origin, const Then& then)
{
    if (index >= puzzles.size()) {
        m_session.tell(Severity::Failure,
                       tr("There is no number %1: the file holds %2.").arg(index + 1).arg(puzzles.size()));
    } else if (origin.path.isEmpty()) {
        m_session.current().document.pasteInstance(puzzles.at(index));
        m_session.notice.set({});
        then();
    } else {
        const QString file = QFileInfo(origin.path).fileName();
        const QString name = puzzles.size() > 1 ? QStringLiteral("%1 #%2").arg(file, QString::number(index + 1)) : file;
        loadInstance({name, puzzles.at(index)}, origin, [this, path = origin.path, then] {
            m_reloader.stop();
            adoptAsPlainFile(path);
            then();
        });
    }
}

void Files::confirmDropping(bool (Document::*isAtRisk)() const, const Then& then)
{
    if (!(m_document.*isAtRisk)())
        return then();
    const QString name = m_path.isEmpty() ? displayName(m_document.setup()) : QFileInfo(m_path).fileName();
    Dialogs::ask(m_window, tr("“%1” has changes that are not saved. Save them?").arg(name),
                 QMessageBox::Save | QMessageBox::Discard, [=, this](QMessageBox::StandardButton answer) {
                     // A plain file may not hold everything, and the user may edit during the save, so look again.
                     answer == QMessageBox::Discard ? then() : save([=, this] { confirmDropping(isAtRisk, then); });
                 });
}

std::optional<PlainFile> Files::plainFileAt(const QString& path) const
{
    std::optional<PlainFile> plain = m_document.plainFile();
    return plain && path.endsWith(plain->suffix, Qt::CaseInsensitive) ? std::move(plain) : std::nullopt;
}

void Files::save(const Then& then)
{
    if (!commitTyping(*m_window))
        return;
    if (m_session.fileJobs.isWriting(m_lastSaved)) { // that will change the path and the fingerprint
        return m_session.when([this] { return !m_session.fileJobs.isWriting(m_lastSaved) && !Dialogs::isAnyOpen(); },
                              [this, then, identity = m_document.identity()] {
                                  if (m_document.identity() == identity)
                                      save(then);
                              });
    }
    const bool holdsAll = plainFileAt(m_path) ? m_document.differsOnlyInInstance() : !m_isPlain;
    if (m_path.isEmpty() || !holdsAll)
        return saveAs(then);
    if (const QByteArray now = fingerprintOf(m_path); now.isEmpty() || now == m_fingerprint)
        return saveTo(m_path, then);
    Dialogs::ask(
        m_window,
        tr("“%1” has been changed by another window or program. Write over it? Choose No to save under another name.")
            .arg(QFileInfo(m_path).fileName()),
        QMessageBox::Yes | QMessageBox::No, [this, then](QMessageBox::StandardButton answer) {
            answer == QMessageBox::Yes ? saveTo(m_path, then) : saveAs(then);
        });
}

void Files::saveAs(const Then& then)
{
    if (!commitTyping(*m_window))
        return;
    QStringList filters{tr("Experiment, with all settings") + QStringLiteral(" (*.anneal)")};
    if (const std::optional<PlainFile> plain = m_document.plainFile())
        filters << QStringLiteral("%1 (*%2)").arg(plain->title, plain->suffix);
    const QString name = m_path.isEmpty() && m_session.lab.isOpen()
                             ? m_session.lab.work().student
                             : QFileInfo(m_path.isEmpty() ? m_document.setup().name : m_path).completeBaseName();
    Platform::askSavePath(m_window, tr("Save as"), name.isEmpty() ? QStringLiteral("experiment") : name, filters,
                          [this, then](const QString& path) { saveTo(path, then); });
}

void Files::saveTo(const QString& path, const Then& then)
{
    const std::optional<PlainFile> plain = plainFileAt(path);
    m_lastSaved = path;
    m_session.fileJobs.write(
        path,
        [plain, snapshot = m_session.own.snapshot()](QIODevice& out, const auto&, const auto&) {
            out.write(plain ? plain->text : experimentToJson(snapshot()));
        },
        [=, this, saved = std::make_shared<const Experiment>(m_document.contents()),
         identity = m_document.identity()](const QByteArray& fingerprint) {
            preferences::addRecentFile(path);
            if (m_document.identity() != identity)
                return; // other work has been opened meanwhile
            if (plain && saved->lab)
                return proceed(then); // that is a copy of one task's puzzle, and the hand-in is as unsaved as it was
            m_reloader.stop(); // the work has a file of its own now, and no longer follows the one that it came from
            m_path = path;
            m_isPlain = plain.has_value();
            m_fingerprint = fingerprint;
            plain ? m_document.markInstanceSaved(saved->setup) : m_document.markSaved(*saved);
            proceed(then);
        });
}

void Files::readTable(const QString& path, const std::function<void(const QString&)>& take)
{
    if (path.isEmpty())
        return Platform::askOpenPath(m_window, tr("Open a table as data"),
                                     [this, take](const QString& chosen) { readTable(chosen, take); });
    m_session.fileJobs.read([=](const auto&, const std::stop_token& stop) -> FileJobs::Finish {
        try {
            return [take, text = QString::fromUtf8(loadText(path, stop))] { take(text); };
        } catch (const FileError& error) {
            throw FileError(messageIn(path, error));
        }
    });
}

void Files::askReference()
{
    Platform::askOpenPath(m_window, tr("Open the problem to verify against"),
                          [this, verifier = &m_session.current().verifier](const QString& path) {
                              m_session.fileJobs.read(
                                  [=, this](const auto&, const std::stop_token& stop) -> FileJobs::Finish {
                                      const Input input = readFile(path, {.stop = stop});
                                      return [=, this, problem = input.problemAt(0), notes = input.notes] {
                                          m_session.warnOf(notes);
                                          verifier->setReference(problem, QFileInfo(path).fileName());
                                      };
                                  });
                          });
}

void Files::loadSchedule()
{
    Platform::askOpenPath(
        m_window, tr("Load a list of betas"), [this, document = &m_session.current().document](const QString& path) {
            m_session.fileJobs.read([=, this](const auto&, const std::stop_token& stop) -> FileJobs::Finish {
                QStringList notes;
                Schedule schedule = readScheduleFile(path, &notes, stop);
                return [this, document, notes, schedule = std::move(schedule)] {
                    m_session.warnOf(notes);
                    document->setSchedule(schedule);
                };
            });
        });
}

void Files::saveSchedule()
{
    const Document& document = m_session.current().document;
    const FileJobs::Writer writer = [settings = document.settings(),
                                     problem = document.problem()](QIODevice& out, const auto&, const auto&) {
        out.write(scheduleFileText(betaSteps(settings.schedule, problem->sampled(),
                                             static_cast<int>(settings.sweepCount()) / settings.sweepsPerBeta)));
    };
    Platform::askSavePath(m_window, tr("Save the list of betas"), QStringLiteral("schedule"),
                          {tr("Text") + QStringLiteral(" (*.txt)")},
                          [this, writer](const QString& path) { m_session.fileJobs.write(path, writer); });
}

} // namespace annealscope
