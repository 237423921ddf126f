#pragma once

#include "shell/files/files.h"

#include <QDir>
#include <QLockFile>

namespace annealscope {

/// Keeps a copy of unsaved work on disk, and offers what a killed process left behind.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Session& session);
    /// The copy goes with it, unless an exception is what ends the program.
    ~Recovery() override;

    /// Asks about each copy that was left, until one is taken.
    void offer(Files& files, QWidget* window);

private:
    void store();

    Session& m_session;
    QDir m_folder;
    QString m_path;
    QLockFile m_lock; ///< Tells other instances that this copy's owner is alive.
    QTimer m_delay;
    int m_failures = 0; ///< Since the last write that succeeded.
    bool m_isDue = false;
    bool m_wasBusy = false;
    Background<std::monostate> m_writer;
};

} // namespace annealscope
