#pragma once

#include "shell/browser/kept_work.h"
#include "shell/launch.h"

namespace annealscope {

/// The program in a browser's tab: it opens what the address names, takes what is dropped, and tells the page
/// the title and the result.
class Tab : public QObject {
    Q_OBJECT

public:
    /// Throws Error if the address asks for what cannot be.
    explicit Tab(const QUrl& address);

private:
    [[nodiscard]] QStringList arguments(const QUrl& address);
    void listen();
    void announce();

    QStringList m_unknownKeys;
    Launch m_launch;
    Session m_session{m_launch.appearance()};
    MainWindow m_window{m_session};
    KeptWork m_kept{m_session, m_window.files()};
    QTimer m_announcer;
    bool m_followsLesson = false;
};

} // namespace annealscope
