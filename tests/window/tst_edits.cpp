#include "io/experiment/experiment_file.h"
#include "io/kinds/examples.h"
#include "io/text/json.h"
#include "shell/desktop/recovery.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "window/rig.h"
#include "window/work_audit.h"

#include <QJsonDocument>

#include "annealscope/kinds/sudoku/text.h"

namespace annealscope {

/// Every change is marked, can be undone, is recovered and is asked about, whichever way it came.
class EditsTest : public QObject {
    Q_OBJECT

    static QByteArray cityList(int lastX)
    {
        return "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 30 5\n3 25 40\n4 "
               + QByteArray::number(lastX) + " 20\n";
    }

    static QByteArray planWith(const QByteArray& rows)
    {
        return "Maximize\n 2 a + b\nSubject To\n" + rows + "\nBinary\n a b\nEnd\n";
    }

    static QByteArray smallPlan() { return planWith(" room: a + b <= 1"); }
    static int bitCount(Rig& rig) { return rig.document().domain().statement.variables; }
    static QString stated(Rig& rig) { return rig.document().kind().storage().statement(rig.document().domain()); }

    static void addACity(Rig& rig) { rig.document().editMap({.action = MapEdit::Action::Add, .place = {50, 50}}); }

    static void pasteText(Rig& rig, const QByteArray& text)
    {
        rig.window.files().paste(QString::fromUtf8(text));
        rig.settle();
    }

    static void saveAs(Rig& rig, const QString& name)
    {
        rig.answerPath(rig.path(name));
        rig.trigger("saveAs");
        rig.settle();
    }

    static void startSavedLab(Rig& rig, int task = 0)
    {
        rig.trigger("chapterLab");
        rig.settle();
        rig.session.lab.open(task);
        rig.settle();
        rig.document().setParameter(parameterNamed("reads"), 5);
        saveAs(rig, "lab.anneal");
        QVERIFY(!rig.window.isWindowModified());
    }

    static bool asksBeforeClosing(Rig& rig)
    {
        rig.answer(QMessageBox::Cancel);
        const bool hasClosed = rig.window.close();
        rig.settle();
        return !hasClosed && !rig.awaitsDialog();
    }

    /// As the window would after an edit of its own: a new instance, of which nothing else has a copy.
    static SharedDomain copyOf(const SharedDomain& instance)
    {
        const ProblemKind& kind = kindOf(*instance);
        return kind.storage().read(JsonField::parse(QJsonDocument(kind.storage().write(*instance)).toJson()));
    }

private slots:
    void aTouchedFileChangesNothing()
    {
        Rig rig;
        const Recovery recovery(rig.session);
        rig.open(rig.write("four.tsp", cityList(5)));
        addACity(rig);
        rig.rewrite("four.tsp", "COMMENT: the same\n" + cityList(5));
        QCOMPARE(bitCount(rig), 16);
        QVERIFY(rig.window.isWindowModified());
        QVERIFY(isRecoverable(rig.document()));
    }

    void aChangedFileAsksBeforeItReplacesEdits()
    {
        Rig rig;
        rig.open(rig.write("four.tsp", cityList(5)));
        addACity(rig);
        rig.answer(QMessageBox::No);
        rig.rewrite("four.tsp", cityList(6));
        QVERIFY(!rig.awaitsDialog());
        QCOMPARE(bitCount(rig), 16);
        rig.document().undoStack().undo();
        QVERIFY(rig.document().isModified()); // the file no longer holds this either
        rig.document().undoStack().redo();

        rig.answer(QMessageBox::Yes);
        rig.rewrite("four.tsp", cityList(7));
        QVERIFY(stated(rig).contains("4 7 20\nEOF"));
        QVERIFY(!rig.document().isModified());
        rig.document().undoStack().undo();
        QCOMPARE(bitCount(rig), 16);
        QVERIFY(rig.document().isModified());
    }

    void aChangedFileAsksBeforeItDropsKeptStates()
    {
        Rig rig;
        rig.open(rig.write("four.tsp", cityList(5)));
        rig.document().edit([](Experiment& edited) { edited.kept.push_back({"mine", State(9)}); });
        rig.answer(QMessageBox::Cancel);
        rig.rewrite("four.tsp", cityList(5).replace(": 4", ": 5") + "5 9 9\n");
        QVERIFY(!rig.awaitsDialog());
        QCOMPARE(rig.document().contents().kept.size(), 1U);
    }

