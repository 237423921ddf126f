#include "shell/files/exports.h"

#include "io/disk/output.h"
#include "io/reports/csv.h"
#include "model/text/commands.h"
#include "shell/dialogs/dialogs.h"
#include "shell/files/animation.h"
#include "shell/files/pictures.h"
#include "views/kit/controls.h"

#include <QClipboard>
#include <QGuiApplication>

namespace annealscope {

void Exports::fill(QMenu& menu)
{
    const Workspace& workspace = m_session.current();
    QMenu* saving = menu.addMenu(tr("&Picture as PNG or PDF"));
    QMenu* copying = menu.addMenu(tr("Picture to the &clipboard"));
    for (QWidget* view : m_window->findChildren<QWidget*>()) {
        if (!isPicture(view) || !view->isVisible())
            continue;
        addEntry(*saving, QStringLiteral("save-") + view->objectName(), view->accessibleName() + u'…',
                 [this, view] { savePicture(*view); });
        addEntry(*copying, QStringLiteral("copy-") + view->objectName(), view->accessibleName(),
                 [view] { QGuiApplication::clipboard()->setImage(renderImage(*view)); });
    }
    const auto offer = [&](const char* id, const QString& text, bool isPossible, std::function<void()> act) {
        addEntry(menu, QLatin1String(id), text, std::move(act))->setEnabled(isPossible);
    };
    const bool hasRead = workspace.replay.timeline() != nullptr;
    offer("exportGif", tr("This read as an animated GIF…"), hasRead, [this] { saveAnimation(); });
    menu.addSeparator();
    offer("exportTrace", tr("This read's sweeps as CSV…"), hasRead, [this] { saveTrace(); });
    offer("exportReads", tr("All reads as CSV…"),
          workspace.annealer.run() && workspace.annealer.run()->tally.size() > 0, [this] { saveReads(); });
    offer("exportScan", tr("The scan as CSV…"), !workspace.scanner.points().empty(), [this] { saveScan(); });
    menu.addSeparator();
    offer("exportModel", tr("The model…"), true, [this] { saveModel(ModelScope::Full); });
    if (workspace.document.givens())
        offer("exportFixedModel", tr("The model after fixing…"), true, [this] { saveModel(ModelScope::Sampled); });
}

void Exports::addPictureEntries(QMenu& menu, QWidget* view)
{
    menu.addSection(view->accessibleName());
    addEntry(menu, {}, tr("Copy “%1” as a picture").arg(view->accessibleName()),
             [view] { QGuiApplication::clipboard()->setImage(renderImage(*view)); });
    addEntry(menu, {}, tr("Save “%1” as PNG or PDF…").arg(view->accessibleName()),
             [this, view] { savePicture(*view); });
}

void Exports::savePicture(QWidget& view)
{
    const QString chosen = Dialogs::askSavePath(m_window, tr("Save the picture"), view.objectName(),
                                                {QStringLiteral("PNG (*.png)"), QStringLiteral("PDF (*.pdf)")});
    if (chosen.endsWith(u".pdf", Qt::CaseInsensitive))
        m_session.write(
            chosen, [pdf = renderPdf(view)](const QString& path, const auto&, const auto&) { saveFile(path, pdf); });
    else if (!chosen.isEmpty())
        m_session.write(chosen, [image = renderImage(view)](const QString& path, const auto&, const auto&) {
            savePng(path, image);
        });
}

void Exports::saveAnimation()
{
    const auto stretch = Dialogs::askStretch(m_window, m_session.current().transport.sweeps());
    const QString chosen = stretch ? Dialogs::askSavePath(m_window, tr("Save the animation"), QStringLiteral("read"),
                                                          {QStringLiteral("GIF (*.gif)")})
                                   : QString();
    if (!chosen.isEmpty() && m_session.current().replay.timeline())
        writeAnimation(chosen, stretch->first, stretch->second);
}

void Exports::writeAnimation(const QString& target, int firstSweep, int lastSweep)
{
    const Workspace& workspace = m_session.current();
    const int sweeps = workspace.transport.sweeps();
    Animation animation{*workspace.annealer.run(), workspace.replay.read(),
                        workspace.replay.holds(),  {std::min(firstSweep, sweeps), std::min(lastSweep, sweeps)},
                        *workspace.display,        Theme::of(m_window)};
    m_session.write(target, [animation = std::move(animation)](const QString& path, const FileJobs::Progress& progress,
                                                               const std::stop_token& stop) {
        saveFile(path, [&](QIODevice& out) { animation.write(out, progress, stop); });
    });
}

void Exports::saveCsv(const QString& name, std::function<void(QIODevice&, const std::stop_token&)> write)
{
    const QString chosen = Dialogs::askSavePath(m_window, tr("Save the table"), name, {QStringLiteral("CSV (*.csv)")});
    if (chosen.isEmpty())
        return;
    m_session.write(chosen, [write = std::move(write)](const QString& path, const auto&, const std::stop_token& stop) {
        saveFile(path, [&](QIODevice& out) {
            writeByteOrderMark(out);
            write(out, stop);
            if (stop.stop_requested())
                throw FileError(path); // nobody hears it, but the old file stays
        });
    });
}

void Exports::saveTrace()
{
    const Workspace& workspace = m_session.current();
    saveCsv(QStringLiteral("trace"), [run = *workspace.annealer.run(), read = workspace.replay.read(),
                                      holds = workspace.replay.holds()](QIODevice& out, const std::stop_token& stop) {
        if (const Timeline timeline = recordRead(run, read, holds, stop); timeline.isComplete())
            writeTraceCsv(out, timeline);
    });
}

void Exports::saveReads()
{
    const Workspace& workspace = m_session.current();
    saveCsv(QStringLiteral("reads"), [run = *workspace.annealer.run(), name = displayName(workspace.document.setup())](
                                         QIODevice& out, const auto&) { writeReadsCsv(out, name, run); });
}

void Exports::saveScan()
{
    const Scanner& scanner = m_session.current().scanner;
    saveCsv(QStringLiteral("scan"), [scan = scanner.scan(), points = scanner.points()](QIODevice& out, const auto&) {
        writeScanCsv(out, scan, points);
    });
}

void Exports::saveModel(ModelScope scope)
{
    const QString chosen = Dialogs::askSavePath(
        m_window, tr("Save the model"), QStringLiteral("model"),
        {QStringLiteral("dimod JSON (*.json)"), QStringLiteral("qbsolv (*.qubo)"), QStringLiteral("COO (*.coo)")});
    if (!chosen.isEmpty())
        m_session.write(chosen,
                        [problem = m_session.current().document.problem(),
                         scope](const QString& path, const auto&, const auto&) { exportModel(path, *problem, scope); });
}

void Exports::copyCommandLine()
{
    try {
        QGuiApplication::clipboard()->setText(commandsFor(m_session.current()).join(u'\n'));
        m_session.tell(Severity::Information, tr("The command line is on the clipboard."));
    } catch (const Error& error) {
        m_session.tell(Severity::Failure, error.message());
    }
}

} // namespace annealscope
