#pragma once

#include <QStringList>

// Each function says how the actual lines break the promise of the recorded ones, or nothing if they keep it.
namespace annealscope::compatibility {

/// For JSON, CSV or text. The keys in `varying`, and timings, must be there but may have other values.
[[nodiscard]] QString outputFault(const QStringList& recorded, const QStringList& actual, QStringList varying = {});
/// An exported file may gain keys or comments, but no terms.
[[nodiscard]] QString exportFault(const QStringList& recorded, const QStringList& actual);

} // namespace annealscope::compatibility
