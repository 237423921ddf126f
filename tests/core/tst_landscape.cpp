#include "annealscope/kinds/sudoku/sat_check.h"
#include "annealscope/run/landscape.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <random>

namespace annealscope {

class LandscapeTest : public QObject {
    Q_OBJECT

private slots:
    void aPathFlipsEachDifferingBitOnceAndItsPeakBoundsTheLowestSuchPath()
    {
        const Problem problem(Board(Shape{2, 2}));
        std::mt19937 random(5);
        for (int round = 0; round < 30; ++round) {
            State from(problem.full().size());
            std::ranges::generate(from, [&] { return random() % 4 == 0; });
            const int first = static_cast<int>(random() % 50);
            constexpr unsigned apart = 8;
            const auto stateAt = [&](unsigned flips) {
                State state = from;
                for (unsigned bit = 0; bit < apart; ++bit)
                    state[first + bit] ^= (flips >> bit) & 1U;
                return state;
            };
            // Over all orders of the flips, by the subsets that have been made.
            std::vector<double> lowestPeak(1U << apart);
            for (unsigned flips = 0; flips < lowestPeak.size(); ++flips) {
                double before = flips == 0 ? 0 : 1e9;
                for (unsigned bit = 1; bit <= flips; bit *= 2)
                    before = (flips & bit) != 0 ? std::min(before, lowestPeak[flips ^ bit]) : before;
                lowestPeak[flips] = std::max(before, problem.fullEnergy(stateAt(flips)));
            }
            const State to = stateAt((1U << apart) - 1);
            const std::vector<double> path = flipPath(problem, from, to);
            QCOMPARE(distanceBetween(from, to), static_cast<int>(apart));
            QCOMPARE(path.size(), apart + 1);
            QCOMPARE(std::pair(path.front(), path.back()), std::pair(problem.fullEnergy(from), problem.fullEnergy(to)));
            QVERIFY(std::ranges::max(path) >= lowestPeak.back());
        }
    }

    void aPathAwayTakesTheCheapestFlipThatLeadsFurtherOff()
    {
        const Problem problem(Board(Shape{2, 2}));
        std::mt19937 random(6);
        for (int round = 0; round < 30; ++round) {
            State from(problem.full().size());
            State reference = from;
            for (State* state : {&from, &reference})
                std::ranges::generate(*state, [&] { return random() % 4 == 0; });
            const std::vector<double> path = pathAway(problem, from, reference, 5);
            QCOMPARE(path.size(), 5U);
            for (const double energy : path) {
                std::pair<double, State> cheapest{INFINITY, {}};
                for (std::size_t bit = 0; bit < from.size(); ++bit) {
                    State next = from;
                    next[bit] ^= 1U;
                    if (from[bit] == reference[bit] && problem.fullEnergy(next) < cheapest.first)
                        cheapest = {problem.fullEnergy(next), next};
                }
                QCOMPARE(energy, cheapest.first);
                from = cheapest.second;
            }
        }
    }

    void solutionsAreCountedUpToALimit()
    {
        QCOMPARE(countSolutions(fixtures::unsat(), 100), 0);
        QCOMPARE(countSolutions(fixtures::standard(), 100), 1);
        QCOMPARE(countSolutions(fixtures::multiple(), 100), 2);
        QCOMPARE(countSolutions(Board(Shape{2, 2}), 1000), 288);
        QCOMPARE(countSolutions(Board(), 10), 10);
    }
};

const bool landscapeIsEntered = enterSuite<LandscapeTest>("landscape");

} // namespace annealscope

#include "tst_landscape.moc"
