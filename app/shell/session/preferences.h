#pragma once

#include "io/text/language.h"
#include "lesson/lesson.h"

#include <QStringList>
#include <QUrl>

namespace annealscope {

/// How the window looks. Any change rebuilds it.
struct Appearance {
    Language language = Language::English;
    bool isDark = false;
    bool showsSettings = false;
    bool isPresenting = false;
    bool showsLesson = false;
    QString figure{}; ///< The one view that is shown, with no menus, if any is.

    bool operator==(const Appearance&) const = default;
};

/// What is remembered from one start to the next.
namespace preferences {

/// The language and the colours follow the system's until the user chooses.
[[nodiscard]] Appearance appearance();
/// Stores what differs between the two.
void remember(const Appearance& before, const Appearance& now);

/// Lessons are told apart by their titles, so one that is edited keeps its progress.
[[nodiscard]] Lesson::Progress progress(const Sheet& lesson);
void setProgress(const Sheet& lesson, const Lesson::Progress& progress);

/// True only the first time that it is ever called.
[[nodiscard]] bool takeFirstStart();

[[nodiscard]] QByteArray geometry();
void setGeometry(const QByteArray& geometry);

[[nodiscard]] QStringList recentFiles();
void addRecentFile(const QString& path);

/// For Platform::site() on a desktop.
void setSite(const QUrl& site);

} // namespace preferences
} // namespace annealscope
