#include "views/anneal/results_panel.h"

#include "io/reports/advice.h"
#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/text_table.h"
#include "views/plots/histogram.h"
#include "views/results/constraints_view.h"
#include "views/results/evidence_view.h"
#include "views/results/solutions_view.h"

namespace annealscope {

ResultsPanel::ResultsPanel(Workspace& workspace)
    : m_workspace(workspace), m_document(workspace.document), m_annealer(workspace.annealer),
      m_replay(workspace.replay), m_adviser(workspace.adviser), m_searcher(workspace.searcher),
      m_prover(workspace.prover), m_navigation(workspace.navigation), m_advice(new Caption("advice", 2, 0.92)),
      m_remedy(button("applyRemedy", {}, tr("Make this change, and run again. Undo brings your settings back."),
                      [&workspace] { workspace.applyRemedy(); })),
      m_tabs(
          new ResultsTabs([this](int tab) { m_navigation.set(&Navigation::annealTab, static_cast<ResultsTab>(tab)); })),
      m_stack(new LazyStack({[this] { return makeReads(); }, [this] { return makeSolutions(); },
                             [this] { return makeEvidence(); }, [this] { return makeConstraints(); }}))
{
    m_verdict = new Verdict(m_tabs);
    m_verdict->nameTheRun();
    makeCard(this, column({m_verdict, wrappingRow({{m_advice->atLeast(20), 1}, m_remedy}), {m_stack, 1}}, 0));
    follow(this, {&m_annealer, &m_document, &m_adviser, &m_navigation, &workspace.liveRun}, [this] { advise(); });
    follow(this, {&m_annealer, &m_document, &m_searcher, &m_navigation, &workspace.liveRun}, [this] { refresh(); });
}

void ResultsPanel::refresh()
{
    for (const ResultsTab each : {ResultsTab::Solutions, ResultsTab::Constraints})
        m_tabs->setOffered(each, suits(each, m_document.domain()));
    const ResultsTab tab =
        suits(m_navigation->annealTab, m_document.domain()) ? m_navigation->annealTab : ResultsTab::Runs;
    // They come with the first results.
    const bool isWanted = m_annealer.run() || tab != ResultsTab::Runs || m_navigation->showsDetails;
    m_tabs->setVisible(isWanted && m_navigation->shows(Part::Tabs));
    m_tabs->setCurrent(tab);
    m_stack->setCurrent(tab);

    if (!m_searcher.isBusy()) {
        m_verdict->setRun(m_annealer.run(), m_annealer.isBusy(), m_workspace.isOutOfDate());
        return;
    }
    const SearchProgress& progress = m_searcher.progress();
    const QString best = progress.bestEnergy ? format::value(*progress.bestEnergy) : QStringLiteral("–");
    m_verdict->setProgress(tr("Searching… %1").arg(format::duration(progress.seconds)),
                           tr("β = %1 · best energy %2 · %3 sweeps")
                               .arg(format::rounded(progress.beta), best, format::count(progress.sweeps)),
                           progress.seconds / m_searcher.timeLimit());
}

void ResultsPanel::advise()
{
    m_remedy->setEnabled(!m_workspace.liveRun.isBusy());
    if (m_workspace.liveRun.isBusy())
        return; // or the panel would jump at each step of a drag
    const Run* run = m_annealer.run();
    const bool isWanted = run && !m_annealer.isBusy() && !m_annealer.isStale(m_document.setup())
                          && m_navigation->annealTab == ResultsTab::Runs && m_navigation->shows(Part::Options);
    const std::vector<Advice> advice = isWanted ? adviceOn(*run, m_adviser.diagnosis()) : std::vector<Advice>();
    QStringList texts;
    for (const Advice& each : advice)
        texts << each.text;
    const bool isMild =
        advice.size() == 1 && QStringList{"inferred", "unconfirmed"}.contains(QLatin1String(advice.front().code));
    m_advice->say(texts.join(u' '), isMild ? Tone::Muted : Tone::Bad);
    m_advice->setVisible(!advice.empty());
    const std::optional<Remedy>& remedy = m_adviser.diagnosis().remedy;
    m_remedy->setVisible(!advice.empty() && remedy);
    m_remedy->setText(remedy ? actionOf(*remedy) : QString());
}

QWidget* ResultsPanel::makeConstraints()
{
    auto* table = new ConstraintsView;
    auto* feasible = new Caption("feasible");
    QPushButton* scan =
        button("scanWeight", tr("Scan the weight"),
               tr("Try weaker and stronger penalties, and plot feasibility and the objective together."),
               [this] { m_workspace.scanTheWeight(); });
    QWidget* view = group(column({{table, 1}, wrappingRow({{feasible->atLeast(12), 1}, scan})}, 2));
    connect(table, &TextTable::rowPointed, this, [this, table](int line) {
        const bool isOfBoard = m_annealer.run() && !m_annealer.isStale(m_document.setup());
        m_workspace.focus.set({.constraint = isOfBoard ? table->constraintAt(line) : std::nullopt});
    });
    follow(view, {&m_annealer, &m_document}, [=, this] {
        const Run* run = m_annealer.run();
        table->setRun(run);
        feasible->say(run ? tr("Feasible: %1 of %2 reads")
                                .arg(format::count(run->tally.feasibleReads()), format::count(run->tally.size()))
                          : QString());
        scan->setVisible(m_document.domain().takesPenalty() && !m_document.settings().samples
                         && searchesQubo(m_document.settings()));
    });
    return view;
}

QWidget* ResultsPanel::makeReads()
{
    auto* histogram = new Histogram;
    auto* list = new TextTable("readList", tr("The reads of the marked bar"),
                               {{tr("Replay"), tr("The reads of the marked bar. Click one to watch it."), true}});
    list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    list->setFixedWidth(ems(this, 9));
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    histogram->onChosen([this](int read) { m_replay.play(read); });
    connect(list, &TextTable::rowChosen, this, [this](int line) { m_replay.play(m_listedReads[line]); });

    QWidget* view = group(row({{histogram, 1}, asPart(Part::Reads, m_navigation, list)}));
    follow(view, {&m_annealer, &m_document, &m_replay, &m_adviser, &m_workspace.liveRun}, [this, histogram, list] {
        const Run* run = m_annealer.run();
        const HistogramScale scale =
            HistogramScale::of({&run, 1}, m_navigation->shows(Part::Options) ? m_adviser.reference() : std::nullopt);
        const int watched = m_replay.read();
        histogram->setRun(run, scale, watched,
                          run ? Verdict::notice(run, m_workspace.isOutOfDate())
                              : tr("Here you will see how each of the %1 reads ended.")
                                    .arg(format::count(m_document.settings().reads)));

        m_listedReads.clear();
        if (run && watched < run->tally.size())
            m_listedReads = readsInBin(run->tally, scale.bins, scale.bins.binOf(run->tally.value(watched)));
        list->setRows(static_cast<int>(m_listedReads.size()), [reads = m_listedReads](int line) {
            return std::vector<TextTable::Cell>{tr("read %1").arg(reads[line] + 1)};
        });
        list->mark(m_listedReads.empty()
                       ? -1
                       : static_cast<int>(std::ranges::lower_bound(m_listedReads, watched) - m_listedReads.begin()));
    });
    return view;
}

QWidget* ResultsPanel::makeSolutions()
{
    auto* view = new SolutionsView;
    connect(view, &SolutionsView::readChosen, &m_replay, &Replay::play);
    follow(view, {&m_annealer, &m_prover, &m_document},
           [this, view] { view->setFindings(m_annealer.run(), m_prover.result(), m_document.problem()); });
    return view;
}

QWidget* ResultsPanel::makeEvidence()
{
    auto* view = new EvidenceView([this] { m_prover.toggle(); });
    follow(view, {&m_annealer, &m_prover, &m_document},
           [this, view] { view->setFindings(m_annealer.run(), m_prover, *m_document.problem()); });
    return view;
}

} // namespace annealscope
