#include "shell/files/classroom.h"

#include "io/experiment/link.h"
#include "io/reports/csv.h"
#include "io/sheets/enclosures.h"
#include "io/sheets/sheet_reader.h"
#include "io/teaching/marking.h"
#include "shell/files/sharing.h"
#include "shell/session/platform.h"

#include <QFile>

namespace annealscope {

const Sheet& Classroom::sheet() const
{
    return m_session.openedSheet && !m_session.appearance->showsLesson ? *m_session.openedSheet
                                                                       : m_session.lesson().sheet();
}

void Classroom::save(const QString& title, const QString& name, const QString& text)
{
    const QString filter =
        sheet().isLab ? tr("Lab sheet") + QStringLiteral(" (*.lab)") : tr("Lesson") + QStringLiteral(" (*.lesson)");
    Platform::askSavePath(m_window, title, name, {filter}, [this, text, filter](const QString& typed) {
        // The dialog takes "week1.2" to have a suffix, but a sheet opens only by its own. Nobody has been asked about
        // writing over a file of the longer name.
        const QString whole = typed + u'.' + suffixOf(filter);
        const QString path = isSheetPath(typed) || QFile::exists(whole) ? typed : whole;
        m_session.fileJobs.write(path, [text](QIODevice& out, const auto&, const auto&) { out.write(text.toUtf8()); });
    });
}

void Classroom::saveCopy()
{
    save(tr("Save a copy to edit"), withoutMarkup(sheet().title.in(m_session.appearance->language)), sheet().source);
}

void Classroom::confirmHandingOut(const Dialogs::Then<QString>& then)
{
    const QString text = textForStudents(sheet());
    if (text == sheet().source)
        return then(text);
    Dialogs::ask(
        m_window,
        tr("The model answers, the data that only marking uses and the XML comments are taken out. Each exercise's "
           "reference stays in, since students check themselves against it, and anyone who looks into the file "
           "can read it. Keep your own file, and mark with that."),
        QMessageBox::Ok, [then, text](auto) { then(text); });
}

void Classroom::saveForStudents()
{
    confirmHandingOut([this](const QString& text) {
        save(tr("Save for students"),
             tr("%1 for students").arg(withoutMarkup(sheet().title.in(m_session.appearance->language))), text);
    });
}

void Classroom::copyLinkForStudents()
{
    confirmHandingOut([this](const QString& text) {
        Sharing(m_session, m_window).copyLinkTo([text](const QUrl& site) { return linkToSheet(site, text); });
    });
}

void Classroom::askAndMark()
{
    Platform::askFolder(m_window, tr("Choose the folder of hand-ins"),
                        [this](const QString& folder) { mark({folder}); });
}

void Classroom::mark(const QStringList& paths)
{
    m_session.fileJobs.prepare(tr("Marking…"),
                               [this, paths, lab = m_session.markingSheet,
                                threads = workers::threads()](const FileJobs::Progress& progress,
                                                              const std::stop_token& stop) -> FileJobs::Finish {
                                   const auto marks = std::make_shared<const ClassMarks>(
                                       markHandIns(paths, lab, {.threads = threads, .watch = {stop, progress}}));
                                   return [this, marks] {
                                       m_session.appearance.set(&Appearance::showsLesson, false);
                                       m_session.own.activeTransport().setPlaying(false);
                                       m_session.notice.set({});
                                       m_session.marks.set({marks, true});
                                   };
                               });
}

void Classroom::saveMarks()
{
    Platform::askSavePath(m_window, tr("Save the table"), QStringLiteral("marks"), {QStringLiteral("CSV (*.csv)")},
                          [this, marks = m_session.marks->marks](const QString& path) {
                              m_session.fileJobs.write(path, [marks](QIODevice& out, const auto&, const auto&) {
                                  writeByteOrderMark(out);
                                  marks->writeCsv(out);
                              });
                          });
}

} // namespace annealscope
