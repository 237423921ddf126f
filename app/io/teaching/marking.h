#pragma once

#include "io/sheets/sheet.h"
#include "io/text/source.h"

#include <QIODevice>

namespace annealscope {

struct MarkingOptions {
    double timeLimit = 30; ///< In seconds, for each file: to read it, to build its models and to sample them.
    int threads = 0;
    Watch watch{};
};

/// Writes a CSV row for each file under the folder, and reruns those that hold an experiment, whatever their names.
/// Hand-ins are held to `lab`, never to the sheet that they carry. Throws FileError if there is no file, or if it is
/// stopped.
void markFolder(QIODevice& out, const QString& folder, const Sheet& lab, const MarkingOptions& options = {});

} // namespace annealscope
