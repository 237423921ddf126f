#pragma once

#include "shell/files/exports.h"
#include "shell/files/files.h"
#include "views/playback/playback_actions.h"

#include <QMenuBar>

namespace annealscope {

/// The menu bar and the actions that are the shell's. Their keys work while it is hidden too.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(Session& session, Files& files, Exports& exports, const PlaybackActions& playback, QWidget* host);

    QAction* stop = nullptr;
    QAction* lesson = nullptr;
    QAction* presentation = nullptr;
    QAction* details = nullptr;
    QAction* settings = nullptr;
    QList<QAction*> scheduleFiles;

    static void listExamples(QMenu& menu, Files& files);

private:
    QAction* add(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys, std::function<void()> act);
    QAction* addSwitch(QMenu* menu, const char* id, const QString& text, const QKeySequence& keys,
                       bool Appearance::* member);
    void addFileMenu(Exports& exports);
    void addEditMenu(Exports& exports);
    void addRunMenu(const PlaybackActions& playback);
    void addViewMenu();
    void addClassMenu();
    void addHelpMenu();
    void copy() const;

    Session& m_session;
    Workspace& m_workspace;
    Files& m_files;
    QWidget* m_host;
};

} // namespace annealscope
