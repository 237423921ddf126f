#include "shell/window/top_bar.h"

#include "io/experiment/examples.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/segments.h"

namespace annealscope {

TopBar::TopBar(const Document& document, Shared<Navigation>& navigation, Files& files, const PlaybackActions& playback,
               const Menus& menus)
{
    QToolButton* run = button(playback.run);
    run->setProperty("primary", true);
    run->setMinimumWidth(ems(this, 6));
    run->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);

    const QStringList fixtures = exampleIds().first(3);
    auto* puzzles = new Segments({{"standard", tr("Standard"), exampleDescription(fixtures[0])},
                                  {"unsat", tr("Unsat"), exampleDescription(fixtures[1])},
                                  {"multiple", tr("Multiple"), exampleDescription(fixtures[2])}},
                                 [&files, fixtures](int index) { files.loadExample(fixtures[index]); });
    QPushButton* more =
        menuButton("examples", {}, tr("More examples"), [&files](QMenu& menu) { Menus::listExamples(menu, files); });
    auto* pages =
        new Segments({{"pageAnneal", tr("Anneal"), tr("Watch one read, and see how all of them ended.")},
                      {"pageModel", tr("Model"), tr("See where every point of energy comes from.")},
                      {"pageSchedules", tr("Schedules"), tr("Shape the temperature, and compare the outcomes.")},
                      {"pageCompare", tr("Compare"), tr("Put puzzles or settings side by side.")}},
                     [&navigation](int page) { navigation.set(&Navigation::page, static_cast<Page>(page)); });
    pages->setTypeScale(1.08);
    QToolButton* leave = button(menus.presentation);
    setLayout(row({run, button(menus.stop), button(playback.solveIt), spacer, pages, spacer, puzzles, more, spacer,
                   button(menus.lesson), leave}));
    leave->setVisible(menus.presentation->isChecked());

    const auto refresh = [=, this, &document, &navigation] {
        const Setup& setup = document.setup();
        const auto fixture =
            std::ranges::find_if(fixtures, [&](const QString& id) { return example(id).subject == setup.subject; });
        puzzles->setCurrent(fixture - fixtures.begin());
        more->setText(fixture != fixtures.end()
                          ? tr("Examples")
                          : literalText(fontMetrics().elidedText(displayName(setup), Qt::ElideMiddle, ems(this, 10))));
        pages->setCurrent(navigation->page);
    };
    follow(this, {&document, &navigation}, refresh);
    // The mark moves only once the puzzle has, which the user may yet cancel.
    connect(puzzles, &Segments::chosen, this, refresh, Qt::QueuedConnection);
}

} // namespace annealscope
