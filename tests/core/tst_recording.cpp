#include "annealscope/engines/engine.h"
#include "annealscope/run/timeline.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace annealscope {

class RecordingTest : public QObject {
    Q_OBJECT

    /// Two reads side by side, of which the lower counts, with the gap between them as a channel.
    class Pair : public Chain {
    public:
        Pair(std::shared_ptr<const Qubo> model, std::unique_ptr<Chain> first, std::unique_ptr<Chain> second)
            : m_model(std::move(model)), m_chains{std::move(first), std::move(second)}
        {
        }

        int sweep(double beta, std::vector<Proposal>* log) override
        {
            const int flips = m_chains[0]->sweep(beta, log);
            const int more = m_chains[1]->sweep(beta, log);
            for (int back = 1; log && back <= m_model->size(); ++back)
                log->end()[-back].variable += m_model->size();
            return flips + more;
        }
        [[nodiscard]] const State& state() const override { return m_chains[gap() > 0 ? 1 : 0]->state(); }
        [[nodiscard]] std::unique_ptr<Chain> clone() const override
        {
            return std::make_unique<Pair>(m_model, m_chains[0]->clone(), m_chains[1]->clone());
        }
        [[nodiscard]] std::vector<StateView> layers() const override
        {
            return {m_chains[0]->state(), m_chains[1]->state()};
        }
        [[nodiscard]] std::vector<Channel> channels() const override { return {{"gap", gap()}}; }

    private:
        [[nodiscard]] double gap() const
        {
            return m_model->energy(m_chains[0]->state()) - m_model->energy(m_chains[1]->state());
        }

        std::shared_ptr<const Qubo> m_model;
        std::array<std::unique_ptr<Chain>, 2> m_chains;
    };

    static void fill(Timeline& timeline)
    {
        timeline.record([&](Stretch stretch) { timeline.append(std::move(stretch)); });
    }

    Run m_run = solve(fixtures::standard(), {.reads = 2, .sweeps = 100, .engine = Engine::Fast});

private slots:
    void aMomentIsTheSameFromStatesCheckpointsOrAFoothold()
    {
        const Timeline full = recordRead(m_run, 1);
        Timeline sparse(m_run, 1, {}, 0);
        fill(sparse);
        const Fixing& fixing = m_run.problem->fixing();
        std::optional<Moment> earlier;
        for (const int sweep : {0, 1, 23, 24, 40, 41, 47, 30, 100}) {
            const Lookup lookup = sparse.lookUp(sweep, 0, 24, earlier ? &*earlier : nullptr);
            QCOMPARE(lookup.work < sparse.lookUp(sweep, 0, 24).work, sweep == 41 || sweep == 47);
            earlier = lookup.perform({});
            for (const Moment& moment : {*earlier, *full.lookUp(sweep, 0, 24).perform({})}) {
                QCOMPARE(moment.state, fixing.expand(full.state(sweep)));
                QCOMPARE(moment.average, fixing.expand(full.recentAverage(sweep, 24)));
                QCOMPARE(moment.energy, m_run.problem->fullEnergy(moment.state));
            }
        }
        const Moment last = *sparse.lookUp(50, sparse.visitsPerSweep(), 24).perform({});
        QCOMPARE(last.state, fixing.expand(full.state(50)));
        QCOMPARE(last.acceptance, full.acceptance(50));
        QCOMPARE(last.proposal->variable, fixing.freeVariables().back());

        std::stop_source source;
        source.request_stop();
        QVERIFY(!sparse.lookUp(50, 0, 24).perform(source.get_token()));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, (void)sparse.lookUp(101, 0, 24));
    }

    void aReadMayHaveSeveralStatesAndChannels()
    {
        const std::array alone{recordRead(m_run, 0), recordRead(m_run, 1)};
        Timeline both(m_run.problem, m_run.plan, [plan = m_run.plan] {
            return std::make_unique<Pair>(plan->model, replay(Engine::Fast, *plan, 0, {}),
                                          replay(Engine::Fast, *plan, 1, {}));
        });
        fill(both);
        QCOMPARE(both.channelNames(), std::vector<std::string_view>{"gap"});
        QCOMPARE(both.visitsPerSweep(), 2 * 223);
        const Fixing& fixing = m_run.problem->fixing();
        for (const int sweep : {1, 17, 60, 100}) {
            const std::array energies{alone[0].frames()[sweep].energy, alone[1].frames()[sweep].energy};
            QCOMPARE(both.frames()[sweep].energy, std::ranges::min(energies));
            QCOMPARE(both.channel(0, sweep), energies[0] - energies[1]);
            const Moment moment = *both.lookUp(sweep, 0, 1).perform({});
            QCOMPARE(moment.layers,
                     (std::vector{fixing.expand(alone[0].state(sweep)), fixing.expand(alone[1].state(sweep))}));
            for (const int layer : {0, 1})
                QVERIFY(std::ranges::equal(moment.layerAverages[layer], moment.layers[layer]));
            QCOMPARE(moment.state, moment.layers[moment.layer]);
            QCOMPARE(moment.average, moment.layerAverages[moment.layer]);
            QCOMPARE(both.lookUp(sweep, 223 + 9, 1).perform({})->state,
                     alone[1].lookUp(sweep, 9, 1).perform({})->state);
            QCOMPARE(both.lookUp(sweep, 223 + 9, 1).perform({})->layers,
                     (std::vector{moment.layers[0], alone[1].lookUp(sweep, 9, 1).perform({})->state}));
        }
    }
};

const bool recordingIsEntered = enterSuite<RecordingTest>("recording");

} // namespace annealscope

#include "tst_recording.moc"
