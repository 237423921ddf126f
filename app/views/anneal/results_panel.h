#pragma once

#include "model/workspace.h"
#include "views/results/results_tabs.h"
#include "views/results/verdict.h"

namespace annealscope {

/// The run as a whole: its verdict, and its reads, solutions or evidence.
class ResultsPanel : public QFrame {
    Q_OBJECT

public:
    explicit ResultsPanel(Workspace& workspace);

private:
    [[nodiscard]] QWidget* makeReads();
    [[nodiscard]] QWidget* makeSolutions();
    [[nodiscard]] QWidget* makeEvidence();
    void refresh();

    Workspace& m_workspace;
    Verdict* m_verdict;
    ResultsTabs* m_tabs;
    LazyStack* m_stack;
    std::vector<int> m_listedReads;
};

} // namespace annealscope
