#include "annealscope/kinds/ampl/tracing.h"
#include "annealscope/mathprog/rewriting.h"
#include "annealscope/run/run.h"
#include "support/suite.h"

#include <map>
#include <random>
#include <set>

using namespace annealscope;

class MathProgTest : public QObject {
    Q_OBJECT

    using Values = std::vector<int>;

    /// An expression as text, and as a function that knows nothing of the reader.
    struct Formula {
        QString text;
        std::function<double(const Values&)> at;
    };

    static int draw(std::mt19937& random, int least, int most)
    {
        return least + static_cast<int>(random() % (most - least + 1));
    }

    static Formula randomFormula(std::mt19937& random, int variables, int depth)
    {
        const int choice = draw(random, 0, depth == 0 ? 3 : 9);
        if (choice == 0) {
            const int number = draw(random, 1, 4);
            return {QString::number(number), [number](const Values&) { return number; }};
        }
        if (choice <= 3) {
            const int variable = draw(random, 0, variables - 1);
            return {QStringLiteral("v%1").arg(variable), [variable](const Values& values) { return values[variable]; }};
        }
        const Formula a = randomFormula(random, variables, depth - 1);
        const Formula b = randomFormula(random, variables, depth - 1);
        switch (choice) {
        case 4: return {u'(' + a.text + " + " + b.text + u')', [a, b](const Values& v) { return a.at(v) + b.at(v); }};
        case 5: return {u'(' + a.text + " - " + b.text + u')', [a, b](const Values& v) { return a.at(v) - b.at(v); }};
        case 6:
            return {u'(' + a.text + " - " + b.text + ")^2",
                    [a, b](const Values& v) { return std::pow(a.at(v) - b.at(v), 2); }};
        case 7: return {"(-" + a.text + "/2)", [a](const Values& v) { return -a.at(v) / 2; }};
        default: return {u'(' + a.text + u'*' + b.text + u')', [a, b](const Values& v) { return a.at(v) * b.at(v); }};
        }
    }

    /// Three or four bits, and an integer from -1 to 2.
    static QString declarations(int variables)
    {
        QString text = "var v0 integer, >= -1, <= 2;\n";
        for (int variable = 1; variable < variables; ++variable)
            text += QStringLiteral("var v%1 binary;\n").arg(variable);
        return text;
    }

    static std::shared_ptr<const Problem> problemOf(const QString& text, const Formulation& formulation = {})
    {
        return std::make_shared<const Problem>(AmplDomain::translate(text.toStdString()), formulation);
    }

    static void forEachState(const Problem& problem, const std::function<void(const State&, const Values&)>& visit)
    {
        const auto& model = as<AmplDomain>(problem.domain());
        for (unsigned count = 0; count < 1U << problem.full().size(); ++count) {
            State state(problem.full().size());
            for (int bit = 0; bit < std::ssize(state); ++bit)
                state[bit] = count >> bit & 1U;
            const Answer answer = model.decode(state);
            Values values(model.expansion().variables.size());
            for (int variable = 0; variable < std::ssize(values); ++variable)
                values[variable] = static_cast<int>(model.valueOf(variable, answer));
            visit(state, values);
        }
    }

    static std::optional<mathprog::Remark> mistakeIn(const std::string& text)
    try {
        std::ignore = AmplDomain::translate(text);
        return std::nullopt;
    } catch (const mathprog::Mistake& mistake) {
        return mistake.remark;
    }

private slots:
    void theChaptersSquareHasTheChaptersTerms()
    {
        for (const char* text : {"(x1+x2+x3-1)^2", "E = (x3 + x1 + x2 − 1)²;", "（ｘ１＋ｘ２　＋ｘ３－１）＾２",
                                 "min (x₁+x₂+x₃-1)**2", "\ufeff# one\nminimize z: (1-x1-x2-x3)*(1-x1-x2-x3);\nend;"}) {
            const auto problem = problemOf(QString::fromUtf8(text));
            QCOMPARE(problem->encoding().labels(), (std::vector<std::string>{"\"x1\"", "\"x2\"", "\"x3\""}));
            QCOMPARE(problem->full().offset(), 1);
            for (int bit = 0; bit < 3; ++bit) {
                QCOMPARE(problem->full().linear(bit), -1);
                QCOMPARE(problem->full().quadratic(bit, (bit + 1) % 3), 2);
            }
        }
        QCOMPARE(problemOf("x10 + x9 + y[2] + y[1]")->encoding().labels(),
                 (std::vector<std::string>{"\"x9\"", "\"x10\"", "\"y[1]\"", "\"y[2]\""}));
    }

