#include "annealscope/kinds/program/program_domain.h"
#include "annealscope/proof/optimum.h"
#include "io/kinds/problem_kind.h"
#include "io/reports/advice.h"
#include "kinds/program/io/lp_text.h"
#include "reading.h"
#include "support/suite.h"

using namespace annealscope;

namespace {

IntegerProgram programIn(const QString& text, const ReadOptions& options = {})
{
    return as<ProgramDomain>(*modelOf(text, options)).program();
}

/// Its coefficients are quarters, so that every sum is exact.
IntegerProgram randomProgram(std::mt19937& random)
{
    const auto between = [&](int least, int most) { return least + static_cast<int>(random() % (most - least + 1)); };
    const auto coefficient = [&] { return between(-12, 12) / 4.0; };
    IntegerProgram program{.sense = static_cast<Sense>(between(0, 1)), .constant = coefficient()};
    const int count = between(1, 4);
    for (int variable = 0; variable < count; ++variable) {
        const int least = between(-2, 1);
        program.variables.push_back(
            {std::array{"gen", "x[a,-1]", "e1", "bound"}[variable], least, least + between(0, 3)});
        program.linear.push_back({variable, coefficient()});
        if (between(0, 2) == 0)
            program.quadratic.push_back({variable, between(0, count - 1), coefficient()});
    }
    for (int index = between(0, 3); index > 0; --index) {
        IntegerProgram::Row row{'r' + std::to_string(index), {}, 1.0 * between(-4, 2)};
        row.most = row.least + between(0, 5);
        if (const int open = between(0, 2); open > 0)
            (open == 1 ? row.least : row.most) = open == 1 ? -INFINITY : INFINITY;
        for (int variable = 0; variable < count; ++variable)
            row.terms.push_back({variable, between(-4, 4) / 2.0});
        if (between(0, 3) == 0)
            row.softWeight = between(1, 8) / 4.0;
        program.rows.push_back(row);
    }
    return program;
}

/// By trying every value of every variable.
std::optional<double> bestByTrying(const IntegerProgram& program, std::vector<int> values = {})
{
    const double sign = program.sense == Sense::Maximize ? -1 : 1;
    if (values.size() < program.variables.size()) {
        std::optional<double> best;
        const IntegerProgram::Variable& next = program.variables[values.size()];
        for (values.push_back(next.least); values.back() <= next.most; ++values.back()) {
            if (const std::optional<double> found = bestByTrying(program, values);
                found && (!best || sign * *found < sign * *best))
                best = found;
        }
        return best;
    }
    const auto sumOf = [&](const std::vector<Coupling>& terms) {
        double sum = 0;
        for (const auto& [variable, coefficient] : terms)
            sum += coefficient * values[variable];
        return sum;
    };
    double objective = program.constant + sumOf(program.linear);
    for (const auto& [first, second, coefficient] : program.quadratic)
        objective += coefficient * values[first] * values[second];
    for (const IntegerProgram::Row& row : program.rows) {
        const double outside = sumOf(row.terms) - std::clamp(sumOf(row.terms), row.least, row.most);
        if (outside != 0 && !row.softWeight)
            return std::nullopt;
        objective += sign * row.softWeight.value_or(0) * outside * outside;
    }
    return objective;
}

} // namespace

