#pragma once

#include "io/setup/experiment.h"

#include <QStringList>

namespace annealscope {

/// Before an id, this makes a path that readFile() takes.
inline constexpr QLatin1String examplePrefix("example:");

/// Of every kind of problem. The chapter's three come first.
[[nodiscard]] QStringList exampleIds();
/// Named by its id, with the settings that suit it: the chapter's for the chapter's puzzles.
[[nodiscard]] const Setup& example(const QString& id);
/// What work starts from where nothing else is named: an empty 9x9 grid. The Sudoku kind defines it.
[[nodiscard]] Setup blankSetup();
/// The translated title if the name is an example's id, and otherwise the name itself.
[[nodiscard]] QString titleOf(const QString& name);
/// A translated line on what the example shows, with its credit.
[[nodiscard]] QString exampleDescription(const QString& id);

} // namespace annealscope
