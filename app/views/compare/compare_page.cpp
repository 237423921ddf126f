#include "views/compare/compare_page.h"

#include "views/compare/column_view.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <QRandomGenerator>

namespace annealscope {

ComparePage::ComparePage(Workspace& workspace)
    : m_workspace(workspace), m_display(new DisplayBar(workspace.display)), m_tabs(new ResultsTabs([this](int tab) {
          m_workspace.navigation.set(&Navigation::compareTab, static_cast<ResultsTab>(tab));
      }))
{
    Comparison& comparison = workspace.comparison;
    const Shared<Navigation>& navigation = workspace.navigation;
    m_blind =
        button("blind", {}, tr("Shuffle the columns and hide their names, until they are revealed."), [&comparison] {
            comparison.isBlind() ? comparison.reveal()
                                 : comparison.shuffleBlind(QRandomGenerator::global()->generate());
        });
    QPushButton* arrange = menuButton("columns", tr("Columns"), tr("Choose what to compare."),
                                      [this](QMenu& menu) { listArrangements(menu); });
    QBoxLayout* columns = row({}, 4);
    for (int place = 0; place < Comparison::maxColumns; ++place) {
        m_columns[place] = new ColumnView(comparison, workspace.document, place, m_zoom);
        columns->addWidget(elastic(m_columns[place]), 1);
    }
    setLayout(column({row({asPart(Part::Columns, navigation, arrange), asPart(Part::Blind, navigation, m_blind), spacer,
                           asPart(Part::Modes, navigation, m_display), spacer, m_tabs}),
                      {columns, 1}}));
    follow(this, {&comparison, &workspace.navigation, &m_zoom}, [this] { showResults(); });
    follow(this, {&comparison, &comparison.moved, &comparison.transport(), &workspace.navigation, &workspace.display},
           [this] { showMoments(); });
}

void ComparePage::listArrangements(QMenu& menu)
{
    Comparison& comparison = m_workspace.comparison;
    addEntry(menu, QStringLiteral("useFixtures"), tr("The chapter's three puzzles"), [&comparison] {
        comparison.useFixtures();
        comparison.run();
    });
    addEntry(menu, QStringLiteral("addColumn"), tr("Add the open puzzle, with its settings"), [this, &comparison] {
        comparison.add(m_workspace.document.setup());
    })->setEnabled(comparison.size() < Comparison::maxColumns);
}

void ComparePage::showResults()
{
    const Comparison& comparison = m_workspace.comparison;
    std::vector<const Run*> runs;
    std::vector<const Timeline*> timelines;
    bool seeksSolutions = false;
    for (int place = 0; place < comparison.size(); ++place) {
        runs.push_back(comparison.column(place).annealer.run());
        timelines.push_back(comparison.column(place).replay.timeline());
        seeksSolutions = seeksSolutions || !comparison.column(place).problem->domain().hasObjective();
    }
    const SharedAxes axes{rangeInView(m_zoom, comparison.transport()), SweepCharts::energyAxis(runs, timelines),
                          HistogramScale::of(runs)};
    for (int place = 0; place < Comparison::maxColumns; ++place) {
        m_columns[place]->setVisible(place < comparison.size());
        if (place < comparison.size())
            m_columns[place]->showResults(axes, m_workspace.navigation->compareTab);
    }
    m_blind->setText(comparison.isBlind() ? tr("Reveal") : tr("Blind"));
    m_tabs->setVisible(seeksSolutions && m_workspace.navigation->shows(Part::Tabs));
    m_tabs->setCurrent(m_workspace.navigation->compareTab);
}

void ComparePage::showMoments()
{
    m_display->refresh(*m_workspace.comparison.column(0).problem, true);
    for (int place = 0; place < m_workspace.comparison.size(); ++place)
        m_columns[place]->showMoment(*m_workspace.display, m_workspace.navigation->compareTab);
}

} // namespace annealscope
