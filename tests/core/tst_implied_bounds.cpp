#include "annealscope/kinds/program/implied_bounds.h"
#include "support/suite.h"

#include <QTest>

#include <random>

using namespace annealscope;

class ImpliedBoundsTest : public QObject {
    Q_OBJECT

    using Ranges = std::vector<IntegerRange>;
    using Rows = std::vector<IntegerProgram::Row>;
    static constexpr double none = std::numeric_limits<double>::infinity();

private slots:
    void followsAChainInAnyOrder()
    {
        constexpr int length = 50'000;
        Rows rows{{"first", {{0, 2}}, -none, 7}};
        for (int link = 1; link < length; ++link)
            rows.push_back({"link", {{link, 1}, {link - 1, -1}}, -none, 1});
        std::mt19937 random(1);
        std::ranges::shuffle(rows, random);
        QCOMPARE(withImpliedBounds(Ranges(length, {0, none}), rows).back(), (IntegerRange{0, length + 2}));
    }

    void keepsEveryBoundThatFits()
    {
        const Rows rows{{"sum", {{0, 1}, {1, 1}, {2, 1}}, 3, 5}, {"floor", {{1, 1}}, 2, none}};
        QCOMPARE(withImpliedBounds({{0, 100}, {0, 9e15}, {0, none}}, rows), (Ranges{{0, 100}, {0, 5}, {0, 3}}));
    }

    void takesNothingFromASoftRow()
    {
        QCOMPARE(withImpliedBounds({{0, none}}, Rows{{"wish", {{0, 1}}, -none, 5, 1}}), (Ranges{{0, none}}));
    }

    void allowsForRoundedCoefficients()
    {
        QCOMPARE(withImpliedBounds({{0, none}}, Rows{{"", {{0, 0.666666666667}}, -none, 2}}), (Ranges{{0, 3}}));
        QCOMPARE(withImpliedBounds({{-none, 0}}, Rows{{"", {{0, 0.666666666667}}, -2, none}}), (Ranges{{-3, 0}}));
        QCOMPARE(withImpliedBounds({{0, none}}, Rows{{"", {{0, 0.6667}}, -none, 2}}), (Ranges{{0, 2}}));
    }

    void givesUpOnRowsThatNeverSettle()
    {
        const Rows rows{{"", {{0, 1}, {1, -1}}, 1, none}, {"", {{0, -1}, {1, 1}}, 1, none}};
        QCOMPARE(withImpliedBounds(Ranges(2, {0, none}), rows), Ranges(2, {0, none}));
    }

    /// One row keeps the sum of the variables within 6, so that trying every value is possible.
    void losesNoAnswerAndRefusesNoBoundedProgram()
    {
        std::mt19937 random(22);
        const auto between = [&](int least, int most) {
            return least + static_cast<int>(random() % (most - least + 1));
        };
        int infeasible = 0;
        for (int round = 0; round < 500; ++round) {
            Rows rows{{"", {{0, 1}, {1, 1}, {2, 1}}, -none, 6}};
            for (int count = between(1, 3); count > 0; --count) {
                const double least = between(-12, 8) / 2.0;
                rows.push_back({"",
                                {{0, between(-8, 8) / 4.0}, {1, between(-8, 8) / 4.0}, {2, between(-8, 8) / 4.0}},
                                least,
                                least + between(0, 8)});
            }
            const Ranges ranges = withImpliedBounds(Ranges(3, {-1, none}), rows);
            QVERIFY(std::ranges::all_of(ranges, [](IntegerRange range) {
                return range.fitsInBits() && range.least >= -1 && range.least <= range.most;
            }));
            int answers = 0;
            for (int code = 0; code < 1000; ++code) {
                const std::array values{code % 10 - 1, code / 10 % 10 - 1, code / 100 - 1};
                const bool isFeasible = std::ranges::all_of(rows, [&](const IntegerProgram::Row& row) {
                    double sum = 0;
                    for (const auto& [variable, coefficient] : row.terms)
                        sum += coefficient * values[variable];
                    return sum >= row.least && sum <= row.most;
                });
                answers += isFeasible;
                for (int variable = 0; isFeasible && variable < 3; ++variable)
                    QVERIFY(values[variable] >= ranges[variable].least && values[variable] <= ranges[variable].most);
            }
            infeasible += answers == 0;
        }
        QVERIFY(infeasible > 20 && infeasible < 400);
    }
};

const bool impliedBoundsIsEntered = enterSuite<ImpliedBoundsTest>("implied_bounds");

#include "tst_implied_bounds.moc"
