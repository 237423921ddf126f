#pragma once

#include "model/jobs/prover.h"
#include "views/kit/caption.h"
#include "views/kit/figure_row.h"

#include <QPushButton>

namespace annealscope {

/// For a problem with an objective: the best that sampling has found, beside what going through every state proves.
class OptimumView : public QWidget {
    Q_OBJECT

public:
    /// `toggleCheck` starts the exact check, or stops it.
    explicit OptimumView(std::function<void()> toggleCheck);

    /// `run` may be null, or of another problem; it is then no evidence.
    void setFindings(const Run* run, const Prover& prover, const Problem& problem);

private:
    Caption* m_sampling;
    FigureRow* m_figures;
    QPushButton* m_check;
    Caption* m_proof;
};

} // namespace annealscope
