#include "annealscope/quantum/evolution.h"
#include "annealscope/quantum/spectrum.h"
#include "engine_checks.h"
#include "support/suite.h"

#include <complex>
#include <valarray>

using namespace annealscope;

class QuantumTest : public QObject {
    Q_OBJECT

    using Wave = std::valarray<std::complex<double>>;

    /// Schrodinger's equation as it is written, by the classical Runge-Kutta rule.
    static Wave integrated(const std::vector<double>& energies, double time)
    {
        const auto slope = [&](double t, const Wave& wave) {
            Wave found(wave.size());
            for (unsigned state = 0; state < wave.size(); ++state) {
                std::complex<double> sum = t / time * energies[state] * wave[state];
                for (unsigned bit = 1; bit < wave.size(); bit *= 2)
                    sum -= (1 - t / time) * wave[state ^ bit];
                found[state] = std::complex(0.0, -1.0) * sum;
            }
            return found;
        };
        const int steps = static_cast<int>(300 * time);
        const double step = time / steps;
        const std::complex<double> half = step / 2;
        Wave wave(1 / std::sqrt(static_cast<double>(energies.size())), energies.size());
        for (int done = 0; done < steps; ++done) {
            const Wave first = half * slope(done * step, wave);
            const Wave second = half * slope((done + 0.5) * step, wave + first);
            const Wave third = half * slope((done + 0.5) * step, wave + second);
            const Wave fourth = half * slope((done + 1) * step, wave + third + third);
            wave += (first + second + second + third + third + fourth) / std::complex(3.0);
        }
        return wave;
    }

    /// How many eigenvalues of H(s) are below the bound: by Sylvester's law, the negative pivots of H less that.
    static int levelsBelow(const std::vector<double>& energies, double s, double bound)
    {
        const std::size_t size = energies.size();
        std::vector matrix(size, std::vector<double>(size));
        for (std::size_t state = 0; state < size; ++state) {
            matrix[state][state] = s * energies[state] - bound;
            for (std::size_t bit = 1; bit < size; bit *= 2)
                matrix[state][state ^ bit] = s - 1;
        }
        int negative = 0;
        for (std::size_t pivot = 0; pivot < size; ++pivot) {
            negative += matrix[pivot][pivot] < 0 ? 1 : 0;
            for (std::size_t row = pivot + 1; row < size; ++row) {
                const double factor = matrix[pivot][row] / matrix[pivot][pivot];
                for (std::size_t column = row; factor != 0 && column < size; ++column)
                    matrix[row][column] -= factor * matrix[pivot][column];
            }
        }
        return negative;
    }

    static double levelAt(const std::vector<double>& energies, double s, int level)
    {
        double low = -61.3;
        double high = 60;
        while (high - low > 2e-5)
            (levelsBelow(energies, s, (low + high) / 2) > level ? high : low) = (low + high) / 2;
        return low;
    }

private slots:
    void evolutionAgreesWithRungeKutta()
    {
        for (const checks::Model& model :
             {checks::randomPairs(1, 1, 3), checks::randomPairs(2, 4, 3), checks::randomPairs(3, 5, 4, 0)}) {
            const std::vector<double> energies = checks::everyEnergy(*model);
            for (const double time : {0.5, 6.0}) {
                const Wave wave = integrated(energies, time);
                const Evolution evolution = *evolve(StateSpace(*model), time);
                double ground = 0;
                for (std::size_t state = 0; state < energies.size(); ++state) {
                    QCOMPARE_LT(std::abs(evolution.probabilities[state] - std::norm(wave[state])), 2e-5);
                    ground += energies[state] == std::ranges::min(energies) ? std::norm(wave[state]) : 0;
                }
                QCOMPARE_LT(std::abs(evolution.groundProbability() - ground), 2e-5);
            }
        }
    }

    void aSuddenAnnealIsAGuessAndASlowOneSucceeds()
    {
        const StateSpace space(*checks::gridRules(3, 3, 1, 1, 0));
        QVERIFY(checks::isNear(evolve(space, 0)->groundProbability(), 6.0 / 512));
        QCOMPARE_GT(evolve(space, 60)->groundProbability(), 0.99);
    }

    // The second model has nine ground states, and levels that coincide by symmetry.
    void spectrumAgreesWithCountingPivots()
    {
        for (const checks::Model& model :
             {checks::randomPairs(2, 6, 3, 0), checks::gridRules(2, 3, 1, 0, 0), checks::randomPairs(3, 3, 3)}) {
            const std::vector<double> energies = checks::everyEnergy(*model);
            const auto grounds = static_cast<int>(std::ranges::count(energies, std::ranges::min(energies)));
            const auto gapAt = [&](double s) { return levelAt(energies, s, grounds) - levelAt(energies, s, 0); };
            const Spectrum spectrum = *spectrumOf(StateSpace(*model));
            QCOMPARE_LT(std::abs(spectrum.minimumGap - gapAt(spectrum.minimumGapAt)), 2e-4);
            for (std::size_t index = 0; index < spectrum.points.size(); index += 5) {
                const Spectrum::Point& point = spectrum.points[index];
                QCOMPARE_LT(std::abs(point.levels[grounds] - gapAt(point.s)), 2e-4);
                QCOMPARE_GT(gapAt(std::min(1.0, point.s + 0.017)), spectrum.minimumGap - 2e-4);
            }
        }
    }

    void theGapOfOneQubitIsTheTextbooks()
    {
        QuboBuilder builder(1);
        builder.addLinear(0, 2);
        const Spectrum spectrum = *spectrumOf(StateSpace(std::move(builder).build()));
        QCOMPARE_LT(std::abs(spectrum.minimumGap - std::sqrt(2.0)), 1e-4);
        QCOMPARE_LT(std::abs(spectrum.minimumGapAt - 0.5), 0.01);
    }

    void theThermalChanceIsWhatAnnealingGets()
    {
        const checks::Model model = checks::randomPairs(2, 7, 3);
        const StateSpace space(*model);
        const Plan plan{model, betaSteps(Schedule::between({0.1, 2}), *model, 5), 1, 20'000};
        const auto hits = std::ranges::count_if(checks::sampleAll(Engine::Fast, plan).states, [&](const State& state) {
            return model->energy(state) == space.levels().front();
        });
        QCOMPARE_LT(std::abs(*thermalGroundProbability(space, {0.1, 2}, 5) - static_cast<double>(hits) / plan.reads),
                    0.016);
    }

    void stopsAndRefuses()
    {
        const StateSpace space(*checks::randomPairs(1, 8, 3));
        std::stop_source stop;
        stop.request_stop();
        QVERIFY(!evolve(space, 1, stop.get_token()));
        QVERIFY(!spectrumOf(space, stop.get_token()));
        QVERIFY(!hasGap(StateSpace(QuboBuilder(3).build())));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, (void)evolve(space, 2 * longestTime(space)));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, StateSpace(*checks::randomPairs(1, 17, 3)));
    }
};

const bool quantumIsEntered = enterSuite<QuantumTest>("quantum");

#include "tst_quantum.moc"
