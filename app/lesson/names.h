#pragma once

#include "model/state/view_state.h"

#include <QMap>
#include <QStringList>

namespace annealscope {

// What a sheet calls the things in the window. Never translated. docs/lessons.md lists them.

/// These three are in the order of their enumerations.
[[nodiscard]] QStringList partNames();
[[nodiscard]] QStringList formNames();
[[nodiscard]] QStringList presetNames();

/// The built-in lessons, the chapter's first.
[[nodiscard]] QStringList courseNames();
[[nodiscard]] QString pathOfCourse(const QString& name);
/// Of all pages.
[[nodiscard]] QStringList tabNames();
[[nodiscard]] Navigation withTab(Navigation navigation, const QString& tab);

/// The name of the widget that each spotlight falls on.
[[nodiscard]] const QMap<QString, QString>& spotlightTargets();

/// Nothing stands for the usual ones.
[[nodiscard]] std::optional<std::set<Part>> partsNamed(const std::optional<QStringList>& names);

} // namespace annealscope
