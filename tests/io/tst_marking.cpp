#include "support/programs.h"
#include "support/suite.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QTemporaryDir>

namespace annealscope {

class MarkingTest : public QObject {
    Q_OBJECT

    static void write(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

private slots:
    void eachFileGetsItsOutcomeAndNoneStopsTheRest()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("late"));
        const QString first = folder.filePath("a.anneal");
        QCOMPARE(runProgram("annealscope-cli", {"solve", "example:standard", "--reads", "20", "--save", first}).status,
                 0);
        QFile saved(first);
        QVERIFY(saved.open(QIODevice::ReadOnly));
        const QByteArray text = saved.readAll();
        const auto changed = [&](const char* from, const char* to) { return QByteArray(text).replace(from, to); };
        write(folder.filePath("b.anneal"), text.left(200));
        write(folder.filePath("c.anneal"),
              changed(R"("successes": 1)", R"("successes": 99)").replace("20260808", "20260809"));
        write(folder.filePath("d.anneal"), changed(R"("sweeps": 2000)", R"("sweeps": 5000000)"));
        QJsonObject bare = QJsonDocument::fromJson(changed("20260808", "7")).object();
        bare.remove("result");
        write(folder.filePath("e.anneal"), QJsonDocument(bare).toJson());
        write(folder.filePath("late/提出.ANNEAL"), changed(R"("name": "standard")", R"("name": "mine")"));

        const Printed printed = runProgram("annealscope-cli", {"mark", folder.path(), "--time-limit", "3"});
        QCOMPARE(printed.status, 0);
        const QStringList rows = printed.out.trimmed().split(u'\n');
        const QStringList starts{"a.anneal,agrees,20,1,0,8920000,,",
                                 "b.anneal,unreadable,",
                                 "c.anneal,differs,",
                                 "d.anneal,too_long,",
                                 "e.anneal,not_run,",
                                 "late/提出.ANNEAL,agrees,20,1,0,8920000,a.anneal,"};
        QCOMPARE(rows.size(), starts.size() + 1);
        for (qsizetype row = 0; row < starts.size(); ++row)
            QVERIFY2(QString(rows[row + 1]).remove(u'"').startsWith(starts[row]), qPrintable(rows[row + 1]));
    }

    void whatCannotBeMarkedIsRefused()
    {
        const QTemporaryDir folder;
        QCOMPARE(runProgram("annealscope-cli", {"mark", folder.path()}).status, 1);
        QCOMPARE(runProgram("annealscope-cli", {"mark", folder.filePath("missing")}).status, 1);
        QCOMPARE(runProgram("annealscope-cli", {"mark", folder.path(), "--reads", "2"}).status, 2);
        QCOMPARE(runProgram("annealscope-cli", {"solve", "example:4x4", "--save", folder.filePath("a.sdk")}).status, 2);
    }
};

const bool markingIsEntered = enterSuite<MarkingTest>("marking");

} // namespace annealscope

#include "tst_marking.moc"
