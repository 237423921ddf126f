#pragma once

#include "io/setup/experiment.h"

#include <stop_token>

namespace annealscope {

class JsonField;

/// The text of an .anneal file. Throws FileError if it would be too large to open again.
[[nodiscard]] QByteArray experimentToJson(const Experiment& experiment);

/// Every setup in the result validates, and every state and position fits its model. Throws FileError.
[[nodiscard]] Experiment experimentFromJson(const QByteArray& json);
[[nodiscard]] Experiment experimentFromJson(const JsonField& json);
/// The first half of reading one, for a caller that reads its parts one by one.
[[nodiscard]] JsonField parseExperiment(const QByteArray& json, std::stop_token stop = {});
[[nodiscard]] bool isExperiment(const JsonField& json);
/// A quick look that parses nothing: false if the text never names the format.
[[nodiscard]] bool mayBeExperiment(QByteArrayView json);

} // namespace annealscope
