#include "window/suite.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

// tst_window SUITE [QT TEST ARGUMENT...]
int main(int argc, char** argv)
{
    // The user's own preferences and recovery files are neither read nor written.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, QFile::encodeName(home.path()));
    QCoreApplication::setOrganizationName(QStringLiteral("AnnealScopeTests"));
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);

    QStringList arguments = QCoreApplication::arguments();
    const auto suite = annealscope::suites().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (suite == annealscope::suites().end()) {
        qCritical("Name a suite: that of a file tst_SUITE.cpp.");
        return 2;
    }
    return QTest::qExec(suite->second().get(), arguments);
}
