#include "annealscope/basics/stopping.h"
#include "annealscope/kinds/ampl/ampl_domain.h"
#include "annealscope/proof/discrepancy.h"
#include "annealscope/proof/lowest_state.h"
#include "annealscope/run/exact_check.h"
#include "support/suite.h"

#include <random>
#include <set>

namespace annealscope {
namespace verified {

using Values = std::vector<int>;
using Verdict = Verification::Verdict;
using Reason = Verification::Reason;

/// A formula as text, and the same as a function that owes nothing to the reader of models.
struct Formula {
    QString text = "0";
    std::function<double(const Values&)> at = [](const Values&) { return 0; };
};

Formula operator+(const Formula& first, const Formula& second)
{
    return {first.text + " + " + second.text,
            [=](const Values& values) { return first.at(values) + second.at(values); }};
}

Formula operator*(const Formula& first, const Formula& second)
{
    return {"(" + first.text + ")*(" + second.text + ")",
            [=](const Values& values) { return first.at(values) * second.at(values); }};
}

Formula number(double value)
{
    return {QStringLiteral("(%1)").arg(value), [value](const Values&) { return value; }};
}

Formula variable(int index)
{
    return {QStringLiteral("x%1").arg(index), [index](const Values& values) { return values[index]; }};
}

struct Model {
    struct Row {
        Formula sum;
        int most = 0;
        int softWeight = 0;
    };

    std::vector<std::pair<int, int>> ranges{};
    Formula cost{};
    std::vector<Row> rows{};

    [[nodiscard]] SharedDomain domain() const
    {
        QString text;
        for (int index = 0; const auto& [least, most] : ranges)
            text += QStringLiteral("var x%1 integer, >= %2, <= %3;\n").arg(index++).arg(least).arg(most);
        text += "minimize cost: " + cost.text + ";\n";
        for (int index = 0; const auto& [sum, most, softWeight] : rows) {
            text += softWeight > 0 ? QStringLiteral("# soft: r%1 %2\n").arg(index).arg(softWeight) : QString();
            text += QStringLiteral("s.t. r%1: %2 <= %3;\n").arg(index++).arg(sum.text).arg(most);
        }
        return AmplDomain::translate(text.toStdString());
    }

    [[nodiscard]] bool allows(const Values& values) const
    {
        return std::ranges::equal(
                   values, ranges,
                   [](int value, const auto& range) { return value >= range.first && value <= range.second; })
               && std::ranges::all_of(
                   rows, [&](const Row& row) { return row.softWeight > 0 || row.sum.at(values) <= row.most; });
    }

    /// The lowest cost for each setting of the first few variables.
    [[nodiscard]] std::map<Values, double> costs(std::size_t shared) const
    {
        std::map<Values, double> lowest;
        Values values;
        const std::function<void()> descend = [&] {
            if (values.size() < ranges.size()) {
                const auto [least, most] = ranges[values.size()];
                for (values.push_back(least); values.back() <= most; ++values.back())
                    descend();
                values.pop_back();
            } else if (allows(values)) {
                double& known =
                    lowest.try_emplace({values.begin(), values.begin() + static_cast<int>(shared)}, INFINITY)
                        .first->second;
                double total = cost.at(values);
                for (const auto& [sum, most, softWeight] : rows)
                    total += softWeight * std::pow(std::max(sum.at(values) - most, 0.0), 2);
                known = std::min(known, total);
            }
        };
        descend();
        return lowest;
    }
};

std::set<Values> lowestIn(const std::map<Values, double>& costs)
{
    double least = INFINITY;
    for (const auto& [values, cost] : costs)
        least = std::min(least, cost);
    std::set<Values> lowest;
    for (const auto& [values, cost] : costs) {
        if (cost < least + 1e-9)
            lowest.insert(values);
    }
    return lowest;
}

/// A problem, and a student's try at it: with penalties and slack, and now and then a slip.
std::pair<Model, Model> drawPair(std::mt19937& random, int size)
{
    const auto between = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
    Model reference;
    const double unit = between(0, 3) == 0 ? 0.1 : 1;
    for (int index = 0; index < size; ++index) {
        reference.ranges.push_back(index < 2 && between(0, 2) == 0 ? std::pair(between(-1, 1), between(2, 3))
                                                                   : std::pair(0, 1));
        reference.cost = reference.cost + number(unit * between(-3, 1)) * variable(index);
    }
    const auto any = [&] { return variable(between(0, size - 1)); };
    for (int term = between(0, 2); term > 0; --term)
        reference.cost =
            reference.cost + number(unit * between(-2, 2)) * any() * any() * (term == 2 ? any() : number(1));
    Model model = reference;
    for (int row = between(0, size > 8 ? 2 : 3); row > 0; --row) {
        Formula sum = any() + number(between(-1, 2)) * any() + (between(0, 4) == 0 ? any() * any() : any());
        int most = between(-1, 6) / 2 - (between(0, 30) == 0 ? 9 : 0);
        for (int index = 0; size > 8 && row == 1 && index < size; ++index) { // a wide row
            sum = sum + variable(index);
            most += index % 2;
        }
        reference.rows.push_back({sum, most});
        if (const int way = between(0, 9); way < 3) {
            model.rows.push_back({sum, most - (way == 0 ? 1 : 0), way == 1 ? between(1, 9) : 0});
        } else if (way < 9) {
            const Formula miss = sum + variable(static_cast<int>(model.ranges.size())) + number(-most);
            model.ranges.emplace_back(0, between(0, size > 8 ? 2 : 4));
            model.cost = model.cost + number(std::array{1, 3, 60}[between(0, 2)]) * miss * miss;
        }
    }
    if (between(0, 7) == 0)
        model.cost = model.cost + number(between(-1, 1)) * any();
    if (between(0, 7) == 0)
        model.ranges.front().second += between(-1, 1);
    return {reference, model};
}

SharedDomain ring(const QString& rest)
{
    return AmplDomain::translate(("set V := 1..41; var x{V} binary;\n" + rest).toStdString());
}

} // namespace verified

class VerificationTest : public QObject {
    Q_OBJECT

