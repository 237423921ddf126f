#pragma once

#include "io/kinds/problem_kind.h"

namespace annealscope {

struct Yardstick;

/// Facts as `key: value` lines and as JSON. It is never translated.
struct Report {
    QString text;
    QJsonObject json;

    /// `written` is the value as its line has it, if that is not plain from the value.
    void add(const QString& key, const QJsonValue& value, const QString& written = {});
    void addSolutions(const Domain& domain, std::span<const Answer> solutions);
};

/// The chapter's report, line for line. The run has at least one read.
[[nodiscard]] Report reportOf(const Run& run, int shownSolutions = 2);
/// Adds what only JSON has: every read's energy, the beta range, the time taken and the labels.
void addDetails(QJsonObject& json, const Run& run);
void addYardstick(Report& report, const Domain& domain, const Yardstick& yardstick);
/// The sizes of the model and how it is weighted; if asked, each constraint with the penalty that it became.
[[nodiscard]] Report reportOf(const Problem& problem, bool withPenalties);
[[nodiscard]] Report reportOf(const Domain& domain, const Proof& proof);

} // namespace annealscope
