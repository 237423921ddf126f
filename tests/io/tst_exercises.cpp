#include "annealscope/basics/stopping.h"
#include "io/experiment/link.h"
#include "io/sheets/enclosures.h"
#include "io/sheets/quantities.h"
#include "io/sheets/sheet_reader.h"
#include "io/sheets/typesetting.h"
#include "io/teaching/assessment_text.h"
#include "io/teaching/hand_in.h"
#include "io/teaching/marking.h"
#include "reading.h"
#include "support/suite.h"
#include "typical_mistakes.h"

#include <QBuffer>
#include <QTemporaryDir>

#include <set>

namespace annealscope {

class ExercisesTest : public QObject {
    Q_OBJECT

    using Ruling = Assessment::Ruling;

    static void write(const QString& path, const QByteArray& bytes)
    {
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size());
    }

    static Assessment assess(const Task& task, const QString& text)
    {
        return Examiner(task.exercise, {}).assess({.name = {}, .typed = text}, 200, {});
    }

    static QString labWith(const QString& attributes, const QString& parts, const QString& rest = {})
    {
        return "<lab version='2'>\n<title><en>T</en></title>\n<task><action><en>Do.</en></action>\n<exercise "
               + attributes + u'>' + parts + "</exercise>" + rest + "</task></lab>";
    }

    /// Choose k of 3.
    static QString counting(const QString& attributes, const QString& more = {})
    {
        const QString declared = "param k; var x{1..3} binary;";
        return labWith(attributes, "<starter>" + declared + "minimize e: 0;</starter><reference>" + declared
                                       + "s.t. count: sum{i in 1..3} x[i] = k;</reference><data>param k := 1;</data>"
                                         "<data for='marking'>param k := 2;</data>"
                                       + more);
    }

    static Experiment handIn(const Sheet& sheet, const QString& student, const std::map<int, QString>& models)
    {
        const auto workOf = [](const QString& text) { return Experiment{{{}, problemInText(text)}}; };
        Experiment whole = workOf(models.begin()->second);
        whole.lab = {.sheet = textForStudents(sheet), .open = models.begin()->first, .student = student};
        for (const Task& task : sheet.steps.front().tasks)
            whole.lab->tasks.push_back({task.id});
        for (const auto& [task, text] : models)
            whole.lab->tasks[task].work =
                task == whole.lab->open ? nullptr : std::make_shared<const Experiment>(workOf(text));
        return whole;
    }

private slots:
    void eachTaskOfTheLabPassesItsAnswerAndFailsEachTypicalMistakeWithItsHint()
    {
        const Sheet lab = readSheetFile(formulationLab);
        QCOMPARE(errorOf([&] { checkExercises(lab, {}); }), "");
        const std::vector<Task>& tasks = lab.steps.front().tasks;
        // Students have the sheet without the data for marking, and must get the hint from that.
        const Sheet handedOut = readSheet(textForStudents(lab));
        const Experiment work{{{}, problemInText("a + b")}};
        const Problem problem(work.setup.domain);
        QStringList faults;
        std::set<int> covered;
        for (const TypicalMistake& mistake : typicalMistakes()) {
            const Task& task = handedOut.steps.front().tasks[mistake.task - 1];
            const Assessment found = assess(task, mistake.textIn(*task.exercise));
            const Facts facts{.work = work, .problem = problem, .state = {}, .assessment = &found};
            const Measure measureOf = [&](const Term& term) { return measure(term, facts); };
            const auto hint =
                std::ranges::find_if(task.hints, [&](const Hint& each) { return holds(each.when, measureOf); });
            const QString said = hint == task.hints.end() ? QString() : hint->text.english;
            if (holds(task.done, measureOf) || !said.contains(mistake.hint))
                faults << QStringList{task.id, mistake.energy, AssessmentText::explanation(found), said}.join(u" | ");
            covered.insert(mistake.task);
        }
        for (const QString& fault : std::as_const(faults))
            qWarning("%s", qUtf8Printable(fault));
        QVERIFY(faults.isEmpty());
        QCOMPARE(covered.size(), tasks.size() - 1);
        for (const Task& task : std::span(tasks).first(covered.size())) {
            QCOMPARE(assess(task, task.exercise->withFirstData(task.exercise->answer)).ruling, Ruling::Right);
            QVERIFY(assess(task, task.exercise->withFirstData(task.exercise->starter)).ruling > Ruling::Unknown);
        }
    }

