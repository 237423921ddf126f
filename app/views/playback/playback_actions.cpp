#include "views/playback/playback_actions.h"

#include "views/kit/follow.h"
#include "views/kit/icons.h"
#include "views/kit/number_field.h"
#include "views/kit/theme.h"

namespace annealscope {

PlaybackActions::PlaybackActions(Workspace& workspace, QWidget* host)
    : QObject(host), m_workspace(workspace), m_host(host)
{
    run = make("run", tr("&Run"), Qt::Key_F5, [&workspace, host] {
        if (commitTyping(*host))
            workspace.runPage();
    });
    solveIt = make("solveIt", tr("Solve &it"), Qt::Key_F6, [&workspace, host] {
        if (commitTyping(*host))
            workspace.solveIt();
    });
    run->setToolTip(tr("Sample all reads with these settings, and play the first"));
    solveIt->setToolTip(tr("Find a schedule by trial, and anneal until a read succeeds or time is up"));

    const auto transport = [&workspace]() -> Transport& { return workspace.activeTransport(); };
    play = make("play", tr("Play or pause"), Qt::Key_Space,
                [transport] { transport().setPlaying(!transport().isPlaying()); });
    toStart = make("toStart", tr("To the start"), Qt::Key_Home,
                   [transport] { transport().stepSweeps(-transport().sweeps()); });
    toEnd =
        make("toEnd", tr("To the end"), Qt::Key_End, [transport] { transport().stepSweeps(transport().sweeps() + 1); });
    sweepBack = make("sweepBack", tr("One sweep back"), Qt::Key_Comma, [transport] { transport().stepSweeps(-1); });
    sweepForward = make("sweepForward", tr("One sweep on"), Qt::Key_Period, [transport] { transport().stepSweeps(1); });
    flipBack = make("flipBack", tr("One flip back"), Qt::Key_Less, [transport] { transport().stepVisit(false); });
    flipForward = make("flipForward", tr("One flip on"), Qt::Key_Greater, [transport] { transport().stepVisit(true); });
    temperatureBack = make("temperatureBack", tr("Previous temperature"), Qt::Key_BracketLeft,
                           [&workspace] { workspace.replay.stepTemperature(false); });
    temperatureForward = make("temperatureForward", tr("Next temperature"), Qt::Key_BracketRight,
                              [&workspace] { workspace.replay.stepTemperature(true); });
    readBack = make("readBack", tr("Previous read"), Qt::CTRL | Qt::Key_Left,
                    [&workspace] { workspace.replay.watch(workspace.replay.read() - 1); });
    readForward = make("readForward", tr("Next read"), Qt::CTRL | Qt::Key_Right,
                       [&workspace] { workspace.replay.watch(workspace.replay.read() + 1); });
    slower = make("slower", tr("Slower"), Qt::Key_Minus,
                  [transport] { transport().setSpeedIndex(transport().speedIndex() - 1); });
    faster = make("faster", tr("Faster"), Qt::Key_Plus,
                  [transport] { transport().setSpeedIndex(transport().speedIndex() + 1); });
    faster->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});

    const QColor ink = Theme::of(host).ink;
    m_playIcon = glyphIcon(Glyph::Play, ink);
    m_pauseIcon = glyphIcon(Glyph::Pause, ink);
    play->setIcon(m_playIcon);
    toStart->setIcon(glyphIcon(Glyph::Start, ink));
    toEnd->setIcon(glyphIcon(Glyph::End, ink));
    for (QAction* action : {sweepBack, flipBack, temperatureBack, readBack})
        action->setIcon(glyphIcon(Glyph::Back, ink));
    for (QAction* action : {sweepForward, flipForward, temperatureForward, readForward})
        action->setIcon(glyphIcon(Glyph::Forward, ink));
    follow(host, {&workspace}, [this] { refresh(); });
}

QAction* PlaybackActions::make(const char* id, const QString& text, const QKeySequence& keys, std::function<void()> act)
{
    auto* action = new QAction(text, this);
    action->setObjectName(QLatin1String(id));
    action->setShortcut(keys);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::triggered, this, std::move(act));
    m_host->addAction(action);
    return action;
}

void PlaybackActions::refresh()
{
    const Page page = m_workspace.navigation->page;
    const Transport& transport = m_workspace.activeTransport();
    const bool hasRead = transport.sweeps() > 0 && (page == Page::Anneal || page == Page::Compare);

    for (QAction* action : {play, toStart, toEnd, sweepBack, sweepForward, slower, faster})
        action->setEnabled(hasRead);
    for (QAction* action : {flipBack, flipForward, temperatureBack, temperatureForward, readBack, readForward})
        action->setEnabled(hasRead && page == Page::Anneal);
    if (const QIcon& icon = transport.isPlaying() ? m_pauseIcon : m_playIcon;
        icon.cacheKey() != play->icon().cacheKey())
        play->setIcon(icon);
}

} // namespace annealscope
