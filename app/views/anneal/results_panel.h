#pragma once

#include "model/document/document.h"
#include "model/jobs/prover.h"
#include "model/jobs/searcher.h"
#include "model/playback/replay.h"
#include "model/state/view_state.h"
#include "views/results/results_tabs.h"
#include "views/results/verdict.h"

namespace annealscope {

/// The run as a whole: its verdict, and its reads, solutions or evidence.
class ResultsPanel : public QFrame {
    Q_OBJECT

public:
    ResultsPanel(const Document& document, Replay& replay, const Searcher& searcher, Prover& prover,
                 Shared<Navigation>& navigation);

private:
    [[nodiscard]] QWidget* makeReads();
    [[nodiscard]] QWidget* makeSolutions();
    [[nodiscard]] QWidget* makeEvidence();
    void refresh();

    const Document& m_document;
    const Annealer& m_annealer;
    Replay& m_replay;
    const Searcher& m_searcher;
    Prover& m_prover;
    Shared<Navigation>& m_navigation;
    Verdict* m_verdict;
    ResultsTabs* m_tabs;
    LazyStack* m_stack;
    std::vector<int> m_listedReads;
};

} // namespace annealscope