    void anExerciseHoldsAModelToItsRules()
    {
        const auto outcomeOf = [](const QString& attributes, const QString& model,
                                  const QString& data = "param k := 1;") {
            const Task task = readSheet(counting(attributes)).steps[0].tasks[0];
            return rulingNames()[static_cast<int>(
                assess(task, "param k; var x{1..3} binary;" + model + "data;" + data).ruling)];
        };
        const QString square = "minimize e: (sum{i in 1..3} x[i] - k)^2";
        const QString declared = "s.t. c: sum{i in 1..3} x[i] = k;";
        QCOMPARE(outcomeOf("form='qubo' added-bits='0'", square + ';'), "right");
        QCOMPARE(outcomeOf("", declared), "right");
        QCOMPARE(outcomeOf("form='polynomial'", declared), "constraints");
        QCOMPARE(outcomeOf("form='polynomial'", square + " + x[1]*x[2]*x[3];"), "right");
        QCOMPARE(outcomeOf("form='qubo'", square + " + x[1]*x[2]*x[3];"), "degree");
        QCOMPARE(outcomeOf("added-bits='0'", square + " + x[1]*x[2]*x[3];"), "added_bits");
        QCOMPARE(outcomeOf("added-bits='1'", "var s{1..2} binary;" + square + " + s[1] + s[2];"), "added_bits");
        QCOMPARE(outcomeOf("added-bits='0'", declared + "s.t. d: x[1] + 2*x[2] + 3*x[3] <= 5;"), "added_bits");
        QCOMPARE(outcomeOf("", "minimize e: (x[1] + x[2] + x[3] - 1)^2;"), "breaks_rule");
        QCOMPARE(outcomeOf("", "param w; minimize e: w * (sum{i in 1..3} x[i] - k)^2;", "param w := 3; param k := 3;"),
                 "right");
        QCOMPARE(outcomeOf("", "minimize e: (;"), "mistake");
        QCOMPARE(outcomeOf("", square + ';', ""), "right");

        const Task task = readSheet(counting("")).steps[0].tasks[0];
        QCOMPARE(assess(task, "(x1 + x2 + x3 - 1)^2").ruling, Ruling::OtherData);
        QCOMPARE(assess(task, "param k default 1; var a binary; var b binary; maximize e: a + b;").ruling,
                 Ruling::OtherNames);
    }

    void theStudentsSheetHasNoSecretsAndStaysAsItIs()
    {
        const Sheet own = readSheet(counting("", "<answer>param k; var x{1..3} binary; # secret\nminimize e: (x[1] + "
                                                 "x[2] + x[3] - k)^2;</answer><!-- secret -->"));
        const Sheet handedOut = readSheet(textForStudents(own));
        QVERIFY(!handedOut.source.contains("secret") && !handedOut.source.contains("k := 2"));
        QCOMPARE(handedOut.steps[0].tasks[0].exercise->reference, own.steps[0].tasks[0].exercise->reference);
        const QString lab = textForStudents(readSheetFile(formulationLab));
        QCOMPARE(textForStudents(readSheet(lab)), lab);
        QVERIFY(!textForStudents(readSheetFile(builtInLab)).contains("<!--"));
        COMPARE_CONTAINS(errorOf([&] { std::ignore = markHandIns({QDir::tempPath()}, handedOut); }), "students' copy");
        QCOMPARE(unpackLink(linkToSheet(QUrl("https://example.org/"), lab).toUtf8()), lab.toUtf8());
    }

    void aMistakeInAnExerciseIsNamedWithItsLine()
    {
        const QString parts = "<starter>x</starter><reference>x</reference>";
        for (const auto& [sheet, cause] :
             {std::pair{counting("form='ising'"), "qubo"},
              {counting("added-bits='-1'"), "whole number"},
              {counting("", "<data>param j := 1;</data>"), "“j”"},
              {counting("", "<answer>param k; var x{1..3} binary; minimize e: (x[1] + x[2] + x[3] - 1)^2;</answer>"),
               "set 2 of 2"},
              {labWith("", "<starter>x</starter>"), "<reference>"},
              {labWith("", "<starter>x</starter><reference>x <= 1</reference>"), "CDATA"},
              {labWith("", parts + "<data for='marking'>param k := 1;</data>"), "first set"},
              {labWith("", "<starter>x</starter><reference name='mine.lp'/>"), "not in the sheet"},
              {labWith("", "<starter>x</starter><reference>var x binary; s.t. on: x = 1;</reference>",
                       "<hint if='broken(off)'/>"),
               "“off”"},
              {labWith("", parts, "<question><en><picture name='a.png'/></en></question>"), "<file name=\"a.png\"/>"},
              {labWith("", parts, "<question><en><math>\\oint x</math></en></question>"), "oint"}}) {
            const QString mistake = errorOf([&text = sheet] { checkExercises(readSheet(text), {}); });
            COMPARE_CONTAINS(mistake, "ine 4:");
            COMPARE_CONTAINS(mistake, cause);
        }
    }

