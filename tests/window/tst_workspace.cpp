#include "io/experiment/examples.h"
#include "io/experiment/experiment_file.h"
#include "io/text/format.h"
#include "model/workspace.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "views/board/label_grid.h"
#include "views/plots/energy_bins.h"

#include <QTest>

#include <random>

namespace annealscope {

/// The state behind the window, with no widget and no clock.
class WorkspaceTest : public QObject {
    Q_OBJECT

    static void finish(Workspace& workspace, double secondsPerTick)
    {
        while (!workspace.isIdle()) {
            workspace.tick(secondsPerTick);
            std::this_thread::yield();
        }
    }

private slots:
    void theRecordIsWholeAndTheSameAtAnySpeed()
    {
        const Settings settings{.reads = 3, .sweeps = 300};
        const Timeline expected = recordRead(solve(fixtures::standard(), settings), 0);
        for (const int speed : {0, 5, static_cast<int>(Transport::speeds.size()) - 1}) {
            Workspace workspace;
            workspace.document.editSettings([&](Settings& edited) { edited = settings; });
            workspace.transport.setSpeedIndex(speed);
            workspace.run();
            finish(workspace, 0.7);
            QCOMPARE(workspace.transport.sweep(), 300);
            QVERIFY(std::ranges::equal(workspace.replay.timeline()->frames(), expected.frames(), {}, &Frame::energy,
                                       &Frame::energy));
        }
    }

    void playbackMovesAtItsStatedSpeed()
    {
        Transport transport;
        transport.reset(100, 5);
        transport.setSpeedIndex(0);
        transport.setPlaying(true);
        for (int tick = 0; tick < 10; ++tick)
            transport.advance(0.25, 100);
        QCOMPARE(transport.sweep(), 2);
        transport.advance(50, 7);
        QCOMPARE(transport.sweep(), 7);
        QVERIFY(transport.isPlaying());
    }

    void randomSequencesKeepTheInvariants()
    {
        std::mt19937 random(6);
        const auto below = [&](int bound) { return static_cast<int>(random() % static_cast<unsigned>(bound)); };
        Workspace workspace;
        Document& document = workspace.document;
        const auto load = [&] {
            workspace.loadSubject(
                withSettings(example(QStringList{"standard", "multiple", "4x4", "assignment"}[below(4)]),
                             {.reads = 4, .sweeps = 30}));
        };
        load();
        const std::vector<std::function<void()>> actions{
            load,
            [&] { workspace.run(); },
            [&] { workspace.run(); },
            [&] { workspace.stop(); },
            [&] { finish(workspace, 1); },
            [&] { finish(workspace, 1); },
            [&] { workspace.tick(0.02); },
            [&] { workspace.transport.setPlaying(below(2) == 0); },
            [&] { workspace.transport.seek(below(50) - 5, below(20)); },
            [&] { workspace.transport.stepVisit(below(2) == 0); },
            [&] { workspace.playRead(below(6)); },
            [&] { workspace.replay.hold(workspace.transport.sweep(), below(3)); },
            [&] {
                document.givens() ? document.setGiven(below(16), below(5)) : document.setDraft(workspace.draftState());
            },
            [&] {
                document.editSettings([&](Settings& settings) { settings.engine = static_cast<Engine>(below(2)); });
            },
            [&] { document.setSweeps(below(40)); },
            [&] { document.undoStack().undo(); },
            [&] { document.undoStack().redo(); },
            [&] { workspace.restore(experimentFromJson(experimentToJson(workspace.experiment()))); }};

        int endsChecked = 0;
        for (int round = 0; round < 3000; ++round) {
            actions[below(static_cast<int>(actions.size()))]();
            QVERIFY(!validate(document.settings()));
            QVERIFY(document.problem()->subject() == document.setup().subject);
            QVERIFY(workspace.transport.sweep() >= 0 && workspace.transport.sweep() <= workspace.transport.sweeps());
            const std::optional<Moment> moment = workspace.moment();
            if (!moment)
                continue;
            const Run& run = *workspace.annealer.run();
            QCOMPARE(moment->energy, run.problem->full().energy(moment->state));
            const Replay& replay = workspace.replay;
            if (!replay.isBusy() && !replay.isManual() && replay.read() < run.tally.size()) {
                QCOMPARE(replay.timeline()->frames().back().energy, run.tally.reads()[replay.read()].energy);
                ++endsChecked;
            }
        }
        QVERIFY(endsChecked > 100);
    }

    void readsAtEnergyFourLackTheSolutionInAMedianOf28Cells()
    {
        const Run run = solve(fixtures::standard());
        Scene scene = puzzleScene(run.problem);
        scene.reference = knownSolution(*run.problem, &run, Prover());
        std::vector<std::size_t> counts;
        sample(Engine::Book, *run.plan, [&](StateView state, const ReadOrigin&) {
            scene.state = run.problem->fixing().expand(State(state.begin(), state.end()));
            if (run.problem->energy(state) == 4)
                counts.push_back(differences(scene).size());
        });
        std::ranges::sort(counts);
        QCOMPARE(counts.size(), 261U);
        QCOMPARE(counts[130], 28U);
    }

    void labelsWithIndicesMakeATable()
    {
        for (const std::vector<std::string>& labels :
             {std::vector<std::string>{R"("x[10][0]")", R"("x[2][1]")", R"("x[2][0]")"},
              {"[10,0]", "[2,1]", "[2,0]"}}) {
            const LabelGrid grid = layOutLabels(labels);
            QCOMPARE(grid.places, (std::vector<QPoint>{{0, 1}, {1, 0}, {0, 0}}));
            QCOMPARE(grid.rowNames, (QStringList{"2", "10"}));
        }
        QCOMPARE(layOutLabels(std::vector<std::string>(9, R"("a")")).size, QSize(3, 3));
    }

    void sharesAreNeverRoundedToNoneOrAll()
    {
        QCOMPARE(format::percent(0.00004), "0.004%");
        QCOMPARE(format::percent(0.9996), "99.96%");
        QCOMPARE(format::percentRange(wilsonInterval(4, 500)), "0.3–2.0%");
        QCOMPARE(format::value(-20736), "−20,736");
    }
};

const bool workspaceIsEntered = enterSuite<WorkspaceTest>("workspace");

} // namespace annealscope

#include "tst_workspace.moc"
