#include "annealscope/kinds/colouring/colouring_domain.h"
#include "io/experiment/experiment_file.h"
#include "io/kinds/examples.h"
#include "io/sheets/sheet_reader.h"
#include "reading.h"
#include "support/programs.h"
#include "support/starvation.h"
#include "support/suite.h"

#include <QDir>
#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTemporaryDir>

#include <filesystem>

namespace annealscope {

class MarkingTest : public QObject {
    Q_OBJECT

    static void write(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    /// Each row by its columns' names. A field must have no comma in it.
    static QList<QMap<QString, QString>> marksOf(const QStringList& arguments)
    {
        QStringList lines = runProgram("annealscope-cli", QStringList{"mark"} + arguments).out.trimmed().split(u'\n');
        const QStringList columns = lines.takeFirst().remove(QChar::ByteOrderMark).split(u',');
        QList<QMap<QString, QString>> rows;
        for (QString& line : lines) {
            const QStringList fields = line.remove(u'"').split(u',');
            rows.emplace_back();
            for (qsizetype column = 0; column < columns.size(); ++column)
                rows.back()[columns[column]] = fields.value(column);
        }
        return rows;
    }

    static Experiment handInFor(const QString& sheet)
    {
        Experiment handIn{example("4x4")};
        handIn.lab = {.sheet = sheet, .student = "Sato"};
        for (const Sheet read = readSheet(sheet); const Task& task : read.steps.front().tasks)
            handIn.lab->tasks.push_back({task.id});
        return handIn;
    }

private slots:
    void everyFileInTheFolderGetsARow()
    {
        NEEDS_LINUX();
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdU16String();
        const QByteArray json = experimentToJson({example("4x4")});
        QVERIFY(QDir(folder.path()).mkdir(".late") && QDir(folder.path()).mkdir("sato"));
        for (const char* name : {".hidden.anneal", ".late/a.anneal", "sato/b.anneal", "renamed", "x.anneal.txt"})
            write(folder.filePath(name), json);
        write(folder.filePath("notes.txt"), "Dear teacher");
        // As a zip from a Japanese Windows leaves them.
        std::filesystem::rename(root / "sato", root / "\x8d\xb2\x93\xa1");
        std::filesystem::rename(root / "renamed", root / "\x8d\xb2.anneal");
        std::filesystem::create_symlink("missing", root / "gone.anneal");
        std::filesystem::create_directory_symlink(".", root / "loop");

        QStringList outcomes;
        QStringList reasons;
        for (const auto& row : marksOf({folder.path()})) {
            outcomes << row["file"] + u' ' + row["outcome"];
            reasons << row["file"] + u' ' + row["reason"];
        }
        std::filesystem::remove_all(root); // as Qt cannot
        QVERIFY(reasons.contains("notes.txt This is not an AnnealScope experiment."));
        QCOMPARE(outcomes, (QStringList{".hidden.anneal not_run", ".late/a.anneal not_run",
                                        R"(\x8d\xb2.anneal not_run)", R"(\x8d\xb2\x93\xa1/b.anneal not_run)",
                                        "gone.anneal unreadable", "notes.txt unreadable", "x.anneal.txt not_run"}));
    }

    void aNameMeetsItsTaskWithNoVisit()
    {
        const QTemporaryDir folder;
        Experiment handIn = handInFor(readSheetFile(builtInLab).source);
        write(folder.filePath("a.anneal"), experimentToJson(handIn));
        handIn.lab->student = " ";
        write(folder.filePath("b.anneal"), experimentToJson(handIn));
        const auto rows = marksOf({folder.path()});
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0]["task_7"], "met");
        QCOMPARE(rows[0]["tasks_met"], "1");
        QCOMPARE(rows[0]["task_2"], "");
        QCOMPARE(rows[1]["task_7"], "not_met");
    }

