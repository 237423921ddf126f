#include "shell/files/exports.h"

#include "io/reports/csv.h"
#include "io/reports/samples.h"
#include "model/commands.h"
#include "model/jobs/workers.h"
#include "shell/files/pictures.h"
#include "shell/session/platform.h"
#include "views/kit/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPointer>

namespace annealscope {
namespace {

/// A view may be gone by the time that its entry is chosen.
std::function<void()> onView(QWidget* view, std::function<void(QWidget&)> act)
{
    return [guarded = QPointer(view), act = std::move(act)] {
        if (guarded)
            act(*guarded);
    };
}

FileJobs::Writer writerOf(Animation animation, int firstSweep, int lastSweep)
{
    animation.sweeps = {std::min(firstSweep, animation.run->sweeps()), std::min(lastSweep, animation.run->sweeps())};
    return [animation = std::move(animation)](QIODevice& out, const auto& progress, const std::stop_token& stop) {
        workers::withFonts([&] { animation.write(out, progress, stop); });
    };
}

} // namespace

void Exports::fill(QMenu& menu)
{
    const Workspace& workspace = m_session.current();
    QMenu* saving = menu.addMenu(tr("&Picture as PNG or PDF"));
    QMenu* copying = menu.addMenu(tr("Picture to the &clipboard"));
    for (QWidget* view : m_window->findChildren<QWidget*>()) {
        if (!isPicture(view) || !view->isVisible())
            continue;
        addEntry(*saving, QStringLiteral("save-") + view->objectName(), view->accessibleName() + u'…',
                 onView(view, std::bind_front(&Exports::savePicture, this)));
        addEntry(*copying, QStringLiteral("copy-") + view->objectName(), view->accessibleName(),
                 onView(view, std::bind_front(&Exports::copyPicture, this)));
    }
    const auto offer = [&](const char* id, const QString& text, bool isPossible, std::function<void()> act) {
        addEntry(menu, QLatin1String(id), text, std::move(act))->setEnabled(isPossible);
    };
    const bool hasRead = workspace.replay.timeline() && workspace.navigation->page < Page::Schedules;
    offer("exportGif", tr("This read as an animated GIF…"), hasRead, [this] { saveAnimation(); });
    menu.addSeparator();
    offer("exportTrace", tr("This read's sweeps as CSV…"), hasRead, [this] { saveTrace(); });
    offer("exportReads", tr("All reads as CSV…"), !workspace.runsInView().empty(),
          [this] { saveRuns(QStringLiteral("reads"), writeReadsCsv); });
    const Run* run = workspace.annealer.run();
    offer("exportSamples", tr("Every read's final state…"),
          run && run->isComplete() && workspace.navigation->page < Page::Schedules, [this] { saveSamples(); });
    offer("exportScores",
          workspace.navigation->page == Page::Schedules ? tr("The table of schedules as CSV…")
                                                        : tr("The success rates as CSV…"),
          !workspace.runsInView().empty(), [this] { saveRuns(QStringLiteral("scores"), writeScoresCsv); });
    offer("exportScan", tr("The scan as CSV…"), !workspace.scanner.points().empty(), [this] { saveScan(); });
    menu.addSeparator();
    offer("exportModel", tr("The model…"), true, [this] { saveModel(ModelScope::Full); });
    if (const Problem& problem = *workspace.document.problem();
        problem.domain().hasGivens() || problem.sampledSize() < problem.full().size())
        offer("exportFixedModel", tr("The model after fixing…"), true, [this] { saveModel(ModelScope::Sampled); });
}

void Exports::addPictureEntries(QMenu& menu, QWidget* view)
{
    menu.addSection(view->accessibleName());
    addEntry(menu, {}, tr("Copy “%1” as a picture").arg(view->accessibleName()),
             onView(view, std::bind_front(&Exports::copyPicture, this)));
    addEntry(menu, {}, tr("Save “%1” as PNG or PDF…").arg(view->accessibleName()),
             onView(view, std::bind_front(&Exports::savePicture, this)));
}

void Exports::copyPicture(QWidget& view)
{
    QGuiApplication::clipboard()->setImage(renderImage(view, captionFor(m_session.current())));
}

void Exports::savePicture(QWidget& view)
{
    const QString caption = captionFor(m_session.current());
    // Drawn now: under the dialog a run goes on, and the view may be rebuilt.
    Platform::askSavePath(
        m_window, tr("Save the picture"), view.objectName(),
        {QStringLiteral("PNG (*.png)"), QStringLiteral("PDF (*.pdf)")},
        [this, image = renderImage(view, caption), pdf = renderPdf(view, caption)](const QString& path) {
            m_session.fileJobs.write(path, [=](QIODevice& out, const auto&, const auto&) {
                if (path.endsWith(u".pdf", Qt::CaseInsensitive))
                    out.write(pdf);
                else
                    writePng(out, image);
            });
        });
}

Animation Exports::animation() const
{
    const Workspace& workspace = m_session.current();
    Q_ASSERT(workspace.annealer.run());
    return {workspace.annealer.snapshot(),
            workspace.replay.read(),
            workspace.replay.holds(),
            {},
            *workspace.display,
            Theme::of(m_window)};
}

void Exports::saveAnimation()
{
    if (!m_session.current().replay.timeline())
        return;
    Dialogs::askStretch(m_window, m_session.current().transport.sweeps(),
                        [this, shown = animation()](int first, int last, int width) mutable {
                            shown.width = width;
                            Platform::askSavePath(m_window, tr("Save the animation"), QStringLiteral("read"),
                                                  {QStringLiteral("GIF (*.gif)")},
                                                  [this, writer = writerOf(shown, first, last)](const QString& path) {
                                                      m_session.fileJobs.write(path, writer);
                                                  });
                        });
}

void Exports::writeAnimation(const QString& target, int firstSweep, int lastSweep)
{
    Animation shown = animation();
    shown.width = m_window->width();
    m_session.fileJobs.write(target, writerOf(std::move(shown), firstSweep, lastSweep));
}

void Exports::saveCsv(const QString& name, FileJobs::Writer writer)
{
    Platform::askSavePath(m_window, tr("Save the table"), name, {QStringLiteral("CSV (*.csv)")},
                          [this, writer = std::move(writer)](const QString& path) {
                              m_session.fileJobs.write(path,
                                                       [writer](QIODevice& out, const FileJobs::Progress& progress,
                                                                const std::stop_token& stop) {
                                                           writeByteOrderMark(out);
                                                           writer(out, progress, stop);
                                                       });
                          });
}

void Exports::saveTrace()
{
    const Replay& replay = m_session.current().replay;
    if (!replay.timeline())
        return;
    saveCsv(QStringLiteral("trace"),
            [run = replay.annealer().snapshot(), read = replay.read(),
             holds = replay.holds()](QIODevice& out, const FileJobs::Progress& progress, const std::stop_token& stop) {
                Timeline timeline(*run, read, holds, 0);
                timeline.record(
                    [&](Stretch stretch) {
                        timeline.append(std::move(stretch));
                        progress(static_cast<double>(timeline.recorded()) / timeline.sweeps());
                    },
                    stop);
                writeTraceCsv(out, timeline);
            });
}

void Exports::saveRuns(const QString& name, void (*write)(QIODevice&, std::span<const NamedRun>))
{
    saveCsv(name, [write, runs = m_session.current().runsInView()](QIODevice& out, const auto&, const auto&) {
        write(out, runs);
    });
}

void Exports::saveSamples()
{
    const std::shared_ptr<const Run> run = m_session.current().annealer.snapshot();
    if (!run)
        return;
    Platform::askSavePath(
        m_window, tr("Save the samples"), QStringLiteral("samples"),
        {QStringLiteral("dimod SampleSet (*.json)"), QStringLiteral("CSV (*.csv)")},
        [this, run, threads = workers::threads()](const QString& path) {
            m_session.fileJobs.write(path, [=](QIODevice& out, const auto&, const std::stop_token& stop) {
                writeSamples(out, *run, samplesFormatOf(path), {.threads = threads, .stop = stop});
            });
        });
}

void Exports::saveScan()
{
    const Scanner& scanner = m_session.current().scanner;
    saveCsv(QStringLiteral("scan"),
            [domain = scanner.setup().domain, scan = scanner.scan(), points = scanner.points()](
                QIODevice& out, const auto&, const auto&) { writeScanCsv(out, *domain, scan, points); });
}

void Exports::saveModel(ModelScope scope)
{
    Platform::askSavePath(
        m_window, tr("Save the model"), QStringLiteral("model"),
        {QStringLiteral("dimod JSON (*.json)"), QStringLiteral("qbsolv (*.qubo)"), QStringLiteral("COO (*.coo)"),
         QStringLiteral("CPLEX LP (*.lp)"), QStringLiteral("MathProg (*.mod)")},
        [this, problem = m_session.current().document.problem(), scope](const QString& path) {
            m_session.fileJobs.write(path, [=](QIODevice& out, const auto&, const std::stop_token& stop) {
                writeModel(out, *problem, scope, exportFormatOf(path), stop);
            });
        });
}

void Exports::copyCommandLine()
{
    QGuiApplication::clipboard()->setText(commandsFor(m_session.current(), Platform::shell()).join(u'\n'));
    m_session.tell(Severity::Information, tr("The command line is on the clipboard."));
}

} // namespace annealscope
