#include "views/compare/column_view.h"

#include "io/kinds/examples.h"
#include "io/setup/names.h"
#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "model/text/race_report.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include "annealscope/run/race.h"

namespace annealscope {

ColumnView::ColumnView(Comparison& comparison, const Document& document, int place, SweepZoom& zoom)
    : m_comparison(comparison), m_document(document), m_place(place),
      m_title(menuButton("columnTitle", {}, tr("Choose what this column shows."),
                         [this](QMenu& menu) { listChoices(menu); })),
      m_settings(new Caption("columnSettings", 1, 0.9)),
      m_board(new BitsView("board", tr("Board, column %1").arg(place + 1))),
      m_watched(new WatchedRead([this] { return shownColumn() ? &shownColumn()->replay : nullptr; })),
      m_moment(new Caption("columnMoment", 1, 0.9)), m_verdict(new Verdict), m_cost(new Caption("columnCost", 1, 0.95)),
      m_energy(new SweepPlot("energyPlot", tr("Energy, column %1").arg(place + 1), comparison.transport(), zoom)),
      m_histogram(new Histogram), m_solutions(new SolutionsView), m_evidence(new EvidenceView([this] {
          if (Comparison::Column* shown = shownColumn())
              shown->prover.toggle();
      })),
      m_breaches(new ConstraintsView)
{
    m_title->setFont(sized(font(), ems(this, 1), true));
    m_settings->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_histogram->setAccessibleName(tr("Final energies, column %1").arg(place + 1));
    m_histogram->onChosen([this](int read) { watch(read); });
    connect(m_solutions, &SolutionsView::readChosen, this, &ColumnView::watch);
    m_plots = group(row({{m_energy, 1}, {m_histogram, 1}}, 0));
    m_energy->setDescriber(
        [this](int sweep) { return shownColumn() ? SweepPlot::describe(shownColumn()->replay, sweep) : QString(); });
    for (Plot* plot : std::initializer_list<Plot*>{m_energy, m_histogram})
        plot->setSideMargins(ems(this, 2.6), ems(this, 1.3));
    m_evidence->hideReasons();
    m_evidence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    makeCard(this, column({wrappingRow({m_title, {m_settings->atLeast(7), 1}}),
                           {m_board, 13},
                           m_watched,
                           m_moment,
                           m_verdict,
                           m_cost,
                           {m_plots, 6},
                           {elastic(m_solutions), 11},
                           m_evidence,
                           {m_breaches, 7}},
                          1));
    afterResize(this, [this] { arrangePlots(); });
    m_cost->setToolTip(plainTip(tr("The proposals, or the time, that it takes to succeed at least once with "
                                   "probability 99%, with the 95% interval.")));
}

Comparison::Column* ColumnView::shownColumn() const
{
    return m_place < m_comparison.size() ? &m_comparison.column(m_place) : nullptr;
}

void ColumnView::arrangePlots()
{
    const bool isTall = m_comparison.isBlind();
    static_cast<QBoxLayout*>(m_plots->layout())
        ->setDirection(isTall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    m_energy->setVisible(isTall || width() >= ems(this, 24));
}

void ColumnView::watch(int read)
{
    if (Comparison::Column* shown = shownColumn())
        shown->replay.watch(read);
}

void ColumnView::listChoices(QMenu& menu)
{
    Comparison& comparison = m_comparison;
    const Document& document = m_document;
    const int place = m_place;
    addEntry(menu, QStringLiteral("columnOpen"), tr("The open puzzle, with its settings"),
             [&, place] { comparison.replace(place, document.setup()); });
    addEntry(menu, QStringLiteral("columnSettings"), tr("This puzzle, with the settings at the left"), [&, place] {
        if (place < comparison.size())
            comparison.replace(place, withSettings(comparison.column(place).setup, document.setup()));
    });
    menu.addSeparator();
    for (const Setup& raced : shownColumn() ? methodColumns(shownColumn()->setup) : std::vector<Setup>())
        addEntry(menu, QStringLiteral("column-") + nameOf(raced.settings.method), Descriptions::method(raced.settings),
                 [&, place, raced] { comparison.replace(place, raced); });
    menu.addSeparator();
    QMenu& examples = *menu.addMenu(tr("Examples"));
    for (const ProblemKind* kind : problemKinds()) {
        QMenu& list = kind->menuOfExamples().isEmpty() ? examples : *examples.addMenu(kind->menuOfExamples());
        for (const Example& each : kind->examples())
            addEntry(list, QStringLiteral("column-") + each.id, each.title, [&, place, id = each.id] {
                comparison.replace(place, withSettings(example(id), document.setup()));
            });
    }
    menu.addSeparator();
    addEntry(menu, QStringLiteral("columnRemove"), tr("Remove this column"), [&, place] {
        comparison.remove(place);
    })->setEnabled(comparison.size() > Comparison::minColumns);
}

void ColumnView::showResults(const SharedAxes& axes, ResultsTab tab)
{
    const Comparison& comparison = m_comparison;
    const Comparison::Column& shown = *shownColumn();
    const Run* run = shown.annealer.run();
    const QString letter = comparison.isLettered() ? QChar(u'A' + m_place) + QStringLiteral(": ") : QString();
    const QString name = comparison.isBlind() ? QStringLiteral("?") : RaceReport::nameOf(comparison, shown);
    m_title->setText(literalText(m_title->fontMetrics().elidedText(letter + name, Qt::ElideRight, ems(this, 16))));
    m_title->setEnabled(!comparison.isBlind());
    QStringList settings = Descriptions::settings(shown.setup.settings).split(QStringLiteral(" · "));
    settings.removeIf([&](const QString& part) { return part.endsWith(name); }); // the title says it
    m_settings->say(comparison.isBlind() ? QString() : settings.join(QStringLiteral(" · ")), Tone::Muted);
    const std::optional<Standings>& standings = comparison.standings();
    const bool leads = standings && standings->leader && comparison.columns()[*standings->leader].get() == &shown;
    m_cost->say(RaceReport::cost(comparison, shown), leads ? Tone::Accent : Tone::Plain);
    m_cost->setVisible(comparison.isRace());
    m_verdict->setRun(run, shown.annealer.isBusy(), shown.isStale());

    if (!suits(tab, shown.problem->domain()))
        tab = ResultsTab::Runs;
    // A board would give its puzzle away, and the solutions are boards themselves.
    m_board->setVisible(!comparison.isBlind() && tab != ResultsTab::Solutions);
    arrangePlots();
    m_plots->setVisible(tab == ResultsTab::Runs);
    m_solutions->setVisible(tab == ResultsTab::Solutions);
    m_evidence->setVisible(tab == ResultsTab::Evidence);
    m_breaches->setVisible(tab == ResultsTab::Constraints);
    if (tab == ResultsTab::Constraints) {
        m_breaches->setRun(run);
    } else if (tab == ResultsTab::Solutions) {
        m_solutions->setFindings(run, shown.prover.result(), shown.problem);
    } else if (tab == ResultsTab::Evidence) {
        m_evidence->setFindings(run, shown.prover, *shown.problem);
    } else {
        // In a race a method with several layers has fewer sweeps for the same work.
        const bool endsEarly =
            run && comparison.isRace() && run->sweeps() > axes.sweeps.first && run->sweeps() < axes.sweeps.last;
        Chart chart =
            SweepCharts::energy(run, shown.replay.timeline(),
                                {axes.sweeps.first, endsEarly ? run->sweeps() : axes.sweeps.last}, Theme::of(this));
        chart.y = axes.energy;
        chart.notice = Verdict::notice(run, shown.isStale());
        for (Series& series : chart.series)
            series.name.clear();
        m_histogram->setRun(run, axes.histogram, shown.replay.read(), chart.notice);
        m_energy->setChart(std::move(chart));
    }
}

void ColumnView::showMoment(const Display& display, ResultsTab tab, bool offersReads)
{
    const Comparison::Column& shown = *shownColumn();
    m_watched->setVisible(tab == ResultsTab::Runs && !m_comparison.isBlind());
    // The evidence, or a lesson's race of many columns, needs the room of these two lines.
    const bool isCrowded = tab == ResultsTab::Evidence || (!offersReads && m_comparison.size() > 3);
    m_moment->setVisible(m_watched->isVisibleTo(this) && !isCrowded);
    m_verdict->setShowsDetail(!isCrowded);
    m_watched->refresh(offersReads);
    if (shown.replay.isCatchingUp() && m_board->scene().problem == shown.problem)
        return;
    m_board->setScene(replayScene(shown.problem, shown.replay, shown.prover,
                                  {display.mode, display.digitFilter, display.showsDifference}, tab));
    const Moment* moment = m_board->scene().state.empty() ? nullptr : shown.replay.moment();
    const QString lag = shown.replay.lags() && moment ? tr(", still at sweep %1").arg(moment->sweep) : QString();
    if (!moment)
        return m_moment->say({});
    const QString text = QStringLiteral("E = ") + format::value(moment->energy);
    m_moment->say(
        (shown.annealer.run()->followsSchedule() ? tr("%1, β = %2").arg(text, format::rounded(moment->beta)) : text)
        + lag);
}

} // namespace annealscope
