#pragma once

#include "model/document/document.h"
#include "views/kit/number_field.h"

namespace annealscope {

/// These keep themselves in step with the document, and have the parameter's name as their id.
[[nodiscard]] QWidget* controlFor(Document& document, const Parameter& parameter);
[[nodiscard]] NumberField* numberField(Document& document, const Parameter& parameter);

} // namespace annealscope
