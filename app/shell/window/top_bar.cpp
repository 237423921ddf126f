#include "shell/window/top_bar.h"

#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/segments.h"

namespace annealscope {

TopBar::TopBar(const Document& document, Shared<Navigation>& navigation, Files& files, const PlaybackActions& playback,
               const Menus& menus)
{
    QPushButton* puzzles = menuButton("examples", {}, tr("Choose a puzzle or another example."),
                                      [&files](QMenu& menu) { Menus::listExamples(menu, files); });
    QToolButton* run = button(playback.run);
    setPrimary(run, true);
    run->setMinimumWidth(ems(this, isNarrow() ? 4.5 : 6));
    run->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);

    QToolButton* stop = button(menus.stop);
    QSizePolicy keepsItsRoom = stop->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    stop->setSizePolicy(keepsItsRoom);
    connect(menus.stop, &QAction::enabledChanged, stop, &QWidget::setVisible);

    auto* pages =
        new Segments({{"pageAnneal", tr("Anneal"), tr("Watch one read, and see how all of them ended.")},
                      {"pageModel", tr("Model"), tr("See where every point of energy comes from.")},
                      {"pageSchedules", tr("Schedules"), tr("Shape the temperature, and compare the outcomes.")},
                      {"pageCompare", tr("Compare"), tr("Put puzzles or settings side by side.")}},
                     [&navigation](int page) { navigation.set(&Navigation::page, static_cast<Page>(page)); });
    pages->setTypeScale(1.08);

    QToolButton* leave = button(menus.presentation);
    QToolButton* details = button(menus.details);
    QToolButton* settings = button(menus.settings);
    // The problem's name comes after Run and the pages, which so stay where they are.
    setLayout(wrappingRow({asPart(Part::Run, navigation, run), asPart(Part::Pages, navigation, pages),
                           asPart(Part::Puzzles, navigation, puzzles),
                           asPart(Part::SolveIt, navigation, button(playback.solveIt)), stop, spacer,
                           button(menus.lesson), details, settings, leave}));
    stop->setVisible(menus.stop->isEnabled());
    leave->setVisible(menus.presentation->isChecked());
    // The View menu has these two as well.
    details->setVisible(!isNarrow());
    settings->setVisible(menus.settings->isVisible() && !isNarrow());

    follow(this, {&document, &navigation}, [=, this, &document, &navigation] {
        puzzles->setText(
            literalText(fontMetrics().elidedText(displayName(document.setup()), Qt::ElideMiddle, ems(this, 24))));
        pages->setCurrent(navigation->page);
    });
}

} // namespace annealscope
