#pragma once

#include "io/sheets/sheet.h"
#include "io/text/error.h"

#include <functional>

namespace annealscope {

/// It checks the form, and a lab's quantities. The other names are the window's to check. Throws FileError, with the
/// line.
[[nodiscard]] Sheet readSheet(const QString& text);
[[nodiscard]] Sheet readSheetFile(const QString& path);

inline constexpr QLatin1String builtInLesson(":/teaching/chapter.lesson");
inline constexpr QLatin1String builtInLab(":/teaching/chapter.lab");

[[nodiscard]] FileError unknownName(int line, const QString& name, const QStringList& known);
[[nodiscard]] bool isSheetPath(const QString& path);

/// The markup with each `{NAME}` replaced.
[[nodiscard]] QString filledIn(const QString& markup, const std::function<QString(const Term&)>& textOf);

} // namespace annealscope
