#pragma once

#include "shell/session/session.h"

#include <QTimer>

namespace annealscope {

/// Takes a model in again whenever its file changes, as an edit that can be undone, and asks first if that would drop
/// the user's own edits. It asks the disk twice a second, since a watch is lost when an editor replaces the file, and
/// never fires on some network drives.
class Reloader : public QObject {
    Q_OBJECT

public:
    Reloader(Session& session, QWidget* window);

    /// The file of the problem that has just been opened, as it was when it was read. The watch ends by itself once
    /// the document's problem comes from elsewhere.
    void watch(const QByteArray& fingerprint);
    void stop() { m_timer.stop(); }

private:
    struct Change;

    [[nodiscard]] bool isWatching() const;
    void look();
    void reload();
    void offer(const Change& change);
    void take(const Change& change);

    Session& m_session;
    Document& m_document;
    QWidget* m_window;
    QTimer m_timer;
    QString m_path;
    QByteArray m_taken;
    QByteArray m_seen;
};

} // namespace annealscope
