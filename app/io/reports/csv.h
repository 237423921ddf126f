#pragma once

#include "annealscope/run/scan.h"
#include "annealscope/run/timeline.h"

#include <QIODevice>

namespace annealscope {

/// A file for a spreadsheet starts with this, or Excel misreads what is not ASCII.
void writeByteOrderMark(QIODevice& out);

void writeTraceCsv(QIODevice& out, const Timeline& timeline);
/// `name` is the user's text, and stays text in a spreadsheet.
void writeReadsCsv(QIODevice& out, const QString& name, const Run& run);
/// A scan's columns by name.
[[nodiscard]] std::vector<std::pair<QString, double>> scanRow(const Scan& scan, const ScanPoint& point);
void writeScanCsv(QIODevice& out, const Scan& scan, std::span<const ScanPoint> points);

} // namespace annealscope
