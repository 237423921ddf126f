#include "shell/session/preferences.h"

#include "shell/session/platform.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPalette>

namespace annealscope::preferences {

Appearance appearance()
{
    const QString language = Platform::stored("language").toString();
    return {language.isEmpty()  ? systemLanguage()
            : language == u"ja" ? Language::Japanese
                                : Language::English,
            Platform::stored("dark", QGuiApplication::palette().window().color().lightness() < 128).toBool(),
            Platform::stored("showsSettings", false).toBool()};
}

void remember(const Appearance& before, const Appearance& now)
{
    if (now.language != before.language)
        Platform::store("language", now.language == Language::Japanese ? "ja" : "en");
    if (now.isDark != before.isDark)
        Platform::store("dark", now.isDark);
    if (now.showsSettings != before.showsSettings)
        Platform::store("showsSettings", now.showsSettings);
}

namespace {

QString progressKey(const Sheet& lesson)
{
    const QString title =
        lesson.title.english + lesson.title.japanese + lesson.steps.front().title.in(Language::English);
    return QStringLiteral("progress/") + QCryptographicHash::hash(title.toUtf8(), QCryptographicHash::Sha1).toHex();
}

} // namespace

Lesson::Progress progress(const Sheet& lesson)
{
    const QStringList numbers = Platform::stored(progressKey(lesson)).toStringList();
    Lesson::Progress stored{numbers.value(0).toInt(), numbers.value(1).toInt()};
    for (const QString& step : numbers.mid(2))
        stored.completedSteps.insert(step.toInt());
    return stored;
}

void setProgress(const Sheet& lesson, const Lesson::Progress& progress)
{
    QStringList numbers{QString::number(progress.step), QString::number(progress.task)};
    for (const int step : progress.completedSteps)
        numbers << QString::number(step);
    if (numbers != Platform::stored(progressKey(lesson)).toStringList())
        Platform::store(progressKey(lesson), numbers);
}

bool takeFirstStart()
{
    const bool isFirst = !Platform::stored("hasStarted", false).toBool();
    Platform::store("hasStarted", true);
    return isFirst;
}

QByteArray geometry()
{
    return Platform::stored("geometry").toByteArray();
}

void setGeometry(const QByteArray& geometry)
{
    Platform::store("geometry", geometry);
}

QStringList recentFiles()
{
    return Platform::stored("recentFiles").toStringList();
}

void addRecentFile(const QString& path)
{
    constexpr int maxRecentFiles = 8;
    if (!Platform::isDesktop())
        return;
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    Platform::store("recentFiles", files.mid(0, maxRecentFiles));
}

void setSite(const QUrl& site)
{
    Platform::store("site", site.toString());
}

} // namespace annealscope::preferences
