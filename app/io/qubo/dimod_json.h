#pragma once

#include "io/qubo/model_terms.h"
#include "io/text/json.h"

// dimod's BinaryQuadraticModel.to_serializable(), schema 3.0.0.

namespace annealscope {

[[nodiscard]] ModelTerms fromDimodJson(const JsonField& json);
[[nodiscard]] QJsonObject toDimodJson(const ModelTerms& model);

} // namespace annealscope
