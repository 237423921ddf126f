#pragma once

#include "annealscope/run/diagnosis.h"

#include <QStringList>

namespace annealscope {

class StateSpace;
struct Proof;

/// A finding about a run in words, with what to try.
struct Advice {
    const char* code; ///< For reports.
    QString text;
};

/// `read` may be null. It is one of the run's, as it was sampled.
[[nodiscard]] std::vector<Advice> adviceOn(const Run& run, const Timeline* read);
// Why the exact methods cannot be had, or what they do not show.

[[nodiscard]] QString tooLargeToEnumerate(const Problem& problem);
[[nodiscard]] QString whatEnumerationProves(const Proof& proof, const Problem& problem);
/// True if the QUBO, as it is weighted and encoded, has an optimal answer for its lowest state.
[[nodiscard]] bool isLowestOptimal(const Proof& proof, const Problem& problem);
[[nodiscard]] QString tooLargeToEvolve(const Problem& problem);
[[nodiscard]] QString tooLongToEvolve(const StateSpace& space);
[[nodiscard]] QString whyNoGap(const StateSpace& space);

/// How the problem's own weight comes about. Untranslated, it is for reports.
[[nodiscard]] QString penaltyReason(const Domain& domain, bool isTranslated);

} // namespace annealscope
