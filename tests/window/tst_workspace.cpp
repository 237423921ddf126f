#include "annealscope/engines/engine.h"
#include "io/experiment/experiment_file.h"
#include "io/kinds/examples.h"
#include "io/text/format.h"
#include "kinds/qubo/views/label_grid.h"
#include "model/workspace.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "views/plots/energy_bins.h"

#include <QTest>

#include <random>
#include <ranges>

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
        const auto run = solve(fixtures::standard(), settings);
        const Timeline expected = recordRead(run, run.tally.bestRead());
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

    void theFocusStaysWithinTheProblem()
    {
        Workspace workspace;
        for (const Focus& last : {Focus{.bit = 728}, Focus{.bit = 0, .partner = 728}, Focus{.constraint = 323}}) {
            workspace.focus.set(last);
            QVERIFY(*workspace.focus == last);
        }
        for (const Focus& stale : {Focus{.bit = 729}, Focus{.bit = 0, .partner = 729}, Focus{.constraint = 999}}) {
            workspace.focus.set(stale);
            QVERIFY(*workspace.focus == Focus());
        }
    }

    void playbackMovesAtItsStatedSpeed()
    {
        Transport transport;
        transport.reset(100);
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
            workspace.loadInstance(
                withSettings(example(QStringList{"standard", "multiple", "4x4", "assignment"}[below(4)]),
                             {{}, Board(), {.reads = 4, .sweeps = 30}}));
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
            [&] { workspace.replay.play(below(6)); },
            [&] { workspace.replay.hold(below(3)); },
            [&] {
                State bits = workspace.draft.state();
                bits[below(16)] ^= 1U;
                document.domain().hasGivens() && below(2) == 0 ? document.setGivens(bits) : document.setDraft(bits);
            },
            [&] {
                document.editSettings([&](Settings& settings) { settings.engine = static_cast<Engine>(below(2)); });
            },
            [&] { document.setParameter(parameterNamed("sweeps"), below(40)); },
            [&] { document.undoStack().undo(); },
            [&] { document.undoStack().redo(); },
            [&] { workspace.restore(experimentFromJson(experimentToJson(workspace.snapshot()()))); }};

        int endsChecked = 0;
        for (int round = 0; round < 3000; ++round) {
            actions[below(static_cast<int>(actions.size()))]();
            QVERIFY(!validate(document.settings()));
            QVERIFY(document.problem()->source() == document.setup().domain);
            QVERIFY(workspace.transport.sweep() >= 0 && workspace.transport.sweep() <= workspace.transport.sweeps());
            const Moment* moment = workspace.replay.moment();
            if (!moment)
                continue;
            const Run& run = *workspace.annealer.run();
            QCOMPARE(moment->energy, run.problem->full().energy(moment->state));
            const Replay& replay = workspace.replay;
            if (replay.timeline()->isComplete() && !replay.isRecording() && !replay.isManual()
                && replay.read() < run.tally.size()) {
                QCOMPARE(replay.timeline()->frames().back().energy, run.tally.reads()[replay.read()].energy);
                ++endsChecked;
            }
        }
        QVERIFY(endsChecked > 100);
    }

    void undoRetracesEveryEditAndRecordsNoEmptyStep()
    {
        std::mt19937 random(8);
        Document document;
        std::vector<Experiment> history{document.contents()};
        for (int round = 0; round < 200; ++round) {
            const Document::Gesture gesture = document.beginGesture();
            for (unsigned edits = 1 + random() % 3; edits > 0; --edits) {
                document.edit(
                    [&](Experiment& edited) {
                        const auto value = static_cast<std::uint8_t>(random() % 2);
                        switch (random() % 4) {
                        case 0: edited.setup.settings.schedule = Schedule::fromList({1.0 + value}); break;
                        case 1: edited.draft = State(729, value); break;
                        case 2: edited.pinned.resize(value); break;
                        default: edited.setup.settings.reads = 1 + value;
                        }
                    },
                    gesture);
            }
            if (document.contents() != history.back())
                history.push_back(document.contents());
        }
        QCOMPARE(document.undoStack().count(), std::ssize(history) - 1);
        for (const Experiment& expected : std::views::reverse(history)) {
            QVERIFY(document.contents() == expected);
            document.undoStack().undo();
        }
        for (const Experiment& expected : history) {
            QVERIFY(document.contents() == expected);
            document.undoStack().redo();
        }
    }

    void namesStayOnOneLineAndExamplesAreMadeOnce()
    {
        QCOMPARE(displayName({"two\nlines\r\n"}), "two lines");
        QVERIFY(example("assignment").domain == example("assignment").domain);
    }

    void readsAtEnergyFourLackTheSolutionInAMedianOf28Cells()
    {
        const Run run = solve(fixtures::standard());
        Scene scene = {run.problem};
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
            QCOMPARE(grid.rowHeadings.back().text, "10");
        }
        QCOMPARE(layOutLabels(std::vector<std::string>(9, R"("a")")).size, QSize(3, 3));
    }

    void sharesAreNeverRoundedToNoneOrAll()
    {
        QCOMPARE(format::percent(0.00004), "0.004%");
        QCOMPARE(format::percent(0.9996), "99.96%");
        QCOMPARE(format::percentRange(wilsonInterval(4, 500)), "0.3–2.0%");
        QCOMPARE(format::value(-20736), "−20,736");
        QCOMPARE(format::value(1e10 + 0.25), "10000000000.25");
        QCOMPARE(format::mean(1e10 - 3.456), "9999999996.54");
    }
};

const bool workspaceIsEntered = enterSuite<WorkspaceTest>("workspace");

} // namespace annealscope

#include "tst_workspace.moc"
