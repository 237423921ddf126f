#pragma once

#include "sampling.h"

namespace annealscope::python {

/// The settings of the search's best run, and its best read with that one's values and energy.
using Found = std::tuple<Request, int, Answer, double>;
[[nodiscard]] Found searchFor(const Model& model, const Request& request, double timeLimit, int threads,
                              const Control& control);

/// Whether it is feasible, the optimum, the bound, the rows of a conflict, and the best answer that is known.
using Checked = std::tuple<std::optional<bool>, std::optional<double>, std::optional<double>,
                           std::optional<std::vector<int>>, std::optional<Answer>>;
/// Throws std::invalid_argument if the exact check does not take the model.
[[nodiscard]] Checked check(const Model& model, std::optional<double> timeLimit, const Control& control);

} // namespace annealscope::python
