#pragma once

#include "io/teaching/sheet.h"
#include "io/text/source.h"

#include <QIODevice>

namespace annealscope {

struct MarkingOptions {
    double timeLimit = 30; ///< In seconds, for each file.
    int threads = 0;
    Watch watch{};
};

/// Reruns each .anneal file under the folder, and writes a CSV row for it. Hand-ins are held to `lab`, never to the
/// sheet that they carry. Throws FileError if there is no such file, or if it is stopped.
void markFolder(QIODevice& out, const QString& folder, const Sheet& lab, const MarkingOptions& options = {});

} // namespace annealscope