class LpFilesTest : public QObject {
    Q_OBJECT

private slots:
    /// A bit a and an integer n from -2 to 3, with a + n >= 0 and 2 a + n <= 1. The best is always a = 1, n = -1.
    void readsWhatEachProgramWrites_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<double>("optimum");
        QTest::newRow("PuLP 3.3") << "\\* plan *\\\nMaximize\nOBJ: 2 f + 3 gen - 2 n\nSubject To\n_C1: 2 gen + n <= "
                                     "1\n_dummy: __dummy = 0\nempty: __dummy <= 1\nlow: gen + n >= 0\nBounds\n f = "
                                     "1.5\n -2 <= n <= 3\nGenerals\nn\nBinaries\ngen\nEnd\n"
                                  << "f=1.5 gen=1 n=-1 __dummy=0" << 8.0;
        QTest::newRow("Gurobi 13") << "\\ Model plan\n\\ LP format - for model browsing. Use MPS format to capture "
                                      "full model detail.\nMaximize\n  3 x[a,-1] - 2 n + 3 Constant + [ 2 x[a,-1] * n "
                                      "- 2 n ^2 ] / 2 \nSubject To\n c: x[a,-1] + n >= 0\n c: 2 x[a,-1] + n <= "
                                      "1\nBounds\n -2 <= n <= 3\n Constant = 1\nBinaries\n x[a,-1]\nGenerals\n n\nEnd\n"
                                   << "x[a,-1]=1 n=-1 Constant=1" << 6.0;
        QTest::newRow("dimod 0.12")
            << "Minimize\n obj: - 3 a + 2 n + [ - 2 n * a + 2 n * n ]/2 - 3 \n\nSubject To \n low: + 1 a + 1 n  >= "
               "0.0\n high: + 2 a + 1 n  <= 1.0\n\nBounds\n -2.0 <= n <= 3.0\n\nBinary\n a\nGeneral\n n\nEnd"
            << "a=1 n=-1" << -6.0;
        QTest::newRow("dimod with no objective") << "\n\nSubject To \n c: + 2 a + 1 n  = 1.0\n d: + 1 a  >= "
                                                    "1.0\n\nBounds\n -2.0 <= n <= 3.0\n\nBinary\n a\nGeneral\n n\nEnd"
                                                 << "a=1 n=-1" << 0.0;
        QTest::newRow("in Zimpl's manner")
            << "\\Problem name: plan.zpl\nMaximize\n obj:  +3 x#1 -2 n$a\nSubject to\n c_1:\n  + x#1 + n$a >= 0\n "
               "c_2:\n  +2 x#1 + n$a <= 1\nBounds\n 0 <= x#1 <= 1\n -2 <= n$a <= 3\nGeneral\n x#1\n n$a\nEnd\n"
            << "x#1=1 n$a=-1" << 5.0;
        const QString types = "Binary\n a\nGeneral\n n\nEnd\n";
        const auto plan = [&](const char* name, const char* rows, const char* bounds) {
            QTest::newRow(name) << "Maximize\n 3 a - 2 n\nSubject To\n" + QString(rows) + "\nBounds\n" + bounds + '\n'
                                       + types
                                << "a=1 n=-1" << 5.0;
        };
        plan("a comment with a star", "\\* first\n low: a + n >= 0\n\\* second *\\\n 2 a + n <= 1", "-2 <= n <= 3");
        plan("Gurobi's range", "r: a + n + Rgr = 2", "-2 <= n <= 3\n Rgr <= 2");
        plan("CPLEX's range", "r: a + n - Rgr = 0", "-2 <= n <= 3\n 0 <= Rgr <= 2");
        plan("GLPK's range", "r: - a - n - ~r_1 = -2", "-2 <= n <= 3\n 0 <= ~r_1 <= 2");
        plan("a level of laziness", "2 a + n <= 1\nLazy Constraints 2\n low: a + n >= 0", "-2 <= n <= 3");
        plan("bounds from the rows", "a + n >= 0\n 2 a + n <= 1", "n free");
        plan("a bound that was rounded", "2 a + n <= 1", "-0.9999999999999999 <= n <= 3");
        QTest::newRow("CPLEX's int") << "Maximize\n x\nSubject To\n c: 2 x <= 7\nint\n x\nEnd" << "x=3" << 3.0;
        QTest::newRow("typed") << "Homework 3\r\nmaximise 3a – 2n\r\ns.t.\r\n a + n ≧ 0 \\ enough\r\n -9 <= 2a +\r\n n "
                                  "=< 1\r\nbounds\r\n n >= -2\r\n ｎ <= ３\r\n a <= 1\r\nintegers a, n\r\nend"
                               << "a=1 n=-1" << 5.0;
    }

    void readsWhatEachProgramWrites()
    {
        QFETCH(QString, text);
        QFETCH(QString, answer);
        QFETCH(double, optimum);
        const Problem problem(modelOf(text));
        const Domain& domain = problem.domain();
        const Proof proof = kindOf(domain).checking().prove(problem, {}, {}).value();
        QCOMPARE(proof.optimum, optimum);
        QCOMPARE(kindOf(domain).wording().answerLine(domain, domain.decode(*proof.optimalState)), answer);
    }

    void writesOnlyWhatOtherSolversRead()
    {
        const IntegerProgram program{.variables = {{"x[a,-1]", 0, 6}, {"x(a,~1)", 0, 6}, {"7", 0, 1}, {"end", 0, 1}},
                                     .constant = 4,
                                     .rows = {{"my row", {{0, 1}, {1, 2}}, 3, 7.5, 2}}};
        const QString text = lpText(program);
        QCOMPARE(text,
                 "\\ soft: my_row 2\nMinimize\n objective: + 0 x(a,~1) + 0 x(a,~1)#2 + 0 _7 + 0 _end + 4 ~constant\n"
                 "Subject To\n my_row: + x(a,~1) + 2 x(a,~1)#2 - Rgmy_row = 0\nBounds\n 0 <= x(a,~1) <= 6\n"
                 " 0 <= x(a,~1)#2 <= 6\n ~constant = 1\n 3 <= Rgmy_row <= 7.5\nBinary\n _7 _end\nGeneral\n"
                 " x(a,~1) x(a,~1)#2\nEnd\n");
        const IntegerProgram back = programIn(text);
        QCOMPARE(back.variables.size(), 4U);
        QCOMPARE((QList{back.constant, back.rows.at(0).least, back.rows.at(0).most}), (QList{4.0, 3.0, 7.5}));
    }

    void rowsOfOneNameAreNumberedAndStayAFamily()
    {
        const Input input = readText(
            "Minimize\n x\nSubject To\n c: x + y <= 1\n c: x >= 0\n c: y >= 0\n x - y <= 0\nBinary\n x y\nEnd");
        const Domain& domain = *std::get<1>(input.content);
        QCOMPARE(domain.constraintName(2), "c(3)");
        QCOMPARE(domain.statement.families, (std::vector<std::string>{"c", "row"}));
        COMPARE_CONTAINS(input.notes.value(0), "c(2)");
    }

    void aCommentOrAFlagMakesRowsSoft()
    {
        const QString text = "\\ soft: cap 2\n\\ soft: cap_2 0.5\nMaximize\n x\nSubject To\n cap_1: x <= 0\n cap_2: x "
                             "<= 0\n other: x <= 0\nBinary\n x\nEnd";
        const auto weights = [&](const ReadOptions& options) {
            QList<double> found;
            for (const IntegerProgram::Row& row : programIn(text, options).rows)
                found << row.softWeight.value_or(-1);
            return found;
        };
        QCOMPARE(weights({}), (QList<double>{2, 0.5, -1}));
        QCOMPARE(weights({.softRows = {{"cap", 3}, {"other", 4}}}), (QList<double>{3, 0.5, 4}));
        COMPARE_CONTAINS(refusalOf(text, {.softRows = {{"cup", 3}}}), "no row or family \"cup\"");
    }

    /// The optimum owes nothing to the weight or the encoding, and a program's text loses nothing.
    void theExactCheckAgreesWithTryingEveryValue()
    {
        std::mt19937 random(16);
        int infeasible = 0;
        int misled = 0;
        for (int round = 0; round < 300; ++round) {
            const IntegerProgram program = randomProgram(random);
            const QString text = lpText(program);
            QCOMPARE(lpText(programIn(text)), text);
            const Problem problem(modelOf(text), {.penalty = round % 2 == 0 ? 0.25 : 100,
                                                  .inequality = static_cast<Inequality>(round / 2 % 4)});
            const std::optional<double> best = bestByTrying(program);
            const Optimum found = optimumOf(problem.domain()).value();
            QVERIFY2(best == (found.answers.empty() ? std::nullopt : std::optional(found.objective)), qPrintable(text));
            infeasible += !best;
            if (problem.sampled().size() > 14)
                continue;
            const Proof proof = kindOf(problem.domain()).checking().prove(problem, {}, {}).value();
            QVERIFY2(proof.optimum == best, qPrintable(text));
            misled += missesOptimum(proof, problem);
        }
        QVERIFY(infeasible > 10 && misled > 10);
    }

    void refusesByNameAndLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto whole = [](const QString& text, const char* message) { QTest::newRow(message) << text << message; };
        const auto row = [&](const QString& lines, const char* message) {
            whole("Maximize\n x + y\nSubject To\n" + lines + "\nBinary\n x y\nEnd\n", message);
        };
        row(" c: x + flow <= 1", "Line 4: The variable \"flow\" is continuous");
        row(" c: x + n >= 1\nGeneral\n n", "Line 4: The integer \"n\" needs Bounds");
        row("\\ soft: c 1\n c: x + n <= 1\nGeneral\n n", "No such bounds follow from the hard rows");
        row(" c: x + s = 1\n d: y + s = 1\nBounds\n s <= 1", "Line 4: The variable \"s\" is continuous");
        row("Bounds\n 2 <= n <= 1\nGeneral\n n", "Line 5: The bounds of \"n\" leave it no value");
        row(" c: [ x * y ] <= 0", "Line 4: The row \"c\" is quadratic");
        row(" if: x = 1 -> y <= 0", "Line 4: The row \"if\" is an indicator constraint");
        row("SOS\n s1: S1:: x:1 y:2", "Line 5: \"s1\" stands under SOS");
        row("Semi-Continuous\n x", "Line 5: \"x\" stands under Semi-Continuous");
        row("General Constraints\n GC0: x = MAX ( y , 1 )", "Line 5: \"GC0\" stands under General Constraints");
        row(" c: x <= y", "Line 4: In the row \"c\", only a number may stand right");
        row(" c: x/2 + y <= 1", "Line 4: \"x/2\" was read as a name");
        row(" c: 1,5 x <= 1", "Line 4: \"1,5\" has a comma");
        row(" c: x + y\n d: x <= 1", "Line 5: Found \"d\" in place of one of: +, -, <=");
        row(" c: 1e16 x <= 1", "Line 4: The coefficient 1e16 is past the limit");
        row("\\ soft: c\n c: x <= 1", "soft: ROW WEIGHT");
        row("\\ soft: d 1\n c: x <= 1", "Line 4: There is no row or family \"d\"");
        whole("Maximize\n x + y\nSubject To\n c: x + y <= 1\nBinary\n x y\n", "Line 6: The file stops before its End");
        whole("Minimize multi-objectives\n OBJ0: Priority=1\n x\nSubject To\n x <= 1\nEnd",
              "Line 1: multi-objectives is not supported");
    }

    void refusesByNameAndLine()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        COMPARE_CONTAINS(refusalOf(text), message);
    }

    void theBitsOfIntegersCountTowardsTheLimit()
    {
        QString bounds;
        QString names;
        for (int variable = 0; variable < 5001; ++variable) {
            bounds += QStringLiteral(" v%1 <= 1000000\n").arg(variable);
            names += QStringLiteral(" v%1\n").arg(variable);
        }
        COMPARE_CONTAINS(refusalOf("Minimize\n v0\nBounds\n" + bounds + "General\n" + names + "End"),
                         "there are 100020, and the limit is 100000");
    }
};

const bool lpFilesIsEntered = enterSuite<LpFilesTest>("lp_files");

#include "tst_lp_files.moc"
