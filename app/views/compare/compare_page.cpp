#include "views/compare/compare_page.h"

#include "io/kinds/examples.h"
#include "model/text/race_report.h"
#include "views/compare/column_view.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/number_field.h"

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
    m_grid->setSpacing(4);
    for (int place = 0; place < mostColumns(); ++place) {
        m_columns[place] = new ColumnView(comparison, workspace.document, place, m_zoom);
        m_grid->addWidget(elastic(m_columns[place]), 0, place);
    }
    setLayout(column({wrappingRow({asPart(Part::Columns, navigation, arrange), asPart(Part::Blind, navigation, m_blind),
                                   spacer, asPart(Part::Modes, navigation, m_display), spacer, m_tabs}),
                      makeRaceBar(),
                      {m_grid, 1}}));

    afterResize(this, [this] { placeColumns(); });
    follow(this, {&comparison, &workspace.navigation, &m_zoom}, [this] { showResults(); });
    follow(this, {&comparison, &comparison.moved, &comparison.transport(), &workspace.navigation, &workspace.display},
           [this] { showMoments(); });
}

/// Columns that do not fit side by side go on in further rows of about equal length.
void ComparePage::placeColumns()
{
    const int count = m_workspace.comparison.size();
    const int fitting = std::max(width() / ems(this, isNarrow() ? 16.5 : count > 4 ? 14 : 12), 1);
    const int rows = (count + fitting - 1) / fitting;
    const int across = (count + rows - 1) / rows;
    if (std::exchange(m_across, across) == across)
        return;
    for (int place = 0; place < mostColumns(); ++place) {
        m_grid->removeWidget(m_columns[place]);
        m_grid->addWidget(m_columns[place], place / across, place % across);
        m_grid->setColumnStretch(place, place < across ? 1 : 0);
    }
}

void ComparePage::listArrangements(QMenu& menu)
{
    Comparison& comparison = m_workspace.comparison;
    const Document& document = m_workspace.document;
    const auto offer = [&](const char* id, const QString& text, const std::vector<Setup>& columns) {
        addEntry(menu, QLatin1String(id), text, [&comparison, columns] {
            comparison.use(columns);
            comparison.run();
        });
    };
    // The usual columns follow the document's settings, and others keep their own.
    const bool showsExamples = !document.kind().comparedExamples().isEmpty();
    offer("useFixtures", tr("The chapter's three puzzles"),
          showsExamples ? std::vector<Setup>() : columnsOf({example(exampleIds().front())}));
    offer("useMethods", tr("Race the methods"),
          showsExamples || document.settings().samples ? methodColumns(document.setup()) : std::vector<Setup>());
    if (parameterNamed("inequality").appliesTo(document.domain(), document.settings()))
        offer("useEncodings", tr("Race the encodings of the inequalities"), encodingColumns(document.setup()));
    addEntry(menu, QStringLiteral("addColumn"), tr("Add the open puzzle, with its settings"), [this, &comparison] {
        comparison.add(m_workspace.document.setup());
    })->setEnabled(comparison.size() < mostColumns());
}

QWidget* ComparePage::makeRaceBar()
{
    Comparison& comparison = m_workspace.comparison;
    auto* verdict = new Caption("raceVerdict", 1, 1.05);
    auto* budget = new Segments(
        {{"budgetProposals", tr("Proposals"),
          tr("Rank the columns by the values of ΔE that they look at, which no computer changes.")},
         {"budgetSeconds", tr("Seconds"),
          tr("Give each column the reads that fit into the same time on this computer.")}},
        [&comparison](int index) {
            comparison.setSecondsEach(index == 0 ? std::nullopt : std::optional(comparison.secondsEach().value_or(1)));
        });
    auto* seconds =
        new NumberField("raceSeconds", tr("Seconds"), tr("For each column."), {0.01, 600}, NumberField::Kind::Real,
                        [&comparison](double each) { comparison.setSecondsEach(each); });
    QWidget* bar = group(wrappingRow({{verdict->atLeast(24), 1},
                                      asPart(Part::Columns, m_workspace.navigation,
                                             group(row({label(tr("Budget")), budget, seconds->withWidth(3.5)})))}));
    follow(this, {&comparison}, [=, &comparison] {
        bar->setVisible(comparison.isRace());
        verdict->say(RaceReport::verdict(comparison), comparison.standings() ? Tone::Plain : Tone::Muted);
        budget->setCurrent(comparison.secondsEach().has_value());
        seconds->setVisible(comparison.secondsEach().has_value());
        seconds->setValue(comparison.secondsEach());
    });
    return bar;
}

void ComparePage::showResults()
{
    const Comparison& comparison = m_workspace.comparison;
    std::vector<const Run*> runs;
    std::vector<const Timeline*> timelines;

    for (int place = 0; place < comparison.size(); ++place) {
        runs.push_back(comparison.column(place).annealer.run());
        timelines.push_back(comparison.column(place).replay.timeline());
    }
    const SharedAxes axes{rangeInView(m_zoom, comparison.transport()), SweepCharts::energyAxis(runs, timelines),
                          HistogramScale::of(runs)};
    for (int place = 0; place < mostColumns(); ++place) {
        m_columns[place]->setVisible(place < comparison.size());
        if (place < comparison.size())
            m_columns[place]->showResults(axes, m_workspace.navigation->compareTab);
    }
    placeColumns();
    m_blind->setText(comparison.isBlind() ? tr("Reveal") : tr("Blind"));
    for (const ResultsTab tab : {ResultsTab::Solutions, ResultsTab::Constraints})
        m_tabs->setOffered(tab, std::ranges::any_of(comparison.columns(), [tab](const auto& each) {
                               return suits(tab, each->problem->domain());
                           }));
    m_tabs->setVisible(m_workspace.navigation->shows(Part::Tabs));
    m_tabs->setCurrent(m_workspace.navigation->compareTab);
}

void ComparePage::showMoments()
{
    m_display->refresh(*m_workspace.comparison.column(0).problem, true);
    for (int place = 0; place < m_workspace.comparison.size(); ++place)
        m_columns[place]->showMoment(*m_workspace.display, m_workspace.navigation->compareTab,
                                     m_workspace.navigation->shows(Part::Columns));
}

} // namespace annealscope
