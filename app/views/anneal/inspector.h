#pragma once

#include "views/kit/figure_row.h"

#include <QCoreApplication>

#include "annealscope/run/timeline.h"

namespace annealscope {

struct Inspection {
    std::vector<Figure> figures;
    QString remark{};
};

/// The numbers behind a moment of a read, with the reason for what happened there.
class Inspector {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    /// `moment` may be null. The remark is empty unless the method has one.
    [[nodiscard]] static Inspection ofSweep(const Moment* moment, bool isBrief);
    /// Of the layer on the board, for any method.
    [[nodiscard]] static Inspection of(const Moment& moment, const Run& run, std::optional<int> chosenLayer,
                                       bool isBrief);

private:
    [[nodiscard]] static Figure energy(const QString& value, bool isBrief);
    [[nodiscard]] static Figure beta(const QString& value);
    [[nodiscard]] static Figure accepted(const Moment* moment);
    [[nodiscard]] static Inspection ofFlip(const Moment& moment, const Run& run);
    [[nodiscard]] static Inspection ofRows(const Moment& moment, const Problem& problem, const RowInsight& rows);
    [[nodiscard]] static Inspection ofChain(const Proposal& proposal, const Problem& problem);
    [[nodiscard]] static Inspection ofSwap(const LadderInsight& ladder, int rung);
    [[nodiscard]] static Inspection ofMove(const Moment& moment, const Problem& problem, const TabuInsight& tabu);
};

} // namespace annealscope
