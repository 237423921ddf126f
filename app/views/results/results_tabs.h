#pragma once

#include "views/kit/segments.h"

namespace annealscope {

/// Chooses a ResultsTab.
class ResultsTabs : public Segments {
    Q_OBJECT

public:
    explicit ResultsTabs(std::function<void(int)> choose)
        : Segments({{"tabRuns", tr("Reads"), tr("The final energy of every read.")},
                    {"tabSolutions", tr("Solutions"), tr("The solutions that came up, and how they differ.")},
                    {"tabEvidence", tr("Evidence"), tr("What the samples establish, beside an exact check.")},
                    {"tabConstraints", tr("Constraints"), tr("Which constraints the reads break, and how often.")}},
                   std::move(choose))
    {
    }
};

} // namespace annealscope
