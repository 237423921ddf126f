#pragma once

#include "views/kit/text_table.h"

#include "annealscope/run/diagnosis.h"

namespace annealscope {

/// Each constraint that some read breaks, by name, the most broken first.
class ConstraintsView : public TextTable {
    Q_OBJECT

public:
    ConstraintsView();

    /// `run` may be null.
    void setRun(const Run* run);
    /// Nothing for a row that the table does not have.
    [[nodiscard]] std::optional<int> constraintAt(int row) const;

private:
    std::vector<Breach> m_breaches;
};

} // namespace annealscope
