#pragma once

#include "annealscope/run/score.h"
#include "views/kit/text_table.h"

#include <QCoreApplication>

namespace annealscope {

/// How a run did, as the columns of a table.
class ScoreCells {
    Q_DECLARE_TR_FUNCTIONS(ScoreCells)

public:
    /// A column of text, followed by the score's.
    [[nodiscard]] static std::vector<TextTable::Column> columns(const QString& firstTitle);
    /// Hides the columns that mean nothing for such a problem.
    static void arrange(TextTable& table, const Domain& domain, bool hasGoal);
    /// With no goal there is no success, and those cells are empty.
    [[nodiscard]] static std::vector<TextTable::Cell> cells(const TextTable::Cell& first, const Score& score,
                                                            bool hasGoal);
};

} // namespace annealscope
