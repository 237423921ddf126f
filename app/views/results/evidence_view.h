#pragma once

#include "model/jobs/prover.h"
#include "model/text/evidence.h"
#include "views/kit/caption.h"

#include <QPushButton>

namespace annealscope {

/// The three claims, with what the samples show beside what the exact check proves.
class EvidenceView : public QWidget {
    Q_OBJECT

public:
    /// `toggleCheck` starts the exact check, or stops it.
    explicit EvidenceView(std::function<void()> toggleCheck);

    /// `run` may be null, or of another puzzle; it is then no evidence.
    void setFindings(const Run* run, const Prover& prover, const Problem& problem);

private:
    struct Row {
        Caption* bySamples;
        Caption* reason;
        Caption* byProof;
    };

    std::array<Row, claims.size()> m_rows{};
    QPushButton* m_check;
    Caption* m_proof;
};

} // namespace annealscope
