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

/// As diagnose(), for the kinds that get advice.
[[nodiscard]] Diagnosis diagnosisOf(const Run& run, bool measures, const RunOptions& options);
/// What can be said of the run: what it breaks, how far it falls short and why, and then the remedy, if one was found.
[[nodiscard]] std::vector<Advice> adviceOn(const Run& run, const Diagnosis& diagnosis);
/// A few words for the button that makes the change.
[[nodiscard]] QString actionOf(const Remedy& remedy);

// Why the exact methods cannot be had, or what they do not show.

[[nodiscard]] QString tooLargeToEnumerate(const Problem& problem);
/// For a problem with an objective, or one whose constraints conflict.
[[nodiscard]] QString whatIsProved(const Proof& proof, const Problem& problem);
/// True if it is known that no lowest state of the QUBO, as it is weighted and encoded, is an optimal answer.
[[nodiscard]] bool missesOptimum(const Proof& proof, const Problem& problem);
[[nodiscard]] QString tooLargeToEvolve(const Problem& problem);
[[nodiscard]] QString tooLongToEvolve(const StateSpace& space);
[[nodiscard]] QString whyNoGap(const StateSpace& space);

/// How the weight came about, for a problem that has chosen it. Untranslated, it is for reports.
[[nodiscard]] QString penaltyReason(const Problem& problem, bool isTranslated);

} // namespace annealscope
