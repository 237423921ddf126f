#pragma once

#include "shell/session/session.h"

#include <QTimer>

namespace annealscope {

/// Takes a model in again whenever its file changes, as an edit that can be undone. It asks the disk twice a second,
/// since a watch is lost when an editor replaces the file, and never fires on some network drives.
class Reloader : public QObject {
    Q_OBJECT

public:
    explicit Reloader(Session& session);

    /// The file of the document that has just been opened, as it was when it was read.
    void watch(const QByteArray& fingerprint);

private:
    void look();
    void reload();

    Session& m_session;
    QTimer m_timer;
    int m_identity = 0;
    QByteArray m_taken;
    QByteArray m_seen;
};

} // namespace annealscope