    void filesBesideASheetAreTakenIntoItAndNoOthers()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("class"));
        const QByteArray program = "Maximize\n obj: a + b\nSubject To\n c: a + b <= 1\nBinary\n a b\nEnd\n";
        write(folder.filePath("class/mine.lp"), QByteArray(program).replace("\n", "\r\n"));
        write(folder.filePath("private.lp"), program);
        const QString text = labWith("", "<starter>a + b</starter><reference name='mine.lp'/>");
        write(folder.filePath("class/a.lab"), text.toUtf8());
        const Sheet packed = readSheet(readSheetFile(folder.filePath("class/a.lab")).source);
        QCOMPARE(packed.steps[0].tasks[0].exercise->reference, program);
        QCOMPARE(assess(packed.steps[0].tasks[0], "maximize a + b").ruling, Ruling::BreaksRule);

        write(folder.filePath("class/answer.mod"), "5*a*b - a - b");
        write(folder.filePath("class/a.lab"), QString(text)
                                                  .replace("<task>", "<file name='answer.mod'/><task>")
                                                  .replace("</exercise>", "<answer name='answer.mod'/></exercise>")
                                                  .toUtf8());
        QVERIFY(!textForStudents(readSheetFile(folder.filePath("class/a.lab"))).contains("5*a*b"));

        QFile::link(folder.filePath("private.lp"), folder.filePath("class/link.lp"));
        for (const QString& name :
             {QStringLiteral("../private.lp"), folder.filePath("private.lp"), QStringLiteral("link.lp")}) {
            write(folder.filePath("class/a.lab"), QString(text).replace("mine.lp", name).toUtf8());
            QVERIFY(!errorOf([&] { checkExercises(readSheetFile(folder.filePath("class/a.lab")), {}); }).isEmpty());
        }
    }

    void aFormulaIsSetAsMathematicsAndStaysText()
    {
        QCOMPARE(typeset(u"-x_{i,2}^2 \\le 1", 1), "−<i>x</i><sub><i>i</i>,2</sub><sup>2</sup>&nbsp;≤ 1");
        QCOMPARE(typeset(u"\\frac{n - 1}{2}\\text{<b>}", 1), "(<i>n</i>&nbsp;− 1)/2&lt;b&gt;");
        for (const QString& wrong : {QStringLiteral("x_"), QStringLiteral("{x"), QStringLiteral("x}"),
                                     QStringLiteral("\\"), QString(9000, u'{')})
            COMPARE_CONTAINS(errorOf([&] { std::ignore = typeset(wrong, 7); }), "ine 7:");
    }

    void markingFindsTheLabCountsItsMistakesAndUsesTheDataThatStudentsLack()
    {
        const Sheet lab = readSheetFile(formulationLab);
        const Exercise& first = *lab.steps[0].tasks[0].exercise;
        const Exercise& second = *lab.steps[0].tasks[1].exercise;
        const QString none = typicalMistakes().front().textIn(first);
        // It has the answers to both sets of data that students have written in.
        const QString learnt = TypicalMistake{2, "(sum{i in 1..n} x[i] - (n - 2))^2"}.textIn(second);
        const QTemporaryDir folder;
        write(folder.filePath("a.anneal"), experimentToJson(handIn(lab, "A", {{0, first.answer}, {1, learnt}})));
        write(folder.filePath("b.anneal"),
              experimentToJson(handIn(lab, "B", {{0, none}, {1, second.withFirstData(second.starter)}})));
        write(folder.filePath("c.anneal"), experimentToJson(handIn(lab, "C", {{0, none + "# mine\n"}})));
        write(folder.filePath("notes.txt"), "Dear teacher");

        const ClassMarks marks = markHandIns({folder.path()}, {});
        QCOMPARE(marks.handIns.size(), 4U);
        QCOMPARE(marks.handIns[0].tasksMet, 2); // with the name
        QCOMPARE(marks.handIns[0].reasons, QStringList{"It was saved with no result."});
        QCOMPARE(marks.handIns[0].tasks["2"].assessment->dataSet, 2);
        const std::vector<ClassMarks::CommonMistake> mistakes = marks.commonMistakes();
        QCOMPARE(mistakes.size(), 2U);
        QCOMPARE(mistakes.front().handIns, (std::vector{1, 2}));
        QBuffer table;
        table.open(QIODevice::WriteOnly);
        marks.writeCsv(table);
        COMPARE_CONTAINS(QString::fromUtf8(table.data()).section(u'\n', 2, 2),
                         "\"breaks_rule one tie\",\"untouched\",,");
    }

    void aModelThatTakesLongToReadIsCutOffAtTheLimit()
    {
        const Sheet sheet = readSheet(counting(""));
        const QString model =
            "param k; var x{1..3} binary; minimize e: (x[1] + x[2] + x[3] - k)^2; data; param k := 1;";
        const QByteArray json = experimentToJson(handIn(sheet, "A", {{0, model}}));
        const QTemporaryDir folder;
        // Read to its end, it would be unreadable for having too many steps.
        write(folder.filePath("a.anneal"),
              QByteArray(json).replace("; data;", " + sum{i in 1..1e4, j in 1..1e4} (i + j) mod 2; data;"));
        write(folder.filePath("b.anneal"), json);
        std::stop_source late;
        late.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, HandIn(contentsOf(folder.filePath("a.anneal")), late.get_token()));
        COMPARE_CONTAINS(errorOf([&] { std::ignore = markHandIns({folder.path()}, {}); }), "--sheet");
        const ClassMarks marks = markHandIns({folder.path()}, sheet, {.timeLimit = 1});
        QVERIFY(!marks.handIns[0].tasksMet);
        QCOMPARE(marks.handIns[1].tasksMet, 1);
    }
};

const bool exercisesIsEntered = enterSuite<ExercisesTest>("exercises");

} // namespace annealscope

#include "tst_exercises.moc"
