#pragma once

#include "annealscope/problem/problem.h"
#include "annealscope/proof/verification.h"

#include <QStringList>

namespace annealscope {

/// What is found of a student's model.
struct Assessment {
    /// From BreaksRule to MissesOptimum they are the reasons of a Verification. The rest keep a model from being
    /// verified.
    enum class Ruling : std::uint8_t {
        Right,
        Unknown,
        BreaksRule,
        NotOptimal,
        MissesOptimum,
        Mistake,
        OtherNames,
        OtherData,
        Constraints,
        Degree,
        AddedBits
    };

    Ruling ruling = Ruling::Unknown;
    /// For Mistake and OtherData, what is wrong with the text. Otherwise the data, unless it is the first set.
    QString detail{};
    int dataSet = 0; ///< From 0: the one that the rest is about.
    int dataSets = 0;
    int addedBits = 0;
    int mostAddedBits = 0;
    std::shared_ptr<const Problem> reference{}; ///< With no penalties, to draw the counterexample on.
    Verification verification{};

    /// Of the rule that the counterexample breaks, or empty.
    [[nodiscard]] QString brokenFamily() const;
};

/// As a sheet's `verdict(…)` and the marks name them, in their order.
[[nodiscard]] QStringList rulingNames();

} // namespace annealscope
