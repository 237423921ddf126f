#pragma once

#include "model/jobs/prover.h"
#include "model/text/evidence.h"
#include "views/kit/caption.h"
#include "views/results/optimum_view.h"

#include <QPushButton>

namespace annealscope {

/// The three claims, with what the samples show beside what the exact check proves; or with an objective, the optimum.
class EvidenceView : public QWidget {
    Q_OBJECT

public:
    /// `toggleCheck` starts the exact check, or stops it.
    explicit EvidenceView(std::function<void()> toggleCheck);

    /// For a column, which has no room for them.
    void hideReasons();
    /// `run` may be null, or of another puzzle; it is then no evidence.
    void setFindings(const Run* run, const Prover& prover, const Problem& problem);

private:
    struct Row {
        Caption* bySamples;
        Caption* reason;
        Caption* byProof;
    };

    std::array<Row, claims.size()> m_rows{};
    QWidget* m_claims = nullptr;
    OptimumView* m_optimum;
    QPushButton* m_check;
    Caption* m_proof;
};

} // namespace annealscope
