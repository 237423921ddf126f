#include "support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // The user's own preferences and recovery files are neither read nor written, nor those of another suite.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    QCoreApplication::setOrganizationName(QStringLiteral("AnnealScopeTests") + home.path().right(6));
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const int failures = annealscope::runSuite(QCoreApplication::arguments());
    // Windows has no variable that moves this.
    const QDir data(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    QDir(data.filePath(QCoreApplication::organizationName())).removeRecursively();
    return failures;
}
