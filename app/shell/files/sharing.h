#pragma once

#include "shell/dialogs/dialogs.h"
#include "shell/session/session.h"

namespace annealscope {

/// Puts links to the web page on the clipboard. It holds nothing, so it is made where it is needed.
class Sharing {
    Q_DECLARE_TR_FUNCTIONS(Sharing)

public:
    /// It is called on a worker, so it must own all that it reads.
    using LinkMaker = std::function<QString(const QUrl& site)>;

    Sharing(Session& session, QWidget* window) : m_session(&session), m_window(window) {}

    /// To the work as it is on screen, or to the lesson's step.
    void copyLink() const;
    /// These two ask for the site's address first, if that is not known.
    void copy(const LinkMaker& make, const QString& notice) const;
    void copyLinkTo(const LinkMaker& make) const { copy(make, tr("The link is on the clipboard.")); }
    void askSite(const Dialogs::Then<>& then = {}) const;

private:
    Session* m_session;
    QWidget* m_window;
};

} // namespace annealscope
