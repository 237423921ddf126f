#pragma once

#include "model/document/document.h"
#include "views/kit/number_field.h"

namespace annealscope {

/// These keep themselves in step with the document, and have the parameter's name as their id.
[[nodiscard]] QWidget* controlFor(Document& document, const Parameter& parameter);
[[nodiscard]] NumberField* numberField(Document& document, const Parameter& parameter);

/// Empties to the problem's penalty. Its owner shows the value, since it knows when the family changes.
[[nodiscard]] NumberField* familyWeightField(const char* id, Document& document, const std::function<int()>& family);
void showFamilyWeight(NumberField& field, const Problem& problem, int family);

} // namespace annealscope
