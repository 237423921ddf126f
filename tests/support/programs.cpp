#include "support/programs.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

namespace annealscope {
namespace {

QString programFolder()
{
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../../bin");
}

Printed runToEnd(QProcess& process, const QString& input, const QString& locale)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", locale);
    environment.remove("LANGUAGE");
    environment.insert("PATH",
                       QDir::toNativeSeparators(programFolder()) + QDir::listSeparator() + environment.value("PATH"));
    process.setProcessEnvironment(environment);
    process.start();
    process.write(input.toUtf8());
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

Printed runProgram(const QString& name, const QStringList& arguments, const QString& input, const QString& locale)
{
    QProcess process;
    process.setProgram(programFolder() + u'/' + name);
    process.setArguments(arguments);
    return runToEnd(process, input, locale);
}

Printed runInShell(const QString& command)
{
    QProcess process;
#ifdef Q_OS_WIN
    process.setProgram("cmd");
    process.setNativeArguments("/c " + command);
    return runToEnd(process, {}, "C.UTF-8");
#else
    process.setProgram("bash");
    return runToEnd(process, command, "C.UTF-8");
#endif
}

} // namespace annealscope
