#include "shell/files/sharing.h"

#include "io/disk/loading.h"
#include "io/experiment/link.h"
#include "io/sheets/enclosures.h"
#include "lesson/names.h"
#include "shell/session/platform.h"
#include "views/kit/number_field.h"

#include <QClipboard>
#include <QGuiApplication>

namespace annealscope {

void Sharing::askSite(const Dialogs::Then<>& then) const
{
    Dialogs::askSite(m_window, Platform::site(), [then](const QUrl& site) {
        preferences::setSite(site);
        if (then)
            then();
    });
}

void Sharing::copy(const LinkMaker& make, const QString& notice) const
{
    const QUrl site = Platform::site();
    if (site.isEmpty())
        return askSite([self = *this, make, notice] { self.copy(make, notice); });
    m_session->fileJobs.prepare(tr("Making the link…"), [=, session = m_session](const auto&, const auto&) {
        return [session, notice, link = make(site)] {
            QGuiApplication::clipboard()->setText(link);
            session->tell(Severity::Information, notice);
        };
    });
}

void Sharing::copyLink() const
{
    if (!commitTyping(*m_window))
        return;
    if (!m_session->appearance->showsLesson)
        return copyLinkTo(
            [snapshot = m_session->own.snapshot()](const QUrl& site) { return linkTo(site, snapshot()); });
    copyLinkTo([sheet = m_session->lesson().sheet(), step = m_session->lesson().progress().step](QUrl site) {
        const QString query = QStringLiteral("lesson=%1").arg(step + 1);
        for (const QString& course : courseNames()) {
            if (QString::fromUtf8(loadText(pathOfCourse(course))) == sheet.source) {
                site.setQuery(course == courseNames().front() ? query : query + QStringLiteral("&course=") + course);
                return site.toString(QUrl::FullyEncoded);
            }
        }
        site.setQuery(query);
        return linkToSheet(site, textForStudents(sheet));
    });
}

} // namespace annealscope
