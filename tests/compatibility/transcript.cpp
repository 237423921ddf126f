#include "transcript.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QtEndian>

namespace annealscope::compatibility {
namespace {

constexpr int mostMilliseconds = 120'000;

QByteArray bytesIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList linesIn(const QByteArray& bytes)
{
    QStringList lines = QString::fromUtf8(bytes).remove(u'\r').split(u'\n');
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

/// A picture's pixels are not promised, and its size only if it was asked for.
QStringList describeFile(const QByteArray& bytes, bool withSize)
{
    if (bytes.startsWith("GIF89a"))
        return {QStringLiteral("GIF")};
    if (!bytes.startsWith("\x89PNG") || bytes.size() < 24)
        return linesIn(bytes);
    const auto numberAt = [&](int place) { return qFromBigEndian<quint32>(bytes.constData() + place); };
    return {withSize ? QStringLiteral("PNG %1x%2").arg(numberAt(16)).arg(numberAt(20)) : QStringLiteral("PNG")};
}

/// Keeps the programs away from the preferences and recovery copies of whoever runs the tests.
QProcessEnvironment environmentIn(const QString& home)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        environment.insert(QLatin1String(name), home);
    environment.insert(QStringLiteral("QT_QPA_PLATFORM"), QStringLiteral("offscreen"));
    return environment;
}

} // namespace

QList<Exchange> readTranscript(const QString& path)
{
    QList<Exchange> exchanges;
    for (const QString& line : linesIn(bytesIn(path))) {
        const QString rest = line.mid(2);
        if (line.startsWith(u'$'))
            exchanges.append({rest});
        else if (exchanges.isEmpty())
            continue;
        else if (line.startsWith(u'~'))
            exchanges.last().varying = rest.split(u' ');
        else if (line.startsWith(u'?'))
            exchanges.last().recorded.status = rest.toInt();
        else if (line.startsWith(u'|'))
            exchanges.last().recorded.output.append(rest);
        else if (line.startsWith(u'>'))
            exchanges.last().recorded.file.append(rest);
    }
    return exchanges;
}

Answer perform(const QString& command, const QString& transcript, const QString& programs)
{
    const QTemporaryDir scratch;
    const QDir folder = QFileInfo(transcript).absoluteDir();
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.setProcessEnvironment(environmentIn(scratch.path()));

    QStringList arguments = QProcess::splitCommand(command.section(QStringLiteral(" < "), 0, 0));
    const QString input = command.section(QStringLiteral(" < "), 1);
    process.setStandardInputFile(input.isEmpty() ? QProcess::nullDevice() : folder.filePath(input));
    QString written;
    for (QString& argument : arguments) {
        if (argument.startsWith(u"OUT."))
            written = argument = scratch.filePath(argument);
    }
    const QString program = QDir(programs).absoluteFilePath(arguments.takeFirst());
    process.start(program, arguments);
    if (!process.waitForFinished(mostMilliseconds) || process.exitStatus() != QProcess::NormalExit)
        return {.errors = program + QStringLiteral(": ") + process.errorString()};

    Answer answer{process.exitCode(), linesIn(process.readAllStandardOutput())};
    if (!written.isEmpty())
        answer.file = describeFile(bytesIn(written), arguments.contains(u"--size"));
    answer.errors = QString::fromUtf8(process.readAllStandardError());
    return answer;
}

bool recordTranscript(const QString& path, const QString& programs)
{
    QStringList lines;
    const auto add = [&](QChar mark, const QStringList& texts) {
        for (const QString& text : texts)
            lines.append(text.isEmpty() ? QString(mark) : QStringLiteral("%1 %2").arg(mark, text));
    };
    const QList<Exchange> exchanges = readTranscript(path);
    auto exchange = exchanges.begin();
    for (const QString& line : linesIn(bytesIn(path))) {
        if (line.isEmpty() || line.startsWith(u'#'))
            lines.append(line);
        if (!line.startsWith(u'$'))
            continue;
        const Answer answer = perform(exchange->command, path, programs);
        if (answer.status < 0)
            return false;
        lines.append(line);
        if (!exchange->varying.isEmpty())
            add(u'~', {exchange->varying.join(u' ')});
        add(u'?', {QString::number(answer.status)});
        if (!exchange->varying.contains(u"*"))
            add(u'|', answer.output);
        add(u'>', answer.file);
        ++exchange;
    }
    const QByteArray bytes = lines.join(u'\n').toUtf8() + '\n';
    QFile file(path);
    return !exchanges.isEmpty() && file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush();
}

} // namespace annealscope::compatibility