    void theWatchEndsWithSaveAs()
    {
        Rig rig;
        rig.open(rig.write("four.tsp", cityList(5)));
        saveAs(rig, "mine.anneal");
        rig.rewrite("four.tsp", cityList(6));
        QVERIFY(stated(rig).contains("4 5 20"));
    }

    void aRowStaysSoftThroughAReload()
    {
        Rig rig;
        rig.open(rig.write("plan.lp", smallPlan()));
        rig.document().soften(0, 3);
        rig.rewrite("plan.lp", planWith(" first: a >= 1\n room: a + b <= 1"));
        const std::vector<Constraint> rows = rig.document().domain().statement.constraints;
        QCOMPARE(rows.size(), 2U);
        QVERIFY(!rows[0].softWeight && rows[1].softWeight == 3);
        QVERIFY(rig.window.isWindowModified());

        rig.answer(QMessageBox::No);
        rig.rewrite("plan.lp", planWith(" renamed: a + b <= 1"));
        QVERIFY(!rig.awaitsDialog());
    }

    void aModelThatEntersALabIsAnEdit_data()
    {
        QTest::addColumn<QString>("way");
        for (const char* way : {"paste", "file", "example"})
            QTest::newRow(way) << way;
    }

    void aModelThatEntersALabIsAnEdit()
    {
        QFETCH(QString, way);
        Rig rig{Appearance()};
        const Recovery recovery(rig.session);
        startSavedLab(rig);
        if (way == u"paste")
            pasteText(rig, smallPlan());
        else if (way == u"file")
            rig.open(rig.write("plan.lp", smallPlan()));
        else
            rig.window.files().loadExample("lp");
        QVERIFY(!rig.givens());
        QVERIFY(rig.document().isModified());
        QVERIFY(isRecoverable(rig.document()));
        QVERIFY(asksBeforeClosing(rig));
        rig.document().undoStack().undo();
        QVERIFY(rig.givens() && !rig.document().isModified());
    }

    void aPastedModelIsAnEditThatNeverGoesIntoAPuzzlesFile()
    {
        Rig rig;
        const QByteArray puzzle = QByteArray::fromStdString(toRows(fixtures::unsat()));
        rig.open(rig.write("puzzle.sdk", puzzle));
        pasteText(rig, smallPlan());
        QVERIFY(rig.window.isWindowModified());
        rig.answerPath(rig.path("plan.anneal"));
        rig.trigger("save");
        rig.settle();
        QCOMPARE(Rig::read(rig.path("puzzle.sdk")), puzzle);
        rig.document().undoStack().undo();
        QVERIFY(rig.givens() && *rig.givens() == fixtures::unsat());
    }

    void settingsThatAnotherProblemDropsComeBackByUndo()
    {
        Rig rig;
        rig.enter("reads", "7");
        rig.window.files().loadExample("tour");
        QVERIFY(rig.document().settings().reads != 7);
        rig.document().undoStack().undo();
        QCOMPARE(rig.document().settings().reads, 7);
    }