    /// And a state with a wrong added bit is strictly higher, so no lowest state has one.
    void aRandomObjectiveEqualsItsQubo()
    {
        std::mt19937 random(1);
        int withAddedBits = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const Formula first = randomFormula(random, 5, 3);
            const Formula second = randomFormula(random, 5, 2);
            const double sign = trial % 2 == 0 ? 1 : -1;
            const QString text = declarations(5) + (sign > 0 ? "minimize" : "maximize") + " z: " + first.text + "\n - "
                                 + second.text + u';';
            const auto problem = problemOf(text);
            if (problem->full().size() > 12)
                continue;
            const Domain& model = problem->domain();
            withAddedBits += model.hasConstraints() ? 1 : 0;
            QVERIFY(!model.takesPenalty());
            std::set<Values> reached;
            forEachState(*problem, [&](const State& state, const Values& values) {
                const double right = first.at(values) - second.at(values);
                QVERIFY2(model.costOf(state) == sign * right, qPrintable(text));
                const double energy = problem->full().energy(state);
                QVERIFY2(model.broken(state).empty() ? energy == sign * right : energy > sign * right,
                         qPrintable(text));
                if (energy == sign * right)
                    reached.insert(values);
            });
            QCOMPARE(reached.size(), 4U * 16);
        }
        QVERIFY(withAddedBits > 40);
    }

    void randomConstraintsCostNothingJustWhereTheyHold()
    {
        std::mt19937 random(2);
        int tried = 0;
        for (int trial = 0; trial < 400; ++trial) {
            const Formula left = randomFormula(random, 4, 2);
            const Formula right = randomFormula(random, 4, 1);
            const int relation = trial % 3;
            const QString text = declarations(4) + "s.t. rule: " + left.text
                                 + QStringList{" <= ", " = ", " >= "}[relation] + right.text + u';';
            const auto problem = problemOf(text, {.fix = false, .penalty = 3});
            if (problem->full().size() > 12)
                continue;
            ++tried;
            std::map<Values, double> lowest;
            forEachState(*problem, [&](const State& state, const Values& values) {
                const double gap = left.at(values) - right.at(values);
                QVERIFY2(problem->isFeasible(state) == (gap == 0 || (gap < 0 ? relation == 0 : relation == 2)),
                         qPrintable(text));
                double& least = lowest.try_emplace(values, INFINITY).first->second;
                least = std::min(least, problem->full().energy(state));
            });
            for (const auto& [values, energy] : lowest) {
                const double gap = left.at(values) - right.at(values);
                QVERIFY2((gap == 0 || (gap < 0 ? relation == 0 : relation == 2)) ? energy == 0 : energy > 0,
                         qPrintable(text));
            }
        }
        QVERIFY(tried > 300);
    }

    void thePassagesAddUpToTheQubo()
    {
        const auto problem = problemOf(
            "var x{1..3} binary;\nvar n integer, >= 0, <= 2;\nmaximize z: 2*x[1] + x[2]\n + n^2 - 3*x[1]*x[2]*x[3];\n"
            "s.t. few: x[1] + 2*x[2] + n <= 3;\ns.t. both: x[2]*x[3] + x[1] >= 1;\n",
            {.penalty = 5});
        const int passages = static_cast<int>(as<AmplDomain>(problem->domain()).expansion().passages.size());
        QCOMPARE(passages, 7);
        std::vector<Qubo> terms(passages);
        for (int passage = 0; passage < passages; ++passage)
            terms[passage] = termsOfPassage(*problem, passage);
        forEachState(*problem, [&](const State& state, const Values& values) {
            const std::vector<PassageShare> shares = sharesOfPassages(*problem, state);
            double sum = 0;
            for (int passage = 0; passage < passages; ++passage) {
                QCOMPARE(shares[passage].energy, terms[passage].energy(state));
                sum += shares[passage].energy;
            }
            QCOMPARE(sum, problem->full().energy(state));
            QCOMPARE(shares[5].brokenRows, values[0] + 2 * values[1] + values[3] > 3 ? 1 : 0);
        });
        QCOMPARE(bitsOfPassage(*problem, 1), (std::vector{3, 4}));
        QCOMPARE(bitsOfPassage(*problem, 2), (std::vector{0, 1}));
        QCOMPARE(passagesWith(*problem, 3, 4), (std::vector{3, 5}));
        QCOMPARE(passagesWith(*problem, 2, {}), (std::vector{0, 4, 6}));
    }

    void aMistakeHasItsPlaceAndItsCause_data()
    {
        using namespace mathprog::say;
        QTest::addColumn<QString>("marked"); // with the place between « and »
        QTest::addColumn<QString>("cause");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"2«x1» + x2", expectedOperator},
            {"(x1 + x2)«(»x1 - 1)", expectedOperator},
            {"x1 + x2\n«x3»", expectedOperator},
            {"(x1 + «x2»", expectedAtEnd},
            {"x1 «+»", expectedOperand},
            {"x₁«x₂» + x₃", expectedOperator},
            {"(x + y)«²»³", expectedPower},
            {"set E dimen 2; var x binary; minimize z: sum{(i,«i») in E} x;", nameTaken},
            {"var x binary; printf «'a'»\nc: x = 1;", expectedSemicolon},
            {"param p := 3 «:=» 4;", givenTwice},
            {"param p; data; param p default 1; param p default «2»;", givenTwice},
            {"«(prod{i in 1..30} y[i]) * (sum{i in 1..2000} x[i]) * (sum{i in 1..2000} z[i])»", tooManyTerms},
            {"«w»(x1 - 1)^2", noSuchFunction},
            {"var x binary; minimize «diff»: x;", reservedWord},
            {"(«sum»(x[i] for i in range(3)) - 1)**2", writeSum},
            {"sum{i in «range»(6)} x[i]", writeRange},
            {"«[»x1 + x2 - 1]^2", writeBrackets},
            {"x[1]«[»2]", writeSubscripts},
            {"param skill := «[»3, 5];", writeList},
            {"param skill{1..2} := «{»3, 5};", writeList},
            {"«for» i in range(3): x[i] == 1", writeRuleForEach},
            {"«a» = 3\n(a*x1 + 5*x2 - 4)^2", writeParameter},
            {"x1 - 2*«x1x2» + x2", maybeProduct},
            {"x1 + «X1»", maybeSameBit},
            {"param skill := 2; var x binary; minimize z: «skil» * x;", maybeMisspelt},
            {"var x binary; «maximze» z: x;", maybeMisspelt},
            {"x1 «∑» x2", strayCharacter},
            {"x^«0.5»", expectedPower},
            {"1/«x»", expectedConstant},
            {"abs(«x - y»)", expectedConstant},
            {"x + y; «x*y»", secondFormula},
            {"x + y «<» 1", expectedRelation},
            {"var x «binary»\nvar y binary;", expectedSemicolon},
            {"var x «binery»;", expected},
            {"var x binary; minimize z: «y»;", notDeclared},
            {"var x binary; minimize cost «3»*x;", expected},
            {"var x binary; var «x» binary;", nameTaken},
            {"var x{1..3} binary; minimize z: «x[4]»;", outOfRange},
            {"var x{1..3} binary; minimize z: «x[1,2]»;", wrongSubscripts},
            {"var x{1..3} binary; minimize z: sum{i in «3»} x[i];", expectedSet},
            {"var x{1..3} binary; minimize z: sum{i in 1..3} x[i] + x[«i»];", notDeclared},
            {"var «x» >= 0; minimize z: x;", continuous},
            {"var «n» integer; minimize z: n^2;", unbounded},
            {"var «n» integer, >= 3, <= 2;", emptyBounds},
            {"var x binary; var y binary; s.t. r: y <= x «<=» 1;", expectedRange},
            {"param p; var x binary; minimize z: «p»*x;", noData},
            {"param p > 0; var x binary; minimize z: p*x; data; param p := «-1»;", againstDeclaration},
            {"param p{1..2}; var x binary; minimize z: p[1]*x; data; param p := 1 5 3 «6»;", outOfRange},
            {"param p{1..2}; data; param p := 1 5 1 «6»;", givenTwice},
            {"param p{1..2}; data; param p := 1 5 «2»;", expectedMore},
            {"param p; data; param p := «1O»;", expectedNumber},
            {"param p; data; param p := «10»", expectedSemicolon},
            {"param p{1..2}; param q; data; param p := 1 5 2 «6»\nparam q := 1;", expectedSemicolon},
            {"param p := 1; data; param «p» := 2;", takesNoData},
            {"var x binary; data; «minimize» z: x;", expectedData},
            {"param n := 3; check «n mod 2 = 0»;", checkFails},
            {"var x binary; minimize z: x + «1/0»;", noResult},
            {"«table» t IN \"CSV\" \"a.csv\": s <- [k];", refusedTable},
            {"param p := «Uniform01»();", refusedFunction},
            {"var x binary; s.t. r: x = 1; «# soft: s 2»", noSuchRow},
            {"var x{1..2} binary; «# map: x east north»", expectedComment},
            {"var x binary; «/*» open", openComment},
            {"set S := «1..1e12»; var x{S} binary;", tooManyMembers},
            {"var x binary; minimize z: sum«{i in 1..1e5, j in 1..1e5}» x;", tooManySteps},
            {"var «x»{1..400, 1..400} binary;", tooManyBits},
            {"var x{1..5000} binary; minimize z: «(sum{i in 1..5000} x[i])^2»;", tooManyTerms},
            {"var x{1..40} binary; minimize z: «prod{i in 1..40} x[i]»;", tooManyFactors},
            {"var x binary; minimize z: «1e16*x»;", tooLarge},
            {"param p := «p»; var x binary; minimize z: p*x;", tooDeep}};
        for (const auto& [text, cause] : cases)
            QTest::newRow(text) << QString::fromUtf8(text) << QString::fromUtf8(cause);
    }

    void aMistakeHasItsPlaceAndItsCause()
    {
        QFETCH(QString, marked);
        QFETCH(QString, cause);
        std::string text = QString(marked).remove(u'«').remove(u'»').toStdString();
        const std::optional<mathprog::Remark> mistake = mistakeIn(text);
        QVERIFY(mistake);
        QCOMPARE(QString::fromUtf8(mistake->text), cause);
        QCOMPARE(QString::fromStdString(text.insert(mistake->span.end, "»").insert(mistake->span.begin, "«")), marked);
    }

    void unusualModelsHaveTheirOptima_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<double>("optimum");
        const auto row = [](const char* text, double optimum) { QTest::newRow(text) << text << optimum; };
        row("var x integer >= 0; var y binary; minimize z: -x^3*y + 0.5*x; c: x <= 1;", -0.5);
        row("maximize 50*x + 50*y; c: x*y = 0; # soft: c 40", 60);
        row("maximize x + y + 0.7*z; c: 3*x*y*z + x*z <= 0; # soft: c 0.15", 2);
        row("var x integer, >= 1, <= 1; var z binary; maximize o: z; c: 0.1*x + 0.2*x <= 0.3;", 1);
        row("param room := 0.3 - (0.1 + 0.2); maximize x + y; x <= room;", 1);
        row("maximize y; 1000000.1 + 0.1*y <= 1000000.2;", 1);
        row("maximize y; 1000000.1 + 0.1001*y <= 1000000.2;", 0);
        row("param u default Infinity; var x integer >= 0, <= min(u, u); maximize z: x; c: x <= 3;", 3);
        row("maximize x + y; option: x + y <= 1; # soft: it may be bent\n# map: x is 1 if it is open", 1);
    }

    void unusualModelsHaveTheirOptima()
    {
        QFETCH(QString, text);
        QFETCH(double, optimum);
        const auto problem = problemOf(text, {.penalty = 1000});
        double best = INFINITY;
        double lowest = INFINITY;
        forEachState(*problem, [&](const State& state, const Values&) {
            best = std::min(best, problem->domain().costOf(state).value_or(INFINITY));
            lowest = std::min(lowest, problem->full().energy(state));
        });
        QCOMPARE(problem->inOwnSense(best), optimum);
        QVERIFY(std::abs(lowest - best) < 1e-6);
    }

    void depthIsLimitedAndLengthIsNot()
    {
        QCOMPARE(mistakeIn(std::string(100'000, '(') + "x").value().text, mathprog::say::tooDeep);
        QCOMPARE(mistakeIn(std::string(100'000, '-') + "x").value().text, mathprog::say::tooDeep);
        QCOMPARE(mistakeIn(QString("2*").repeated(100'000).toStdString() + "x").value().text, mathprog::say::tooDeep);
        QCOMPARE(problemOf(QString("x + ").repeated(100'000) + "x")->full().linear(0), 100'001);
    }

    void aTranslationCanBeStopped()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Stopped, std::ignore = AmplDomain::translate("x + y", source.get_token()));
    }

    void whatIsPassedOverIsNoted()
    {
        const auto model =
            AmplDomain::translate("var x binary; minimize a: x; maximize b: 5*x; solve; param r := x; "
                                  "for {i in 1..2} {printf \"};\";} s.t. late: x = 1; end; s.t. lost: x = 0;");
        QCOMPARE(model->statement.constraints.size(), 1U);
        QCOMPARE(model->makeObjective()->linear(0), 1);
        const std::vector<mathprog::Remark>& notes = model->expansion().notes;
        QCOMPARE(notes.size(), 3U);
        QCOMPARE(notes[0].arguments.at(0), "for, param, solve");
        QCOMPARE(notes[1].text, mathprog::say::afterEnd);
        QCOMPARE(notes[2].arguments.at(0), "b");
    }

    void aParameterIsSetWhereItsValueStands()
    {
        using mathprog::withParameter;
        QCOMPARE(withParameter("param w >= 0 default -(2), <= 9;", "w", "3"), "param w >= 0 default 3, <= 9;");
        QCOMPARE(withParameter("param w default 1; data; param w := 2;", "w", "3"),
                 "param w default 1; data; param w := 3;");
        QCOMPARE(withParameter("param w default(2)integer;", "w", "3"), "param w default 3 integer;");
        QCOMPARE(withParameter("param w；", "w", "3"), "param w default 3；");
        QCOMPARE(withParameter("param s symbolic := 'a';", "s", "it's"), "param s symbolic := 'it''s';");
        const auto model = AmplDomain::translate(
            "param n integer, > 0, < 5, := 2; param twice := 2*n; param w default 7; param unused := 1;"
            "var x{1..twice} binary; minimize z: w*x[1];");
        QCOMPARE(model->dials().size(), 2U);
        QCOMPARE(std::pair(model->dials()[0].least, model->dials()[0].most), std::pair(1.0, 4.0));
        QCOMPARE(model->withDial("n", 4, {})->statement.variables, 8);
    }

    void aConstraintsNameIsItsFamilyAndMayBeSoft()
    {
        const auto model =
            AmplDomain::translate("param p := 4; var x{1..2} binary; c1{i in 1..2}: x[i] = 1; c2: x[1] + x[2] <= 1;\n"
                                  "# soft: c1 2\n# soft: c1[2] p\n");
        QCOMPARE(model->statement.families, (std::vector<std::string>{"c1", "c2"}));
        QCOMPARE(model->costOf(State{1, 0}), 4);
        QCOMPARE(model->costOf(State{0, 1}), 2);
        QVERIFY(!model->costOf(State{1, 1}));
    }
};

const bool mathProgIsEntered = enterSuite<MathProgTest>("mathprog");

#include "tst_mathprog.moc"