    using Verdict = Verification::Verdict;
    using Reason = Verification::Reason;

private slots:
    void verdictsAndCounterexamplesAreThoseOfBruteForce()
    {
        using verified::Values;
        std::mt19937 random(5);
        std::map<std::optional<Reason>, int> seen;
        int solved = 0;
        for (int round = 0; round < 600; ++round) {
            const int size = round % 75 == 0 ? 15 : round % 20 == 0 ? 11 : 2 + round % 4;
            const auto [reference, model] = verified::drawPair(random, size);
            const std::map<Values, double> energies = model.costs(size);
            const std::set<Values> best = verified::lowestIn(energies);
            const std::set<Values> optimal = verified::lowestIn(reference.costs(size));
            std::map<Reason, std::set<Values>> faults;
            for (const Values& values : best) {
                if (!optimal.contains(values))
                    faults[reference.allows(values) ? Reason::NotOptimal : Reason::BreaksRule].insert(values);
            }
            for (const Values& values : optimal) {
                if (!best.contains(values))
                    faults[Reason::MissesOptimum].insert(values);
            }
            const QByteArray place = QByteArray::number(round);
            const Verification found = verify(model.domain(), reference.domain());
            QVERIFY2(found.verdict == (faults.empty() ? Verdict::Right : Verdict::Wrong), place);
            ++seen[found.reason];
            if (!faults.empty()) {
                QVERIFY2(found.reason == faults.begin()->first, place);
                const Values shown(found.counterexample->values.begin(), found.counterexample->values.end());
                QVERIFY2(faults.begin()->second.contains(shown), place);
                QVERIFY2(!found.rule || reference.rows[*found.rule].sum.at(shown) > reference.rows[*found.rule].most,
                         place);
                for (const auto& witness : {found.counterexample, found.rightAnswer}) {
                    const Values values = witness ? Values(witness->values.begin(), witness->values.end()) : Values();
                    QVERIFY2(!witness
                                 || (energies.contains(values)
                                         ? std::abs(witness->energy.value() - energies.at(values)) < 1e-9
                                         : !witness->energy),
                             place);
                    QVERIFY2(!witness || values == shown || optimal.contains(values), place);
                }
            }

            // The ways that are meant for large models must agree, wherever they claim anything.
            const Pairing pair(*model.domain(), *reference.domain());
            const Lowest lowest = lowestOf(pair.model, {});
            const Lowest answer = lowestOf(pair.reference, {});
            QVERIFY2(lowest.state.has_value() != best.empty() && answer.state.has_value() != optimal.empty(), place);
            if (best.empty() || optimal.empty() || size > 8)
                continue;
            if (const auto bySolver = discrepancyBySolver(pair, *lowest.state, *answer.state, {})) {
                QVERIFY2(bySolver->optimal.has_value() != faults.empty(), place);
                QVERIFY2(faults.empty() || bySolver->stray.has_value() == (found.reason != Reason::MissesOptimum),
                         place);
                ++solved;
            }
            QVERIFY2(!faults.empty() || !discrepancyByComparison(pair, {*lowest.state}, *answer.state, {}), place);
        }
        for (const auto& reason : std::initializer_list<std::optional<Reason>>{
                 {}, Reason::BreaksRule, Reason::NotOptimal, Reason::MissesOptimum})
            QVERIFY2(seen[reason] >= 20, QByteArray::number(seen[reason]));
        QVERIFY2(solved > 300, QByteArray::number(solved));
    }

