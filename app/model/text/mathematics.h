#pragma once

#include "annealscope/problem/problem.h"

#include <QCoreApplication>

namespace annealscope {

/// A written model and its QUBO, set as mathematics in rich text. Users' names are escaped.
///
/// A passage is a link to `passage:N`, and a term to `term:BIT` or `term:BIT,BIT`.
class Mathematics {
    Q_DECLARE_TR_FUNCTIONS(Mathematics)

public:
    /// Passage by passage, and then the whole. The one that is lit has the background colour.
    [[nodiscard]] static QString expansion(const Problem& problem, std::optional<int> lit, const QString& background,
                                           const QString& muted);

private:
    [[nodiscard]] static QStringList linesOfSummand(const Problem& problem, int passage);
    [[nodiscard]] static QStringList linesOfRows(const Problem& problem, std::span<const int> rows);
    [[nodiscard]] static QStringList linesOfTies(const Problem& problem, std::span<const int> rows);
    [[nodiscard]] static QString sumOf(const Problem& problem, const Qubo& terms);
};

} // namespace annealscope
