#pragma once

#include "model/document/document.h"
#include "model/jobs/adviser.h"
#include "model/jobs/prover.h"
#include "model/jobs/searcher.h"
#include "model/playback/replay.h"
#include "model/state/view_state.h"
#include "views/results/results_tabs.h"
#include "views/results/verdict.h"

#include <QPushButton>

namespace annealscope {

/// The run as a whole: its verdict, and its reads, solutions, evidence or broken constraints.
class ResultsPanel : public QFrame {
    Q_OBJECT

public:
    ResultsPanel(const Document& document, Replay& replay, const Adviser& adviser, const Searcher& searcher,
                 Prover& prover, Shared<Navigation>& navigation, Shared<Focus>& focus,
                 std::function<void()> scanTheWeight, std::function<void()> applyRemedy);

private:
    [[nodiscard]] QWidget* makeReads();
    [[nodiscard]] QWidget* makeSolutions();
    [[nodiscard]] QWidget* makeEvidence();
    [[nodiscard]] QWidget* makeConstraints(Shared<Focus>& focus, const std::function<void()>& scanTheWeight);
    void refresh();
    void advise();

    const Document& m_document;
    const Annealer& m_annealer;
    Replay& m_replay;
    const Adviser& m_adviser;
    const Searcher& m_searcher;
    Prover& m_prover;
    Shared<Navigation>& m_navigation;
    Verdict* m_verdict;
    Caption* m_advice;
    QPushButton* m_remedy;
    ResultsTabs* m_tabs;
    LazyStack* m_stack;
    std::vector<int> m_listedReads;
};

} // namespace annealscope
