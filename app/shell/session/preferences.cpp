#include "shell/session/preferences.h"

#include <QDir>
#include <QGuiApplication>
#include <QPalette>
#include <QSettings>

namespace annealscope::preferences {

Appearance appearance()
{
    const QSettings settings;
    const QString language = settings.value("language").toString();
    return {language.isEmpty()  ? systemLanguage()
            : language == u"ja" ? Language::Japanese
                                : Language::English,
            settings.value("dark", QGuiApplication::palette().window().color().lightness() < 128).toBool(),
            settings.value("showsSettings", true).toBool()};
}

void remember(const Appearance& before, const Appearance& now)
{
    QSettings settings;
    if (now.language != before.language)
        settings.setValue("language", now.language == Language::Japanese ? "ja" : "en");
    if (now.isDark != before.isDark)
        settings.setValue("dark", now.isDark);
    if (now.showsSettings != before.showsSettings)
        settings.setValue("showsSettings", now.showsSettings);
}

QByteArray geometry()
{
    return QSettings().value("geometry").toByteArray();
}

void setGeometry(const QByteArray& geometry)
{
    QSettings().setValue("geometry", geometry);
}

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString& path)
{
    constexpr int maxRecentFiles = 8;
    QStringList files = recentFiles();
    files.prepend(QFileInfo(path).absoluteFilePath());
    files.removeDuplicates();
    QSettings().setValue("recentFiles", files.mid(0, maxRecentFiles));
}

QString folder()
{
    return QSettings().value("folder", QDir::currentPath()).toString();
}

void setFolderOf(const QString& path)
{
    QSettings().setValue("folder", QFileInfo(path).absolutePath());
}

} // namespace annealscope::preferences
