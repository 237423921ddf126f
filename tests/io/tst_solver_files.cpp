#include "annealscope/kinds/clauses/clause_domain.h"
#include "annealscope/kinds/placement/placement_domain.h"
#include "annealscope/kinds/program/program_domain.h"
#include "reading.h"
#include "support/suite.h"

#include <QRegularExpression>

using namespace annealscope;

/// MPS, DIMACS CNF and QAPLIB.
class SolverFilesTest : public QObject {
    Q_OBJECT

    const QString m_mps = "* A workshop\n"
                          "NAME          SHOP\n"
                          "ROWS\n"
                          " N  gain\n"
                          " L  wood\n"
                          " G  order\n"
                          " E  sets\n"
                          "COLUMNS\n"
                          "    MARKER    'MARKER'                 'INTORG'\n"
                          "    desk      gain                -7   wood                 3\n"
                          "    desk      sets                 2\n"
                          "    stool     gain              -2.5   wood                 1\n"
                          "    stool     order                1   sets                -1\n"
                          "    rush      gain                 4   order                1\n"
                          "    MARKER    'MARKER'                 'INTEND'\n"
                          "RHS\n"
                          "    RHS       wood                20   order                3\n"
                          "    RHS       gain               -10\n"
                          "RANGES\n"
                          "    RNG       sets                -2\n"
                          "BOUNDS\n"
                          " UP BND       desk                 5\n"
                          " LO BND       stool                1\n"
                          " UP BND       stool                9\n"
                          " BV BND       rush\n"
                          "ENDATA\n";
    const IntegerProgram m_shop{Sense::Minimize,
                                {{"desk", 0, 5}, {"stool", 1, 9}, {"rush", 0, 1}},
                                10,
                                {{0, -7}, {1, -2.5}, {2, 4}},
                                {},
                                {{"wood", {{0, 3}, {1, 1}}, -INFINITY, 20},
                                 {"order", {{1, 1}, {2, 1}}, 3, INFINITY},
                                 {"sets", {{0, 2}, {1, -1}}, -2, 0}}};
    const QString m_cnf = "c three clauses\np cnf 4 3\n1 -2 3 0\n-1 4 0\n2 0\n";
    const QString m_qaplib = "3\n\n0 5 2\n5 0 3\n2 3 0\n\n0 8 15\n8 0 13\n15 13 0\n";

    static IntegerProgram programOf(const QString& text, const ReadOptions& options = {})
    {
        const SharedDomain domain = modelOf(text, options);
        return as<ProgramDomain>(*domain).program();
    }

    static QString with(QString text, const char* part, const char* other) { return text.replace(part, other); }

private slots:
    void mpsIsReadFixedOrFree()
    {
        QVERIFY(programOf(m_mps) == m_shop);
        const QString free = QString(m_mps).replace(QRegularExpression(" +"), " ");
        for (const QString& text :
             {free, with(free, " ", "\t"), with(free, "\n", "\r\n"), with(free, "\n ", "\n"),
              with(with(free, " RHS ", " "), " BND ", " "), with(free, "BV BND rush", "BV BND rush 1")})
            QVERIFY2(programOf(text) == m_shop, qPrintable(text));

        IntegerProgram spaced = m_shop;
        spaced.variables[0].name = "de k";
        spaced.rows[0].name = "w od";
        QVERIFY(programOf(with(with(m_mps, "desk", "de k"), "wood", "w od")) == spaced);
        QVERIFY(modelOf(shown(m_mps)) == modelOf(m_mps));
    }

    void mpsHasItsConventions()
    {
        for (const char* sense : {"OBJSENSE\n    MAX\nROWS", "OBJSENSE MAXIMIZE\nROWS", "*SENSE:Maximize\nROWS"})
            QCOMPARE(programOf(with(m_mps, "ROWS", sense)).sense, Sense::Maximize);
        QCOMPARE(programOf(m_mps, {.maximize = true}).sense, Sense::Maximize);
        QCOMPARE(programOf(with(m_mps, "* A workshop", "* soft: wood 2")).rows[0].softWeight, 2);
        QCOMPARE(programOf(with(m_mps, "sets                -2", "sets 2")).rows[2].most, 2);
        QCOMPARE(programOf(with(m_mps, "sets                -2", "wood -2")).rows[0].least, 18);

        const QString unbounded = with(m_mps, " UP BND       desk                 5\n", "");
        QCOMPARE(programOf(unbounded).variables[0].most, 1);
        COMPARE_CONTAINS(readText(unbounded).notes.join(u' '), "taken as 0 or 1");
        QCOMPARE(programOf(with(m_mps, "UP BND       desk                 5", "LO BND desk 0")).variables[0].most, 4);

        // Both sections stand for desk^2 + 3 desk stool.
        for (const char* products : {"QUADOBJ\n desk desk 2\n desk stool 3\nENDATA",
                                     "QMATRIX\n desk desk 2\n desk stool 3\n stool desk 3\nENDATA"})
            QCOMPARE(modelOf(with(m_mps, "ENDATA", products))->worth({2, 4, 0}), 10 - 14 - 10 + 4 + 24);
    }

