#pragma once

#include <cstdint>

namespace annealscope {

/// What is proved of a problem with no objective. It is not a SamplingStatus, so that neither can stand in for the
/// other.
enum class ExactVerdict : std::uint8_t { Unsat, Unique, Multiple };

} // namespace annealscope
