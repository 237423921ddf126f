#include "comparison.h"
#include "support/suite.h"
#include "transcript.h"

#include <QDir>

namespace annealscope::compatibility {

class TranscriptsTest : public QObject {
    Q_OBJECT

    static QString programs()
    {
        return qEnvironmentVariable("ANNEALSCOPE_PROGRAMS", QStringLiteral(ANNEALSCOPE_PROGRAMS_DIR));
    }

    static void addRows(const char* name)
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<Exchange>("exchange");
        const QDir root(QStringLiteral(ANNEALSCOPE_SOURCE_DIR "/tests/compatibility"));
        const QStringList releases = root.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!releases.isEmpty());
        for (const QString& release : releases) {
            const QString path = root.filePath(release + u'/' + QLatin1String(name));
            if (release == qEnvironmentVariable("ANNEALSCOPE_RECORD")) {
                QVERIFY2(qEnvironmentVariableIsSet("ANNEALSCOPE_PROGRAMS"), "Name the release's own programs.");
                QVERIFY(recordTranscript(path, programs()));
            }
            const QList<Exchange> exchanges = readTranscript(path);
            QVERIFY2(!exchanges.isEmpty(), qPrintable(path));
            for (const Exchange& exchange : exchanges)
                QTest::newRow(qPrintable(release + u' ' + exchange.command)) << path << exchange;
        }
    }

    static void replayRow()
    {
        QFETCH(QString, path);
        QFETCH(Exchange, exchange);
        const Answer answer = perform(exchange.command, path, programs());
        QVERIFY2(answer.status >= 0 && answer.status == exchange.recorded.status,
                 qPrintable(QStringLiteral("Exit status %1: %2").arg(answer.status).arg(answer.errors)));
        const QString fault = outputFault(exchange.recorded.output, answer.output, exchange.varying)
                              + exportFault(exchange.recorded.file, answer.file);
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

private slots:
    void commands_data() { addRows("commands.txt"); }
    void commands() { replayRow(); }
    void experiments_data() { addRows("experiments.txt"); }
    void experiments() { replayRow(); }
    void window_data() { addRows("window.txt"); }
    void window() { replayRow(); }
};

const bool transcriptsEntered = enterSuite<TranscriptsTest>("transcripts");

} // namespace annealscope::compatibility

#include "tst_transcripts.moc"
