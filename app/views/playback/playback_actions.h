#pragma once

#include "model/workspace.h"

#include <QAction>

namespace annealscope {

/// Running and moving through a read, for the menus, the buttons and the keys alike.
class PlaybackActions : public QObject {
    Q_OBJECT

public:
    /// They live as long as `host`, and their keys work in its window.
    PlaybackActions(Workspace& workspace, QWidget* host);

    QAction* run;

    QAction* solveIt;
    QAction* play;
    QAction* toStart;
    QAction* toEnd;
    QAction* sweepBack;
    QAction* sweepForward;
    QAction* flipBack;
    QAction* flipForward;
    QAction* temperatureBack;
    QAction* temperatureForward;
    QAction* readBack;
    QAction* readForward;
    QAction* slower;
    QAction* faster;

private:
    QAction* make(const char* id, const QString& text, const QKeySequence& keys, std::function<void()> act);
    void refresh();

    Workspace& m_workspace;
    QWidget* m_host;
    QIcon m_playIcon;
    QIcon m_pauseIcon;
};

} // namespace annealscope
