#include "shell/files/files.h"

#include "annealscope/sudoku/text.h"
#include "io/disk/output.h"
#include "io/experiment/examples.h"
#include "io/experiment/experiment_file.h"
#include "io/reading/schedule_file.h"
#include "shell/dialogs/dialogs.h"

#include <QFileInfo>

namespace annealscope {
namespace {

bool isPuzzlePath(const QString& path)
{
    return path.endsWith(u".sdk", Qt::CaseInsensitive);
}

QByteArray puzzleText(const Board& board)
{
    return QByteArray::fromStdString(toRows(board));
}

/// True if saving over the file would lose nothing, such as its comments or other puzzles.
bool holdsJust(const QString& path, const Board& board)
{
    const QByteArray text = puzzleText(board);
    QFile file(path);
    return isPuzzlePath(path) && file.open(QIODevice::ReadOnly) && file.read(text.size() + 1) == text;
}

} // namespace

Files::Files(Session& session, QWidget* window) : m_session(session), m_document(session.own.document), m_window(window)
{
}

void Files::newPuzzle(Shape shape)
{
    loadSubject({{}, Board(shape)});
}

void Files::loadExample(const QString& id)
{
    if (m_session.appearance->showsLesson)
        m_session.current().loadSubject(example(id));
    else
        loadSubject(example(id), {QStringLiteral("example:") + id});
}

void Files::askAndOpen()
{
    if (const QString chosen = Dialogs::askOpenPath(m_window, tr("Open a Sudoku, a QUBO or an experiment"));
        !chosen.isEmpty())
        open(chosen);
}

void Files::open(const QString& path, const ReadOptions& options)
{
    read([path](const ReadOptions& reading) { return readFile(path, reading); }, {path, options});
}

void Files::paste(const QString& text, const ReadOptions& options)
{
    read([text](const ReadOptions& reading) { return readText(text, reading); }, {{}, options});
}

void Files::read(Reader reader, const Provenance& origin)
{
    m_session.fileJobs.start(
        tr("Opening…"),
        [this, reader = std::move(reader), origin](const auto&, const std::stop_token& stop) -> FileJobs::Finish {
            ReadOptions options = origin.reading;
            options.stop = stop;
            try {
                return [this, input = std::make_shared<const Input>(reader(options)), origin] { take(*input, origin); };
            } catch (const AmbiguousFormat& doubt) {
                return [this, reader, origin, reason = doubt.message(), formats = doubt.formats()] {
                    Provenance settled = origin;
                    settled.reading.format = Dialogs::askFormat(m_window, reason, formats);
                    if (settled.reading.format)
                        read(reader, settled);
                };
            }
        });
}

void Files::take(const Input& input, const Provenance& origin, std::optional<int> index)
{
    if (const auto* puzzles = std::get_if<PuzzleList>(&input.content)) {
        takePuzzle(*puzzles, origin, index);
    } else if (const auto* model = std::get_if<std::shared_ptr<const LabelledQubo>>(&input.content)) {
        if (!loadSubject({QFileInfo(origin.path).fileName(), *model}, origin))
            return;
    } else {
        if (!confirmDropping(&Document::isModified))
            return;
        m_path = QFileInfo(origin.path).isFile() ? origin.path : QString();
        m_session.appearance.set(&Appearance::showsLesson, false);
        m_session.own.restore(std::get<Experiment>(input.content), origin);
    }
    if (QFileInfo(origin.path).isFile())
        preferences::addRecentFile(origin.path);
    if (!input.notes.isEmpty())
        m_session.tell(Severity::Warning, input.notes.join(u' '));
}

void Files::takePuzzle(const PuzzleList& puzzles, const Provenance& origin, std::optional<int> index)
{
    if (!index)
        index = puzzles.size() == 1 ? 0 : Dialogs::askPuzzle(m_window, puzzles);
    if (!index)
        return;
    const Board board = puzzles.at(*index);
    if (origin.path.isEmpty()) {
        m_session.current().document.setGivens(board);
        m_session.notice.set({});
        return;
    }
    const QString file = QFileInfo(origin.path).fileName();
    const QString name = puzzles.size() > 1 ? QStringLiteral("%1 #%2").arg(file, QString::number(*index + 1)) : file;
    if (loadSubject({name, board}, origin) && holdsJust(origin.path, board))
        m_path = origin.path;
}

bool Files::loadSubject(const Setup& setup, const Provenance& origin)
{
    if (!confirmDropping(&Document::hasUnsavedSubject))
        return false;
    m_path.clear();
    m_session.appearance.set(&Appearance::showsLesson, false);
    m_session.own.loadSubject(setup, origin);
    return true;
}

bool Files::confirmClosing()
{
    return confirmDropping(&Document::isModified);
}

bool Files::confirmDropping(bool (Document::*isAtRisk)() const)
{
    // Saving as a plain puzzle may leave other things unsaved, so look again.
    while ((m_document.*isAtRisk)()) {
        const auto answer = Dialogs::ask(
            m_window, tr("“%1” has changes that are not saved. Save them?").arg(displayName(m_document.setup())),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
        if (answer != QMessageBox::Save)
            return answer == QMessageBox::Discard;
        if (!save())
            return false;
    }
    return true;
}

bool Files::save()
{
    const bool fits = !isPuzzlePath(m_path) || (m_document.givens() && m_document.differsOnlyInSubject());
    return !m_path.isEmpty() && fits ? saveTo(m_path) : saveAs();
}

bool Files::saveAs()
{
    QStringList filters{tr("Experiment, with all settings") + QStringLiteral(" (*.anneal)")};
    if (m_document.givens())
        filters << tr("Sudoku, the givens only") + QStringLiteral(" (*.sdk)");
    const QString name = QFileInfo(m_path.isEmpty() ? m_document.setup().name : m_path).completeBaseName();
    const QString chosen =
        Dialogs::askSavePath(m_window, tr("Save as"), name.isEmpty() ? QStringLiteral("experiment") : name, filters);
    return !chosen.isEmpty() && saveTo(chosen);
}

bool Files::saveTo(const QString& path)
{
    try {
        if (!isPuzzlePath(path)) {
            const Experiment experiment = m_session.own.experiment();
            saveFile(path, experimentToJson(experiment));
            m_path = path;
            m_document.markSaved(experiment);
        } else if (m_document.givens()) {
            saveFile(path, puzzleText(*m_document.givens()));
            m_path = path;
            m_document.markSubjectSaved(m_document.setup().subject);
        } else {
            throw FileError(tr("An .sdk file holds only a Sudoku. Save a QUBO as .anneal."));
        }
    } catch (const Error& error) {
        m_session.tell(Severity::Failure, error.message());
        return false;
    }
    preferences::addRecentFile(path);
    m_session.tell(Severity::Information, tr("Saved %1").arg(path));
    return true;
}

void Files::loadSchedule()
{
    const QString chosen = Dialogs::askOpenPath(m_window, tr("Load a list of betas"));
    if (chosen.isEmpty())
        return;
    m_session.fileJobs.start(
        tr("Opening…"),
        [chosen, document = &m_session.current().document](const auto&, const auto&) -> FileJobs::Finish {
            return [document, schedule = readScheduleFile(chosen)] { document->setSchedule(schedule); };
        });
}

void Files::saveSchedule()
{
    const QString chosen = Dialogs::askSavePath(m_window, tr("Save the list of betas"), QStringLiteral("schedule"),
                                                {tr("Text") + QStringLiteral(" (*.txt)")});
    if (chosen.isEmpty())
        return;
    const Document& document = m_session.current().document;
    m_session.write(chosen, [settings = document.settings(), problem = document.problem()](const QString& path,
                                                                                           const auto&, const auto&) {
        saveFile(path, scheduleFileText(betaSteps(settings.schedule, problem->sampled(),
                                                  static_cast<int>(settings.sweepCount()) / settings.sweepsPerBeta)));
    });
}

} // namespace annealscope
