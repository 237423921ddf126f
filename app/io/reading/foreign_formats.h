#pragma once

#include "io/reading/head.h"

namespace annealscope {

/// Throws a FileError that names the format, if the text is in one that is known but not read.
void refuseForeignFormat(const Head& head);

} // namespace annealscope