    void aBuiltInProblemIsStillItselfOnceItIsHandedIn()
    {
        const QStringList ids{"knapsack",  "tour",   "lp",     "colouring",  "maxcut",
                              "partition", "queens", "shifts", "assignment", "tiny"};
        QString sheet = "<lab><title><en>T</en></title>";
        for (const QString& id : ids)
            sheet += "<task><action><en>Open it.</en></action><done>is(" + id + ")</done></task>";
        Experiment handIn = handInFor(sheet + "</lab>");
        handIn.setup = example(ids.front());
        for (qsizetype task = 1; task < ids.size(); ++task)
            handIn.lab->tasks[task].work = std::make_shared<const Experiment>(Experiment{example(ids[task])});
        const QTemporaryDir folder;
        write(folder.filePath("a.anneal"), experimentToJson(handIn));
        handIn.setup = example("tour");
        write(folder.filePath("b.anneal"), experimentToJson(handIn));

        const QTemporaryDir own;
        write(own.filePath("own.lab"), handIn.lab->sheet.toUtf8());
        const auto rows = marksOf({folder.path(), "--sheet", own.filePath("own.lab")});
        QCOMPARE(rows.size(), 2);
        for (qsizetype task = 0; task < ids.size(); ++task)
            QVERIFY2(rows[0]["task_" + QString::number(task + 1)] == u"met", qPrintable(ids[task]));
        QCOMPARE(rows[1]["task_1"], "not_met");
    }

    void anOptimumIsNoProofThatThereIsNoSolution()
    {
        const QString sheet = "<lab><title><en>T</en></title>"
                              "<task><action><en>Spoil it.</en></action><done>proved-solutions = 0</done></task></lab>";
        const QTemporaryDir folder;
        write(folder.filePath("own.lab"), sheet.toUtf8());
        const auto markOf = [&](const Setup& setup) {
            Experiment handIn = handInFor(sheet);
            handIn.setup = setup;
            write(folder.filePath("a.anneal"), experimentToJson(handIn));
            return marksOf({folder.path(), "--sheet", folder.filePath("own.lab")}).value(0)["task_1"];
        };
        const auto withSumOf = [](const QString& sum) {
            const SharedDomain model = modelOf("max\n x + y\nst\n x + y = " + sum + "\n x - y = 0\nbinary\n x y\nend");
            return Setup{{}, model, defaultSettings(*model)};
        };
        QCOMPARE(markOf(example("unsat")), "met");
        QCOMPARE(markOf(withSumOf("1")), "met");
        QCOMPARE(markOf(withSumOf("2")), "not_met");
        QCOMPARE(markOf(example("knapsack")), "not_met");
    }

    void theTimeLimitCoversReading()
    {
        // Reading all its tasks would take many times the limit, and would end at the last one's mistake.
        const QString task = "<task><action><en>Do.</en></action><done>reads</done></task>";
        const QString sheet = "<lab><title><en>T</en></title>" + task.repeated(100) + "</lab>";
        Graph clique{100};
        for (int vertex = 0; vertex < clique.vertices; ++vertex) {
            for (int other = 0; other < vertex; ++other)
                clique.edges.push_back({other, vertex});
        }
        const QJsonObject work =
            QJsonDocument::fromJson(experimentToJson({{{}, makeDomain<ColouringDomain>(clique, 50)}})).object();
        QByteArray json = experimentToJson(handInFor(sheet));
        const QByteArray notBegun = R"("experiment": null)";
        json.replace(json.lastIndexOf(notBegun), notBegun.size(), R"("experiment": {})");
        json.replace(notBegun, R"("experiment": )" + QJsonDocument(work).toJson(QJsonDocument::Compact));

        const QTemporaryDir folder;
        write(folder.filePath("a.anneal"), json);
        write(folder.filePath("b.anneal"), "{}");
        const auto rows = marksOf({folder.path(), "--time-limit", "0.5"});
        QCOMPARE(rows.size(), 2);
        QCOMPARE(rows[0]["outcome"], "too_long");
        QCOMPARE(rows[0]["name"], "Sato");
    }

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
