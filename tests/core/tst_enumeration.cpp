#include "annealscope/proof/enumeration.h"
#include "engine_checks.h"
#include "support/suite.h"

using namespace annealscope;

class EnumerationTest : public QObject {
    Q_OBJECT

    static void check(const Qubo& model)
    {
        const std::vector<double> energies = checks::everyEnergy(model);
        const double lowest = std::ranges::min(energies);
        std::int64_t optima = 0;
        std::int64_t minima = 0;
        for (unsigned state = 0; state < energies.size(); ++state) {
            bool isMinimum = true;
            for (unsigned bit = 1; bit < energies.size(); bit *= 2)
                isMinimum &= energies[state ^ bit] > energies[state] + 1e-9;
            minima += isMinimum ? 1 : 0;
            optima += energies[state] < lowest + 1e-9 ? 1 : 0;
        }
        const Enumeration found = *enumerate(model);
        QVERIFY(checks::isNear(found.optimum, lowest));
        QCOMPARE(found.optimalStates, optima);
        QCOMPARE(found.localMinima, minima);
        QCOMPARE(std::ssize(found.optima), std::min<std::int64_t>(optima, Enumeration::mostKept));
        for (const State& state : found.optima)
            QVERIFY(checks::isNear(model.energy(state), lowest));
    }

private slots:
    // Tenths add up with rounding, which must not split equal energies.
    void agreesWithGoingThroughEveryState()
    {
        for (int size = 0; size <= 13; ++size) {
            for (const double grain : {1.0, 0.1, 0.0})
                check(*checks::randomPairs(size, size, 3, grain));
        }
        check(QuboBuilder(12).build());
        check(*checks::gridRules(3, 4, 0.1, 0.3, 0));
    }

    // Two models side by side, with their variables dealt out in turn, so that each has some in every block.
    void countsOfSeparatePartsMultiply()
    {
        const std::array parts{checks::randomPairs(1, 11, 2), checks::randomPairs(5, 11, 3)};
        QuboBuilder builder(22);
        for (const int part : {0, 1}) {
            builder.addOffset(parts[part]->offset());
            for (int variable = 0; variable < 11; ++variable)
                builder.addLinear(2 * variable + part, parts[part]->linear(variable));
            parts[part]->forEachPair([&](int first, int second, double pair) {
                builder.addQuadratic(2 * first + part, 2 * second + part, pair);
            });
        }
        const Enumeration whole = *enumerate(std::move(builder).build());
        const Enumeration first = *enumerate(*parts[0]);
        const Enumeration second = *enumerate(*parts[1]);
        QCOMPARE(whole.optimum, first.optimum + second.optimum);
        QCOMPARE(whole.optimalStates, first.optimalStates * second.optimalStates);
        QCOMPARE(whole.localMinima, first.localMinima * second.localMinima);
    }

    void countsPermutations()
    {
        const Enumeration found = *enumerate(*checks::gridRules(5, 5, 1, 1, 0));
        QCOMPARE(found.optimum, 0);
        QCOMPARE(found.optimalStates, 120);
    }

    void stopsAndRefuses()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!enumerate(*checks::randomPairs(1, 30, 3), stop.get_token()));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)enumerate(*checks::randomPairs(1, 31, 3)));
    }
};

const bool enumerationIsEntered = enterSuite<EnumerationTest>("enumeration");

#include "tst_enumeration.moc"
