#include "views/anneal/results_panel.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/kit/text_table.h"
#include "views/plots/histogram.h"
#include "views/results/evidence_view.h"
#include "views/results/solutions_view.h"

namespace annealscope {

ResultsPanel::ResultsPanel(Workspace& workspace)
    : m_workspace(workspace), m_tabs(new ResultsTabs([this](int tab) {
          m_workspace.navigation.set(&Navigation::annealTab, static_cast<ResultsTab>(tab));
      })),
      m_stack(new LazyStack(
          {[this] { return makeReads(); }, [this] { return makeSolutions(); }, [this] { return makeEvidence(); }}))
{
    m_verdict = new Verdict(m_tabs);
    makeCard(this, column({m_verdict, {m_stack, 1}}, 0));
    follow(this, {&workspace.annealer, &workspace.document, &workspace.searcher, &workspace.navigation},
           [this] { refresh(); });
}

void ResultsPanel::refresh()
{
    const bool isSudoku = m_workspace.document.givens() != nullptr;
    const ResultsTab tab = isSudoku ? m_workspace.navigation->annealTab : ResultsTab::Runs;
    m_tabs->setVisible(isSudoku);
    m_tabs->setCurrent(tab);
    m_stack->setCurrent(tab);

    const Searcher& searcher = m_workspace.searcher;
    if (!searcher.isBusy()) {
        m_verdict->setRun(m_workspace.annealer.run(), m_workspace.annealer.isBusy(), m_workspace.isStale());
        return;
    }
    const SearchProgress& progress = searcher.progress();
    const QString best = progress.bestEnergy ? format::value(*progress.bestEnergy) : QStringLiteral("–");
    m_verdict->setProgress(tr("Searching… %1").arg(format::duration(progress.seconds)),
                           tr("β = %1 · best energy %2 · %3 sweeps")
                               .arg(format::rounded(progress.beta), best, format::count(progress.sweeps)),
                           progress.seconds / searcher.timeLimit());
}

QWidget* ResultsPanel::makeReads()
{
    auto* histogram = new Histogram;
    auto* list = new TextTable("reads", tr("The reads of the marked bar"),
                               {{tr("Replay"), tr("The reads of the marked bar. Click one to watch it."), true}});
    list->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    list->setFixedWidth(ems(this, 7.5));
    histogram->onChosen([this](int read) { m_workspace.playRead(read); });
    connect(list, &TextTable::rowChosen, this, [this](int line) { m_workspace.playRead(m_listedReads[line]); });

    QWidget* view = group(row({{histogram, 1}, list}));
    follow(view, {&m_workspace.annealer, &m_workspace.document, &m_workspace.replay}, [this, histogram, list] {
        const Run* run = m_workspace.annealer.run();
        const HistogramScale scale = HistogramScale::of({&run, 1});
        const int watched = m_workspace.replay.read();
        histogram->setRun(run, scale, watched, Verdict::notice(run, m_workspace.isStale()));

        m_listedReads.clear();
        if (run && watched < run->tally.size())
            m_listedReads = readsInBin(run->tally, scale.bins, scale.bins.binOf(run->tally.reads()[watched].energy));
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
    connect(view, &SolutionsView::readChosen, &m_workspace, &Workspace::playRead);
    follow(view, {&m_workspace.annealer}, [this, view] { view->setRun(m_workspace.annealer.run()); });
    return view;
}

QWidget* ResultsPanel::makeEvidence()
{
    auto* view = new EvidenceView([this] { m_workspace.prover.toggle(); });
    follow(view, {&m_workspace.annealer, &m_workspace.prover, &m_workspace.document}, [this, view] {
        if (const Board* givens = m_workspace.document.givens())
            view->setFindings(m_workspace.annealer.run(), m_workspace.prover, *givens);
    });
    return view;
}

} // namespace annealscope
