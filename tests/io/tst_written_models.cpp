#include "annealscope/kinds/ampl/ampl_domain.h"
#include "annealscope/proof/decision.h"
#include "cli.h"
#include "io/kinds/examples.h"
#include "io/kinds/model_text.h"
#include "kinds/ampl/io/table_data.h"
#include "reading.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace annealscope;

class WrittenModelsTest : public QObject {
    Q_OBJECT

    QString save(const QString& name, const QByteArray& text) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) == text.size() ? inQuotes(file.fileName())
                                                                                  : QString();
    }

    /// The value of an expression in the model that the table has become a part of. The cursor is at the |.
    static double valueAfter(QString model, const QString& table, const QString& expression)
    {
        const auto cursor = static_cast<int>(std::max<qsizetype>(model.indexOf(u'|'), 0));
        QString text = withTable(model.remove(u'|'), cursor, table).value().text;
        text.insert(text.indexOf(u"data;"), "var bit binary; minimize z: " + expression + ";\n");
        return modelOf(text)->makeObjective()->offset();
    }

    QTemporaryDir m_folder;

private slots:
    void aModelIsKnownByItsContent()
    {
        for (const char* text :
             {"(x1+x2+x3-1)^2", "x*y", "x1 - x2", "x/2 - y/3", "x1*x2 - -3*x1", "c: x + y <= 1;\nminimize o: x;",
              "a + b - 2*a*b\r\n", "-x1*x2\n+ x3\n", "H = 3*a*b", "sum{i in 1..3} x[i]",
              "maximize 3*a + 2*b;\na + b <= 1;", "/* minimize\nsubject to\n x <= 1 */ var x binary;",
              "var x binary;\nminimize\nz: x;\nsubject to\nr: x <= 1;\nend;",
              "```ampl\nset S := 1..2; var x{S} binary;\n```"})
            QVERIFY2(modelOf(text)->statement.kind == "ampl", text);
        QCOMPARE(modelOf("minimize\n obj: x + y\nsubject to\n c: x + y >= 1\nbinary\n x y\nend\n")->statement.kind,
                 "lp");
        QVERIFY(readText("1**4\n*4**\n**4*\n4**1").puzzles());
        QVERIFY(readText("subject;x;y\nA;0;1\nB;1;0\nC;2;3\n").content.index() == 1);
        QVERIFY(refusalOf("x1 + x2 - 2 x1 x2").contains("column 13"));
        QVERIFY(refusalOf("2x1 + 3x2 - x1*x2").contains("To multiply"));
        QVERIFY(refusalOf("var 1..3: x;\nsolve satisfy;").contains("MiniZinc"));
    }

    void aMistakeIsNamedInBothLanguages()
    {
        const QString text = "var 赤 binary;\r\nminimize z: 赤 + 青;\r\n";
        const Printed english = cli("solve -", text);
        QCOMPARE(english.status, 1);
        QVERIFY2(english.error.contains("Line 2, column 17: “青” has not been declared above."),
                 qPrintable(english.error));
#ifndef Q_OS_WIN // there the language is the system's, and no variable changes it
        QVERIFY(cli("solve -", text, "ja_JP.UTF-8").error.contains("「青」はこれより上で宣言されていません"));
#endif
        QVERIFY(cli("solve " + save("sjis.mod", "set S := {'\x93\x8c', '\x90\xbc'};\nvar x{S} binary;"))
                    .error.contains("UTF-8"));
    }

    void flagsGiveDataAndParameters()
    {
        const QString model = save(
            "pick.mod", "param k; set S; param gain{S}; var x{S} binary;\nmaximize z: sum{s in S} gain[s]*x[s];\n"
                        "s.t. few: sum{s in S} x[s] <= k;\ndata; param k := 1; param : S : gain := a 1 b 2;\nend;");
        QCOMPARE(cli("solve --json " + model).json()["answer"].toObject(), (QJsonObject{{"x[a]", 0}, {"x[b]", 1}}));
        const QString data =
            " --data " + save("more.dat", "data;\nparam k := 2;\nparam : S : gain := 'New York' 5 b 2 c 4;\nend;");
        QCOMPARE(cli("solve --json " + model + data).json()["answer"].toObject(),
                 (QJsonObject{{"x['New York']", 1}, {"x[b]", 0}, {"x[c]", 1}}));
        QCOMPARE(cli("check --json --param k=3 " + model + data).json()["optimal_objective"], 11);
        QCOMPARE(cli("check --json --soft few=0.5 " + model).json()["optimal_objective"], 2.5);
        QVERIFY(cli("solve " + model + " --data " + save("bad.dat", "param k := 2;\nparam gain := a;"))
                    .error.contains("bad.dat: Line 2, column 15"));
        QVERIFY(cli("solve --param j=1 " + model).error.contains("“j”"));
        QCOMPARE(cli("solve example:model-exactly-one --json --param w=0.5").json()["best_objective"], 0.5);

        const QJsonArray points = cli("scan --json --scan k --values 0,1,2 " + model + data).json()["points"].toArray();
        QCOMPARE(points.size(), 3);
        for (int k = 0; k < 3; ++k)
            QCOMPARE(points[k]["best_objective"], (std::array{0, 5, 9}[k]));
    }

    void anExperimentKeepsTheTextAndItsReads()
    {
        const QString path = inQuotes(m_folder.filePath("cubic.anneal"));
        const QString text = "# 三次\n(x + y + z - 2)^2 - 3*x*y*z\n";
        QCOMPARE(cli("solve - --json --save " + path, text).json()["best_objective"], -2);
        QCOMPARE(cli("solve --json " + path).json()["agrees_with_saved"], true);
        Experiment saved = experimentFromJson(contentsOf(m_folder.filePath("cubic.anneal")));
        QCOMPARE(as<AmplDomain>(*saved.setup.domain).text(), text.toStdString());
        saved.setup.typed = "(x + ";
        QCOMPARE(experimentFromJson(experimentToJson(saved)).setup.typed, "(x + ");
        for (const char* name : {"out.lp", "out.mod"}) {
            const QString exported = inQuotes(m_folder.filePath(name));
            QCOMPARE(cli("model " + path + " --export " + exported).status, 0);
            QCOMPARE(cli("check --json " + exported).json()["optimal_objective"], -2);
        }
    }

    /// The optima were worked out apart from this program, by going through each problem's own answers.
    void eachExerciseIsShortAndReachesItsOptimum()
    {
        const QMap<QString, double> optima{{"exactly-one", 1},
                                           {"exactly-k", 0},
                                           {"colouring", 0},
                                           {"magic-square", 0},
                                           {"diagonal-sudoku", 0},
                                           {"killer-sudoku", 0},
                                           {"factoring", 0},
                                           {"team-split", 0},
                                           {"max-cut", 10},
                                           {"bisection", 3},
                                           {"independent-set", -3},
                                           {"vertex-cover", 5},
                                           {"denoising", 53},
                                           {"assignment", 19},
                                           {"clustering", 30},
                                           {"portfolio", -9},
                                           {"tour", 260},
                                           {"placement", 32},
                                           {"knapsack", 19},
                                           {"set-cover", 11},
                                           {"shifts", 3},
                                           {"job-shop", 17},
                                           {"sat", 0}};
        QCOMPARE(std::ssize(kindNamed("ampl")->examples()), optima.size());
        for (auto [name, optimum] : optima.asKeyValueRange()) {
            QVERIFY2(modelResource(name).section("data;", 0, 0).count(u'\n') <= 25, qPrintable(name));
            Setup setup = example("model-" + name);
            setup.settings.reads = std::min(setup.settings.reads, searchesQubo(setup.settings) ? 100 : 2);
            const Run run = solve(setup.domain, setup.settings);
            QVERIFY2(run.tally.bestFeasible() && run.tally.bestFeasible()->objective == optimum, qPrintable(name));
        }
    }

    void everyProblemBecomesAModelWithTheSameOptimum()
    {
        std::vector<SharedDomain> problems{
            modelOf("p cnf 3 4\n1 2 0\n-1 2 2 0\n-2 3 0\n-3 -2 0\n"),
            modelOf("3\n0 2 1\n2 0 5\n1 5 0\n\n0 7 3\n7 0 1\n3 1 0\n", readingAs("qaplib")),
            modelOf("name,lat,lon\nNew York,40.7,-74\nend,51.5,0\n東京,35.7,139.7\nO'Hare,42,-87.9\n"),
            modelOf("{('a b','sum'): -3, ('sum','sum'): 1, ('1x','a b'): 2, ('1x','1x'): -1.5}"),
            modelOf("Ann Bob 2\nBob Ann 3\nBob 7 -1\n", readingAs("maxcut"))};
        for (const QString& id : exampleIds()) {
            if (!id.startsWith(u"model-") && id != u"16x16")
                problems.push_back(example(id).domain);
        }
        const auto bestOf = [](const SharedDomain& domain) {
            const Run run = solve(domain, withConstrainedMethod({.reads = 4, .sweeps = 300}));
            return run.tally.bestFeasible().value().objective;
        };
        for (const SharedDomain& problem : problems) {
            const QString text = kindOf(*problem).storage().modelText(*problem);
            const SharedDomain model = modelOf(text);
            const Decision before = decide(*problem);
            const Decision after = decide(*model);
            QVERIFY2(before.isFeasible.has_value() && before.isFeasible == after.isFeasible, qPrintable(text));
            if (problem->hasObjective() && before.isFeasible == true)
                QVERIFY2(qFuzzyCompare(1 + (before.optimum ? *before.optimum : bestOf(problem)),
                                       1 + (after.optimum ? *after.optimum : bestOf(model))),
                         qPrintable(text));
            if (problem->hasGivens() && before.verdict == ExactVerdict::Unique)
                QCOMPARE(model->encode(after.answers.front()), problem->encode(before.answers.front()));
        }
    }

    void aTableBecomesData()
    {
        const QString sets = "set W; set J; param cost{W, J};| param gain{W}; param size{W};\n";
        const QString matrix = "\tcut\tsew it\nAnn\t1\t2\n東京\t3\t4.5\n";
        QVERIFY(looksLikeTable(matrix) && looksLikeTable("a,1\nb,2") && looksLikeTable("4\n5\n6\n"));
        QVERIFY(!looksLikeTable("\tx + y\n\t+ z\n") && !looksLikeTable("s.t. a:\tx = 1;\n")
                && !looksLikeTable("1, 2, 3"));
        const QString bare = "set W; set J; param cost{W, J};|\n";
        QCOMPARE(valueAfter(bare, matrix, "cost['東京','sew it'] + 10*card(W)"), 24.5);
        QCOMPARE(valueAfter(bare, "1,2,3\r\n4,5,6\r\n", "cost[2,3] + 10*card(J)"), 36);
        QCOMPARE(
            valueAfter(bare + "data; set W := x; param cost := x y 1;", "who;p;q\nA;1,5;2\nB;3;4\n", "cost['A','p']"),
            1.5);
        QCOMPARE(valueAfter(bare, "A\tp\t1\nA\tq\t2\nB\tp\t3\n", "cost['B','p'] + 10*card(J)"), 23);
        QCOMPARE(valueAfter(sets, "name,size,gain\nAnn,1,2\nBob,3,4\n", "10*size['Bob'] + gain['Ann']"), 32);
        QCOMPARE(valueAfter("param n := 3;\nparam v{1..n};|\n", "7\n8\n9\n", "v[3]"), 9);
        QCOMPARE(valueAfter("set P;\nparam v{P};\n", "Ann\t7\nBob\t8\n", "v['Bob']"), 8);
        QCOMPARE(valueAfter("set E dimen 2;|\n", "from,to\na,b\nb,c\n", "card(E)"), 2);
        QCOMPARE(valueAfter("param k := 1;\n", "item,value,weight\ntent,10,6\nlamp,4,2\n", "weight['lamp']"), 2);
        QCOMPARE(valueAfter("set P;\nparam skill{P};\ndata;\nset P := Ann;\nparam skill := Ann 3;\n",
                            "Name\tSkill\nAnn\t4\nBob\t6\n", "sum{p in P} skill[p]"),
                 10);
        QCOMPARE(valueAfter("param k := 1;\n", matrix, "entry['Ann','sew it']"), 2);
        QVERIFY(errorOf([&] {
                    std::ignore = withTable("param v{1..2};", 14, "1,2,3\n4,5,6\n7,8,9");
                }).contains("do not fit"));
        QVERIFY(!withTable("param v{1..2}; data; param v := ;", 32, "1\t5\n2\t6"));
    }
};

const bool writtenModelsIsEntered = enterSuite<WrittenModelsTest>("written_models");

#include "tst_written_models.moc"
