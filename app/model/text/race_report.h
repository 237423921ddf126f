#pragma once

#include "model/pages/comparison.h"

#include <QCoreApplication>

namespace annealscope {

/// A race in words, as plain text.
class RaceReport {
    Q_DECLARE_TR_FUNCTIONS(RaceReport)

public:
    /// What tells the column from the others: in a race its method or its encoding, and otherwise its problem.
    [[nodiscard]] static QString nameOf(const Comparison& comparison, const Comparison::Column& column);
    /// Who leads, and whether that may be luck.
    [[nodiscard]] static QString verdict(const Comparison& comparison);
    /// What a success costs the column, with its interval. Empty until the race is over.
    [[nodiscard]] static QString cost(const Comparison& comparison, const Comparison::Column& column);
};

} // namespace annealscope