    void aFaultyMpsIsRefusedWithItsPlace()
    {
        COMPARE_CONTAINS(refusalOf(with(m_mps, "ENDATA\n", "")), "cut short");
        COMPARE_CONTAINS(refusalOf(with(m_mps, "desk      sets", "desk      seds")),
                         "Line 11: There is no row \"seds\"");
        COMPARE_CONTAINS(refusalOf(with(m_mps, "desk      sets", "desk      wood")),
                         "Line 11: The row \"wood\" has this value twice");
        COMPARE_CONTAINS(refusalOf(with(m_mps, "-2.5", "-2,x")), "Line 12");
        COMPARE_CONTAINS(refusalOf(with(m_mps, "BV BND", "SC BND")), "Line 25");
        COMPARE_CONTAINS(refusalOf(with(m_mps, "ENDATA", "SOS\n S1 SOS one\nENDATA")), "SOS, which is not supported");
        COMPARE_CONTAINS(refusalOf(with(m_mps, "'INTORG'", "'INTEND'")), "\"desk\" is continuous");
    }

    void cnfIsReadAsPeopleHaveIt()
    {
        const Clauses formula{4, {{1, -2, 3}, {-1, 4}, {2}}};
        for (const QString& text :
             {m_cnf, m_cnf + "%\n0\n\n", with(m_cnf, "0\n-1", "0 -1"), with(m_cnf, "-2 3", "-2\nc a remark\n 3"),
              with(m_cnf, " ", "\t"), with(m_cnf, "\n", "\r\n"), shown(m_cnf),
              QString("c a long preamble\n").repeated(600) + m_cnf})
            QVERIFY2(modelOf(text) == makeDomain<ClauseDomain>(formula), qPrintable(text));
        QVERIFY(reopened(modelOf(m_cnf)) == modelOf(m_cnf));
        COMPARE_CONTAINS(refusalOf(with(m_cnf, "-1 4", "-1 5")), "Line 4: \"5\" is not a whole number from -4 to 4");
        COMPARE_CONTAINS(refusalOf(with(m_cnf, "2 0\n", "2")), "does not end with 0");
        COMPARE_CONTAINS(refusalOf(with(m_cnf, "\n2 0", "")), "promises 3 clauses, but the file has 2");
        COMPARE_CONTAINS(refusalOf(m_cnf + "1 0\n"), "Line 6");
        COMPARE_CONTAINS(refusalOf("p cnf 900000000 1\n1 0\n"), "limit");
    }

    void qaplibIsAskedAboutAndThenRead()
    {
        QCOMPARE(choicesFor(m_qaplib), "qaplib");
        const SharedDomain domain = modelOf(m_qaplib, readingAs("qaplib"));
        QCOMPARE(domain->worth({2, 3, 1}), 2 * (5 * 13 + 2 * 8 + 3 * 15));
        QCOMPARE(domain->makeObjective()->energy(domain->encode({2, 3, 1})), domain->worth({2, 3, 1}));
        QVERIFY(!domain->accepts({2, 2, 1}));
        for (const QString& text : {shown(domain), with(m_qaplib, "3\n\n0 5", "3 252\n0 5"), m_qaplib.simplified(),
                                    with(m_qaplib, "5 0 3", "5\n0 3")})
            QVERIFY2(modelOf(text, readingAs("qaplib")) == domain, qPrintable(text));
        QVERIFY(reopened(domain) == domain);
        COMPARE_CONTAINS(refusalOf(m_qaplib.chopped(2), readingAs("qaplib")), "only 17 numbers");
        COMPARE_CONTAINS(refusalOf(m_qaplib + "1\n", readingAs("qaplib")), "Line 10");
        COMPARE_CONTAINS(refusalOf("500\n1 2 3\n", readingAs("qaplib")), "limit is 64");
    }

    void damagedFilesAreReadOrRefused()
    {
        std::mt19937 random(1);
        int read = 0;
        for (const auto& [text, format] : {std::pair(m_mps, "mps"), {m_cnf, "cnf"}, {m_qaplib, "qaplib"}}) {
            for (int trial = 0; trial < 400; ++trial) {
                const QString broken = damaged(text, random);
                if (!refusalOf(broken, readingAs(format)).isEmpty())
                    continue;
                const SharedDomain domain = modelOf(broken, readingAs(format));
                QVERIFY2(reopened(domain) == domain, qPrintable(broken));
                ++read;
            }
        }
        QVERIFY(read > 30 && read < 900);
    }

    void softeningARowWidensTheBoundsThatItGave()
    {
        const QString lp = "Maximize\n 5 x\nSubject To\n wood: x <= 3\n time: x <= 8\nGeneral\n x\nEnd\n";
        const SharedDomain hard = modelOf(lp);
        QVERIFY(reopened(hard) == hard && modelOf(shown(hard)) == hard);
        const Editing& editing = kindOf(*hard).editing();
        const SharedDomain soft = editing.softened(*hard, 0, 1);
        QCOMPARE(as<ProgramDomain>(*soft).program().variables[0].most, 8);
        QVERIFY(soft == modelOf(lp, {.softRows = {{"wood", 1}}}));
        QVERIFY(editing.softened(*soft, 0, {}) == hard);
        COMPARE_CONTAINS(errorOf([&] { std::ignore = editing.softened(*soft, 1, 1); }),
                         "nothing would bound the integer \"x\"");
    }

    void aSmallTableOfDistancesIsNotTakenForASudoku()
    {
        COMPARE_CONTAINS(choicesFor("0 1 3 2\n4 0 1 3\n2 2 0 4\n1 4 3 0\n"), "distances");
        QVERIFY(readText("0 2 3 4\n3 0 1 2\n2 1 0 3\n4 3 2 0\n").puzzles());
    }
};

const bool solverFilesIsEntered = enterSuite<SolverFilesTest>("solver_files");

#include "tst_solver_files.moc"
