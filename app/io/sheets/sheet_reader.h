#pragma once

#include "io/sheets/sheet.h"
#include "io/sheets/xml_cursor.h"

#include <QDir>

#include <functional>

namespace annealscope {

/// It checks the form, and a lab's quantities. The other names are the window's to check. Throws FileError, with the
/// line. Files that it names and does not hold are taken from the folder. A sheet inside a hand-in or a link has none.
[[nodiscard]] Sheet readSheet(const QString& text, const std::optional<QDir>& folder = {});
[[nodiscard]] Sheet readSheetFile(const QString& path);

inline constexpr QLatin1String builtInLesson(":/teaching/chapter.lesson");
inline constexpr QLatin1String builtInLab(":/teaching/chapter.lab");
inline constexpr QLatin1String formulationLab(":/teaching/formulation.lab");

[[nodiscard]] FileError missingFile(int line, const QString& name);
[[nodiscard]] bool isSheetPath(const QString& path);

/// The markup with each `{NAME}` replaced.
[[nodiscard]] QString filledIn(const QString& markup, const std::function<QString(const Term&)>& textOf);

} // namespace annealscope
