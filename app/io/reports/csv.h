#pragma once

#include "annealscope/run/scan.h"
#include "annealscope/run/timeline.h"

#include <QIODevice>

namespace annealscope {

/// A file for a spreadsheet starts with this, or Excel misreads what is not ASCII.
void writeByteOrderMark(QIODevice& out);

/// A trace's columns by name: beta, energy, accepted, and the method's own channels.
[[nodiscard]] std::vector<std::pair<QString, std::function<double(int sweep)>>> traceColumns(const Timeline& timeline);
void writeTraceCsv(QIODevice& out, const Timeline& timeline);

struct NamedRun {
    QString name; ///< The user's text, which stays text in a spreadsheet.
    std::shared_ptr<const Run> run;
};

void writeReadsCsv(QIODevice& out, std::span<const NamedRun> runs);
/// One row a run: its successes, and what a solution costs.
void writeScoresCsv(QIODevice& out, std::span<const NamedRun> runs);

/// The user's text as a field that stays text in a spreadsheet.
[[nodiscard]] QString textField(QString text);

/// A scan's columns by name.
[[nodiscard]] std::vector<std::pair<QString, double>> scanRow(const Domain& domain, const Scan& scan,
                                                              const ScanPoint& point);
void writeScanCsv(QIODevice& out, const Domain& domain, const Scan& scan, std::span<const ScanPoint> points);

} // namespace annealscope
