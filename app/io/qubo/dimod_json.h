#pragma once

#include "io/qubo/model_terms.h"
#include "io/text/json.h"

// dimod's BinaryQuadraticModel.to_serializable(), and OpenJij's. Schemas 2 and 3 are read, and 3.0.0 is written.

namespace annealscope {

[[nodiscard]] ModelTerms fromDimodJson(const JsonField& json, const std::stop_token& stop = {});
[[nodiscard]] QJsonObject toDimodJson(const ModelTerms& model, const std::stop_token& stop = {});
[[nodiscard]] FileError neitherExperimentNorModel();

} // namespace annealscope
