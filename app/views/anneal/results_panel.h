#pragma once

#include "model/workspace.h"
#include "views/results/results_tabs.h"
#include "views/results/verdict.h"

#include <QPushButton>

namespace annealscope {

/// The run as a whole: its verdict, and its reads, solutions, evidence or broken constraints.
class ResultsPanel : public QFrame {
    Q_OBJECT

public:
    explicit ResultsPanel(Workspace& workspace);

private:
    [[nodiscard]] QWidget* makeReads();
    [[nodiscard]] QWidget* makeSolutions();
    [[nodiscard]] QWidget* makeEvidence();
    [[nodiscard]] QWidget* makeConstraints();
    void refresh();
    void advise();

    Workspace& m_workspace;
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
