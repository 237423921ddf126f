#pragma once

#include "shell/files/files.h"

#include <QJsonObject>

namespace annealscope {

/// Keeps the tab's work in the browser's storage, so that neither a reload nor a crash loses it.
class KeptWork : public QObject {
    Q_OBJECT

public:
    KeptWork(Session& session, Files& files);

    /// Brings back what this tab held before a reload. False if there is none.
    bool resume();
    /// Asks about the unsaved work of each tab that ended with no question, until one is taken.
    void offer(QWidget* window);
    /// Until then nothing is stored, so a reload during the start finds what was there before.
    void startKeeping();

private:
    void restore(const QJsonObject& kept, const Files::Then& then);
    /// The function makes what is stored, on any thread. That is empty if the work is too large.
    [[nodiscard]] std::function<QJsonObject()> snapshot() const;
    void store(const QJsonObject& kept);
    void storeWhenDue();

    Session& m_session;
    Files& m_files;
    QTimer m_delay;
    QTimer m_reminder;
    Background<QJsonObject> m_writer;
    bool m_isDue = false;
    bool m_hasWarned = false;
    bool m_hasReminded = false;
};

} // namespace annealscope
