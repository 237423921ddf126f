#include "shell/window/central_widget.h"

#include "lesson/lab_panel.h"
#include "lesson/lesson_panel.h"
#include "shell/window/message_bar.h"
#include "shell/window/page_stack.h"
#include "shell/window/top_bar.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/segments.h"
#include "views/playback/transport_bar.h"
#include "views/settings/settings_panel.h"
#include "views/settings/sidebar.h"

#include <QContextMenuEvent>
#include <QCoreApplication>

namespace annealscope {

CentralWidget::CentralWidget(Session& session, Files& files, Exports& exports) : m_exports(exports)
{
    Workspace& workspace = session.current();
    const Appearance& look = *session.appearance;
    const auto* playback = new PlaybackActions(workspace, this);
    auto* menus = new Menus(session, files, exports, *playback, this);
    auto* transport =
        new TransportBar(workspace.replay, workspace.comparison.transport(), workspace.navigation, *playback,
                         [&workspace](State start, double beta) { workspace.annealOn(std::move(start), beta); });
    QBoxLayout* middle =
        panels({{elastic(makePageStack(session, files, menus->scheduleFiles)), 3}}, isNarrow() ? 4 : gap);
    const int sideShare = isNarrow() ? 2 : 0;
    QWidget* sidebar = nullptr;
    auto* spotlight = new Spotlight(this);
    if (look.showsLesson) {
        middle->insertWidget(0, new LessonPanel(session.lesson(), look.language, *spotlight), sideShare);
    } else if (look.showsSettings) {
        sidebar = new Sidebar(
            new SettingsPanel(workspace.document, workspace.annealer, workspace.searcher, workspace.navigation),
            workspace.document, workspace.annealer, workspace.navigation, workspace.solutionsInReport);
        middle->insertWidget(0, sidebar, sideShare);
    }

    if (!look.showsLesson) {
        auto* lab = new LazyStack({[&session, &files, language = look.language, spotlight] {
            return new LabPanel(
                session.lab, language, *spotlight, [&files] { files.save(); }, [&files] { files.resetTask(); });
        }});
        lab->setSizePolicy(isNarrow() ? QSizePolicy::Ignored : QSizePolicy::Fixed, QSizePolicy::Preferred);
        middle->insertWidget(0, lab, sideShare);
        follow(this, {&workspace.document}, [&session, lab, spotlight] {
            if (session.lab.isOpen())
                lab->setCurrent(0);
            else
                spotlight->shineOn({});
            lab->setVisible(session.lab.isOpen());
        });
    }
    auto* topBar = new TopBar(workspace.document, workspace.navigation, files, *playback, *menus);
    QWidget* work = group(column({{middle, 1}, transport}, 4));
    QScrollArea* marks = scrolling(new QWidget);
    setLayout(column({topBar, new MessageBar(session, this), {work, 1}, {elastic(marks), 1}}));
    follow(this, {&session.marks},
           [=, &session, &files, language = look.language, shown = std::shared_ptr<const ClassMarks>()]() mutable {
               if (session.marks->isShown && std::exchange(shown, session.marks->marks) != session.marks->marks)
                   marks->setWidget(new MarksPage(session.marks, language, [&files] { files.classroom.saveMarks(); }));
               marks->setVisible(session.marks->isShown);
               topBar->setVisible(!session.marks->isShown);
               work->setVisible(!session.marks->isShown);
           });
    layout()->setContentsMargins(gap, look.isPresenting ? gap : 2, gap, 4);
    layout()->setSpacing(4);
    layout()->setMenuBar(menus);
    menus->setVisible(!look.isPresenting);
    follow(this, {&workspace.navigation}, [=, &workspace] {
        const Page page = workspace.navigation->page;
        transport->setVisible((page == Page::Anneal || page == Page::Compare)
                              && workspace.navigation->shows(Part::Transport));
        if (sidebar)
            sidebar->setVisible(page != Page::Model);
    });
}

void CentralWidget::mousePressEvent(QMouseEvent* /*event*/)
{
    setFocus(); // a click on nothing ends typing in a field
}

void CentralWidget::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(window());
    connect(menu, &QMenu::aboutToHide, menu, &QObject::deleteLater);
    for (QWidget* view = childAt(event->pos()); view; view = view->parentWidget()) {
        // Under a menu the view would keep its marks of the mouse, and they would be in the picture.
        QEvent leave(QEvent::Leave);
        QCoreApplication::sendEvent(view, &leave);
        if (isPicture(view))
            m_exports.addPictureEntries(*menu, view);
    }
    menu->isEmpty() ? menu->deleteLater() : menu->popup(event->globalPos());
}

} // namespace annealscope
