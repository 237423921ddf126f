#pragma once

#include "io/teaching/marks.h"
#include "io/text/source.h"

namespace annealscope {

struct MarkingOptions {
    double timeLimit = 30; ///< In seconds, for each file: to read it, to build its models and to sample them.
    int threads = 0;
    Watch watch{};
};

/// Marks each of the files, and each under those that are folders, whatever its name. Hand-ins are held to `lab`, never
/// to the sheet that they carry. With none they are held to the built-in lab that most of them were made with. Throws
/// FileError if there is no file, or if it is stopped.
[[nodiscard]] ClassMarks markHandIns(const QStringList& paths, std::optional<Sheet> lab,
                                     const MarkingOptions& options = {});

} // namespace annealscope
