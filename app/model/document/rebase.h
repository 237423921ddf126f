#pragma once

#include "io/setup/experiment.h"

#include <stop_token>

namespace annealscope {

/// A file's new instance, with what the user had done to its old one.
struct Rebased {
    SharedDomain domain;
    bool dropsEdits = false; ///< True if some of that could not be carried over.
};

/// Carries over which rows are soft, by their names. Other edits, such as a moved city, have no sure place in another
/// instance. Nothing if the file holds the same instance as before. It builds models, so it belongs on a worker.
[[nodiscard]] std::optional<Rebased> rebase(const SharedDomain& edited, const SharedDomain& oldInFile,
                                            const SharedDomain& newInFile, const std::stop_token& stop);

} // namespace annealscope
