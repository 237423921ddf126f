#pragma once

#include <QString>

namespace annealscope {

/// A formula in a small part of TeX, as markup that is safe to show. Throws FileError, with the line.
[[nodiscard]] QString typeset(QStringView formula, int line);

} // namespace annealscope
