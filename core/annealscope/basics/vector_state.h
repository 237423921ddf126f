#pragma once

namespace annealscope {

/// Call before a long stretch of floating-point work. Qt 6.4 leaves the upper halves of the AVX registers in use, and a
/// new thread inherits that. On recent Intel processors each exp() or log() is then 25 times slower.
void clearVectorState();

} // namespace annealscope