    void aRunInALabIsWorkAndUndoReturnsToItsTask()
    {
        Rig rig{Appearance()};
        const Recovery recovery(rig.session);
        startSavedLab(rig, 3);
        rig.workspace().run();
        rig.workspace().transport.setPlaying(false);
        rig.settle();
        QVERIFY(rig.window.isWindowModified());
        QVERIFY(QTest::qWaitFor([] { return recoveryCopy() && recoveryCopy()->result; }, 30'000));

        rig.session.lab.open(4);
        rig.settle();
        rig.document().undoStack().undo();
        rig.settle();
        QCOMPARE(rig.session.lab.work().open, 3);
        QVERIFY(rig.workspace().annealer.run() && rig.tally().size() == 5);
    }

    void anEditIsKeptThoughTheTasksResultsAreStillOnTheirWay()
    {
        Rig rig{Appearance()};
        startSavedLab(rig, 3);
        rig.workspace().run();
        rig.workspace().transport.setPlaying(false);
        rig.settle();
        rig.session.lab.open(4);
        rig.session.lab.open(3);
        QVERIFY(rig.workspace().isBusy());
        rig.document().setDraft(State(729, 1));
        rig.session.lab.open(4);
        QVERIFY(rig.session.lab.work().tasks[3].work->draft == State(729, 1));
    }

    void startingATaskAgainCanBeUndone()
    {
        Rig rig{Appearance()};
        startSavedLab(rig, 3);
        rig.session.lab.reset();
        rig.settle();
        QVERIFY(rig.document().isModified());
        rig.document().undoStack().undo();
        QCOMPARE(rig.document().settings().reads, 5);
        QVERIFY(!rig.document().isModified());
    }

    void aTasksPuzzleSavedByItselfLeavesTheHandInUnsaved()
    {
        Rig rig{Appearance()};
        startSavedLab(rig);
        pasteText(rig, QByteArray::fromStdString(toRows(fixtures::unsat())));
        saveAs(rig, "puzzle.sdk");
        QVERIFY(QFile::exists(rig.path("puzzle.sdk")));
        QVERIFY(rig.window.isWindowModified());
        QCOMPARE(rig.window.files().path(), rig.path("lab.anneal"));
    }

    void aNameMeetsItsTaskFromAnyOther()
    {
        Rig rig{Appearance()};
        startSavedLab(rig);
        QVERIFY(!rig.session.lab.isMet(9));
        rig.session.lab.setStudent("Sato");
        QVERIFY(rig.session.lab.isMet(9));
    }

    void theHistoryKeepsNoModel_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("isWaiting");
        for (const QString& id : exampleIds()) {
            if (example(id).domain->hasGivens())
                continue; // a board has no model in it
            QTest::newRow(qPrintable(id)) << id << false;
            QTest::newRow(qPrintable(id + " in a waiting task")) << id << true;
        }
    }

    void theHistoryKeepsNoModel()
    {
        QFETCH(QString, id);
        QFETCH(bool, isWaiting);
        Document document;
        std::weak_ptr<const Domain> built;
        {
            Experiment contents{example(id)};
            const auto owner = std::make_shared<SharedDomain>(copyOf(contents.setup.domain));
            const std::shared_ptr<const Domain> watched(owner, &**owner);
            contents.setup.domain = watched;
            contents.columns = {contents.setup, contents.setup};
            built = watched;
            Experiment handIn{blankSetup()};
            handIn.lab = {.sheet = {},
                          .tasks = {{.id = "1"}, {.id = "2", .work = std::make_shared<const Experiment>(contents)}}};
            document.edit([&](Experiment& edited) { edited = isWaiting ? handIn : contents; });
        }
        document.markSaved(document.contents());
        const QByteArray saved = experimentToJson(document.contents());
        document.edit([](Experiment& edited) { edited = {blankSetup()}; });
        document.setParameter(parameterNamed("reads"), 3);
        QVERIFY(built.expired());

        document.undoStack().setIndex(1);
        QCOMPARE(experimentToJson(document.contents()), saved);
        QVERIFY(!document.isModified());
    }

    void weightsThatASearchHasChosenAreOnlyLent()
    {
        Document document;
        document.open({example("shifts")});
        document.setFamilyWeight(0, 1);
        const Settings own = document.settings();
        Settings lent = own;
        lent.formulation.weights["load"] = 7;
        QVERIFY(document.lendSettings(lent));
        QVERIFY(document.ownSettings() == own);

        document.setFamilyWeight(0, 2);
        QCOMPARE(document.ownSettings().formulation.weights, (std::map<std::string, double>{{"cover", 2}}));
    }

    void aCityDraggedOffTheMapCanBeFetchedAgain()
    {
        Document document;
        document.openProblem(example("tour"));
        for (const double x : {1e12, 1.0, 2.0})
            document.editMap({.place = {x, 0}});
        document.undoStack().setIndex(1);
        QVERIFY(document.kind()
                    .storage()
                    .statement(document.domain())
                    .contains(QRegularExpression("\n1 (1000000000|1e.?0?9) 0\n")));
    }

    void aRunOutlivesAnEditThatIsUndone()
    {
        Rig rig;
        rig.open(rig.write("four.tsp", cityList(5)));
        rig.enter("reads", "4");
        rig.runToEnd();
        addACity(rig);
        addACity(rig);
        QVERIFY(rig.workspace().isStale());
        rig.document().undoStack().setIndex(rig.document().undoStack().index() - 2);
        QVERIFY(!rig.workspace().isStale());
    }
};

const bool editsIsEntered = enterSuite<EditsTest>("edits");

} // namespace annealscope

#include "tst_edits.moc"
