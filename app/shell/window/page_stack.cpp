#include "shell/window/page_stack.h"

#include "io/text/tr.h"
#include "views/anneal/anneal_page.h"
#include "views/compare/compare_page.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/segments.h"
#include "views/model/model_page.h"
#include "views/schedules/schedules_page.h"
#include "views/writing/writing_page.h"

namespace annealscope {

QScrollArea* makePageStack(Session& session, Files& files, const QList<QAction*>& scheduleFiles)
{
    Workspace& workspace = session.current();
    const Appearance& look = *session.appearance;
    const bool fillsHall = look.isPresenting && !look.showsLesson && !look.showsSettings;
    auto* pages = new LazyStack({[&workspace, fillsHall] { return new AnnealPage(workspace, fillsHall); },
                                 [&workspace] { return new ModelPage(workspace); },
                                 [&workspace, &files, scheduleFiles] {
                                     return new SchedulesPage(workspace, scheduleFiles,
                                                              [&files](const QString& id) { files.loadExample(id); });
                                 },
                                 [&workspace] { return new ComparePage(workspace); },
                                 [&workspace, &files] {
                                     return new WritingPage(workspace, std::bind_front(&Files::readTable, &files),
                                                            [&files] { files.askReference(); });
                                 }});
    pages->setObjectName(QStringLiteral("page"));
    markAsPicture(pages, Tr::tr("Whole page"));
    QScrollArea* stage = scrolling(pages);
    follow(stage, {&workspace.navigation, &workspace.document}, [=, &workspace] {
        constexpr int writingPage = 4;
        const Page page = workspace.navigation->page;
        const QWidget* before = pages->currentWidget();
        const bool isWriting = page == Page::Model && workspace.document.isWritten();
        pages->setCurrent(isWriting ? writingPage : static_cast<int>(page));
        if (pages->currentWidget() != before)
            stage->ensureVisible(0, 0);
        if (isWriting && pages->currentWidget() != before)
            pages->currentWidget()->setFocus();
    });
    return stage;
}

} // namespace annealscope
