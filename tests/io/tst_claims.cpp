// Every claim that `solve` and `check` make about an LP file, held against trying every value in whole numbers.

#include "annealscope/run/diagnosis.h"
#include "io/reports/report.h"
#include "reading.h"
#include "support/suite.h"

#include <random>

namespace annealscope {

class ClaimsTest : public QObject {
    Q_OBJECT

    using Numbers = std::vector<std::int64_t>;

    /// uses . x <= most, with both sides written divided by `denominator`.
    struct Limited {
        Numbers uses;
        std::int64_t most = 0;
        std::int64_t denominator = 1;
    };

    /// Maximise gains . x for 0 <= x <= tops.
    struct Exact {
        Numbers gains;
        Numbers tops;
        std::vector<Limited> rows;

        static std::int64_t dot(const Numbers& first, const Numbers& second)
        {
            return std::inner_product(first.begin(), first.end(), second.begin(), std::int64_t{0});
        }

        [[nodiscard]] bool allows(const Numbers& values) const
        {
            return std::ranges::all_of(rows, [&](const Limited& row) { return dot(row.uses, values) <= row.most; });
        }

        [[nodiscard]] std::optional<double> optimum() const
        {
            std::optional<double> best;
            for (Numbers values(tops.size());;) {
                if (allows(values))
                    best = std::max(best, std::optional(static_cast<double>(dot(gains, values))));
                std::size_t place = 0;
                while (place < values.size() && values[place] == tops[place])
                    values[place++] = 0;
                if (place == values.size())
                    return best;
                ++values[place];
            }
        }

        /// With 12 digits, as PuLP writes it.
        [[nodiscard]] QString text() const
        {
            const auto sum = [](const Numbers& numbers, std::int64_t denominator) {
                QString terms;
                for (std::size_t place = 0; place < numbers.size(); ++place)
                    terms += QString::asprintf(
                        " %+.12g x%zu", static_cast<double>(numbers[place]) / static_cast<double>(denominator), place);
                return terms;
            };
            QString file = "Maximize\n" + sum(gains, 1) + "\nSubject To\n";
            for (char name = 'a'; const auto& [uses, most, denominator] : rows)
                file +=
                    QString::asprintf("row%c:", name++) + sum(uses, denominator)
                    + QString::asprintf(" <= %.12g\n", static_cast<double>(most) / static_cast<double>(denominator));
            QString names;
            file += u"Bounds\n";
            for (std::size_t place = 0; place < tops.size(); ++place) {
                file += QStringLiteral(" x%1 <= %2\n").arg(place).arg(tops[place]);
                names += QStringLiteral(" x%1").arg(place);
            }
            return file + "General\n" + names + "\nEnd\n";
        }
    };

    static Exact drawn(const QString& family, unsigned seed)
    {
        std::mt19937_64 random(seed);
        const auto one = [&](std::int64_t least, std::int64_t most) {
            return least + static_cast<std::int64_t>(random() % (most - least + 1));
        };
        const auto some = [&](int count, std::int64_t least, std::int64_t most) {
            Numbers numbers(count);
            std::ranges::generate(numbers, [&] { return one(least, most); });
            return numbers;
        };
        if (family == u"knapsack")
            return {some(9, 3, 70), Numbers(9, 1), {{some(9, 15, 80), one(80, 170)}}};
        if (family == u"integers")
            return {some(3, 5, 50), Numbers(3, 10), {{some(3, 1, 8), one(25, 60)}, {some(3, 1, 8), one(25, 60)}}};
        if (family == u"loose") {
            const Numbers prices = some(6, 4, 45);
            return {some(6, -25, -1),
                    Numbers(6, 1),
                    {{Numbers(6, -1), -2}, {prices, Exact::dot(prices, Numbers(6, 1)) - 2}}};
        }
        if (family == u"fractions")
            return {some(6, 1, 9), some(6, 1, 2), {{some(6, 1, 9), one(6, 24), std::array{3, 7, 12, 60}[seed % 4]}}};
        if (family == u"chain") {
            Exact chain{some(6, 1, 5), Numbers(6, 1), {{{1, 1, 0, 0, 0, 0}, 1}}};
            for (int link = 0; link < 5; ++link) {
                Numbers& uses = chain.rows.emplace_back(Limited{Numbers(6)}).uses;
                uses[link + 1] = 1;
                uses[link] = -1;
            }
            return chain;
        }
        if (family == u"big-M") {
            const std::int64_t big = std::array{25, 1000, 1'000'000, 1'000'000'000}[seed % 4];
            return {{one(2, 7), one(2, 7), one(-50, -8), one(-50, -8)},
                    {14, 14, 1, 1},
                    {{{1, 0, -big, 0}, 0}, {{0, 1, 0, -big}, 0}, {{1, 1, 0, 0}, one(8, 22)}}};
        }
        // Prices in cents, with a budget that some choice meets exactly, or misses by one cent.
        const Numbers prices = some(7, 1'000'000'000, 9'000'000'000);
        const std::int64_t budget = prices[0] + prices[2] + prices[5] - seed % 2;
        Exact large{some(7, 1, 30), Numbers(7, 1), {{prices, budget, 100}}};
        if (seed % 3 == 0) {
            Numbers negated = prices;
            std::ranges::transform(prices, negated.begin(), std::negate());
            large.rows.push_back({negated, -budget, 100});
        }
        return large;
    }

    static Numbers valuesOf(const QJsonValue& answer)
    {
        Numbers values;
        for (const auto& value : answer.toObject())
            values.push_back(value.toInteger());
        return values;
    }

private slots:
    void holdAgainstTryingEveryValue_data()
    {
        QTest::addColumn<bool>("isWellScaled");
        for (const char* family : {"knapsack", "integers", "loose", "fractions", "chain"})
            QTest::newRow(family) << true;
        // The squares of these need more digits than a double has, so no QUBO can be held to their optimum.
        for (const char* family : {"big-M", "large"})
            QTest::newRow(family) << false;
    }

    void holdAgainstTryingEveryValue()
    {
        QFETCH(bool, isWellScaled);
        for (unsigned seed = 0; seed < 12; ++seed) {
            const Exact exact = drawn(QTest::currentDataTag(), seed);
            const QByteArray text = exact.text().toUtf8();
            const std::optional<double> optimum = exact.optimum();
            const SharedDomain instance = modelOf(exact.text());
            const SharedDomain& domain = instance;
            const std::optional<Optimum> proved = optimumOf(*domain);
            QVERIFY2(optimum == (proved->answers.empty() ? std::nullopt : std::optional(proved->objective)), text);

            Settings settings = defaultSettings(*domain);
            settings.reads = 128;
            settings.sweeps = 300;
            const Run run = solve(instance, settings);
            const QJsonObject report = reportOf(run).json;
            if (!report[u"answer"].isNull()) {
                QVERIFY2(exact.allows(valuesOf(report[u"answer"])), text);
                QCOMPARE(report[u"best_objective"].toInteger(), Exact::dot(exact.gains, valuesOf(report[u"answer"])));
            }
            if (!isWellScaled)
                continue;
            QVERIFY2(run.tally.feasibleReads() > 0, text);
            const Proof proof = kindOf(*domain).checking().prove(*run.problem, {}, {}).value();
            QVERIFY2(proof.enumeration && std::abs(proof.enumeration->optimum + *optimum) < 1e-6, text);
            QVERIFY2(proof.lowestFeasible, text);
        }
    }
};

const bool claimsIsEntered = enterSuite<ClaimsTest>("claims");

} // namespace annealscope

#include "tst_claims.moc"