    void aLargeModelIsDecidedByTheSolver()
    {
        // A ring of 41 has 41 largest independent sets, of 20 vertices.
        const QString size = "maximize size: sum{v in V} x[v]";
        const QString apart = "s.t. apart{v in V}: x[v] + x[v mod 41 + 1] <= 1;";
        const SharedDomain reference = verified::ring(size + ';' + apart);
        const auto reasonOf = [&](const QString& model) {
            const Verification found = verifyModel(verified::ring(model), reference, 200, {});
            return found.verdict == Verdict::Unknown || !found.isOfBestState ? -2
                   : found.reason                                            ? static_cast<int>(*found.reason)
                                                                             : -1;
        };
        QCOMPARE(reasonOf(size + " - 2 * sum{v in V} x[v] * x[v mod 41 + 1];"), -1);
        QCOMPARE(reasonOf(size + " - sum{v in V} x[v] * x[v mod 41 + 1];"), static_cast<int>(Reason::BreaksRule));
        QCOMPARE(reasonOf(size + " - x[7];" + apart + "s.t. few: sum{v in V} x[v] <= 19;"),
                 static_cast<int>(Reason::NotOptimal));
        QCOMPARE(reasonOf(size + ';' + apart + "s.t. first: x[1] = 1;"), static_cast<int>(Reason::MissesOptimum));
        QCOMPARE(reasonOf("var s{V} binary;" + size + "; s.t. apart{v in V}: x[v] + x[v mod 41 + 1] + s[v] = 1;"), -1);
    }

    void whatNoSolverFinishesIsWrongByComparisonOrUnknownButNeverRight()
    {
        const auto choosing = [](const char* rest) {
            return AmplDomain::translate(std::string("var x{1..80} binary;") + rest);
        };
        const SharedDomain reference = choosing("s.t. count: sum{i in 1..80} x[i] = 7;");
        const Verification wrong =
            verifyModel(choosing("minimize e: (sum{i in 1..80} x[i] - 8)^2;"), reference, 200, {});
        QVERIFY(wrong.reason == Reason::BreaksRule && !wrong.isOfBestState);
        QCOMPARE(std::ranges::count(wrong.counterexample->values, 1), 8);
        QCOMPARE(wrong.rightAnswer->energy, 1);
        QCOMPARE(verifyModel(choosing("minimize e: (sum{i in 1..80} x[i] - 7)^2;"), reference, 200, {}).verdict,
                 Verdict::Unknown);

        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, std::ignore = verifyModel(reference, reference, 200, stopped.get_token()));
    }

    void roundingNeitherHidesADifferenceNorMakesOne()
    {
        const auto verdictOf = [](const std::string& declared, const char* model, const char* reference) {
            return verify(AmplDomain::translate(declared + model), AmplDomain::translate(declared + reference)).verdict;
        };
        const std::string near = "var x integer, >= 20, <= 23;";
        QCOMPARE(verdictOf(near, "minimize e: 0.1*(x - 21)*(x - 22);", "s.t. c: 21 <= x <= 22;"), Verdict::Right);
        QCOMPARE(verdictOf(near, "minimize e: (x - 21)*(x - 22);", "minimize e: sqrt(2)*(x - 21)*(x - 22);"),
                 Verdict::Right);
        QCOMPARE(verdictOf(near, "minimize e: (x - 21)*(x - 22) + 1e-8*x;", "s.t. c: 21 <= x <= 22;"), Verdict::Wrong);
        const std::string twenty = "set V := 1..20; var x{V} binary;";
        const char* one = "s.t. c: sum{i in V} x[i] = 1;";
        QCOMPARE(verdictOf(twenty, "minimize e: 1e11*(sum{i in V} x[i] - 1)^2 + 0.1*x[1];", one), Verdict::Wrong);
        QCOMPARE(verdictOf(twenty, "minimize e: x[1]; s.t. c: sum{i in V} 1000*x[i] = 1000; # soft: c 1000000", one),
                 Verdict::Wrong);
        QCOMPARE(verdictOf(twenty, "minimize e: 1e14*(sum{i in V} x[i] - 1)^2 + x[1];", one), Verdict::Unknown);
    }

    void variablesMatchByNameWhateverTheirBrackets()
    {
        const SharedDomain reference = AmplDomain::translate("var x{1..3} binary; s.t. one: x[1] + x[2] + x[3] = 1;");
        QCOMPARE(verify(AmplDomain::translate("(x3 + x_2 + x1 - 1)^2"), reference).verdict, Verdict::Right);
        const Verification lacking = verify(AmplDomain::translate("(x1 + x2 - 1)^2"), reference);
        QCOMPARE(lacking.missing, std::vector<std::string>{"x[3]"});
        QCOMPARE(lacking.counterexample->values.back(), 1);
    }
};

const bool verificationIsEntered = enterSuite<VerificationTest>("verification");

} // namespace annealscope

#include "tst_verification.moc"
