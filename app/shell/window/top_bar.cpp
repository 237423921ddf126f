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
    run->setMinimumWidth(ems(this, 6));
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
    QToolButton* settings = button(menus.settings);
    setLayout(row({asPart(Part::Puzzles, navigation, puzzles), asPart(Part::Run, navigation, run),
                   asPart(Part::SolveIt, navigation, button(playback.solveIt)), stop, spacer,
                   asPart(Part::Pages, navigation, pages), spacer, button(menus.lesson), button(menus.details),
                   settings, leave}));
    stop->setVisible(menus.stop->isEnabled());
    leave->setVisible(menus.presentation->isChecked());
    settings->setVisible(menus.settings->isVisible());

    follow(this, {&document, &navigation}, [=, this, &document, &navigation] {
        puzzles->setText(
            literalText(fontMetrics().elidedText(displayName(document.setup()), Qt::ElideMiddle, ems(this, 12))));
        pages->setCurrent(navigation->page);
    });
}

} // namespace annealscope
