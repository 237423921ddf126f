#include "annealscope/kinds/ampl/ampl_domain.h"
#include "reading.h"
#include "support/suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

using namespace annealscope;

/// Linear models must come out of our reader as they do out of GLPK's own translator.
class GlpsolTest : public QObject {
    Q_OBJECT

    /// Each coefficient and each finite bound, under a name such as "row x[1]" or "row least".
    using Numbers = std::map<QString, double>;

    static Numbers ours(const QString& text)
    {
        const auto model = AmplDomain::translate(text.toStdString());
        const IntegerProgram& program = model->program();
        const auto nameOf = [&](int variable) { return QString::fromStdString(program.variables[variable].name); };
        Numbers numbers{{"sense", program.sense == Sense::Maximize ? 1 : -1}, {"objective constant", program.constant}};
        for (int variable = 0; variable < std::ssize(program.variables); ++variable) {
            numbers[nameOf(variable) + " least"] = program.variables[variable].least;
            numbers[nameOf(variable) + " most"] = program.variables[variable].most;
        }
        for (const auto& [variable, coefficient] : program.linear)
            numbers["objective " + nameOf(variable)] = coefficient;
        for (const IntegerProgram::Row& row : program.rows) {
            const QString name = QString::fromStdString(row.name);
            // A row may stand either way round, so its first variable by name is made positive.
            const double sign =
                std::ranges::min(row.terms, {}, [&](const Coupling& term) { return nameOf(term.variable); }).coefficient
                        > 0
                    ? 1
                    : -1;
            for (const auto& [variable, coefficient] : row.terms)
                numbers[name + u' ' + nameOf(variable)] = sign * coefficient;
            numbers[name + (sign > 0 ? " least" : " most")] = sign * row.least;
            numbers[name + (sign > 0 ? " most" : " least")] = sign * row.most;
        }
        return withoutNothings(numbers);
    }

    static Numbers withoutNothings(Numbers numbers)
    {
        std::erase_if(numbers,
                      [](const auto& entry) { return std::isinf(entry.second) || std::abs(entry.second) < 1e-12; });
        return numbers;
    }

    /// From GLPK's plain format, which is in its reference manual under glp_read_prob.
    static Numbers theirs(const QString& text)
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("model.mod"));
        if (!file.open(QIODevice::WriteOnly) || file.write(text.toUtf8()) < 0 || !file.flush())
            return {};
        QProcess glpsol;
        glpsol.start("glpsol", {"--check", "--model", file.fileName(), "--wglp", folder.filePath("model.glp")});
        glpsol.waitForFinished();
        const QStringList lines = QString::fromUtf8(contentsOf(folder.filePath("model.glp"))).split(u'\n');
        QMap<QString, QString> names;
        QMap<QString, QPair<double, double>> bounds;
        QMap<QString, QMap<QString, double>> rows;
        Numbers numbers;
        for (const QString& line : lines) {
            QStringList words = line.split(u' ');
            if (words[0] == u"p")
                numbers["sense"] = words[2] == u"max" ? 1 : -1;
            else if (words[0] == u"n")
                names[words[1] + words.value(2)] = line.section(u' ', 3);
            else if (words[0] == u"a")
                rows[u'i' + words[1]][words[2] == u"0" ? "constant" : names[u'j' + words[2]]] = words[3].toDouble();
            if (words[0] == u"j" && words[2] != u"b")
                words.removeAt(2);
            if ((words[0] == u"i" || words[0] == u"j") && words[2] != u"b")
                bounds[words[0] + words[1]] = {words[2] == u"u" || words[2] == u"f" ? -INFINITY : words[3].toDouble(),
                                               words[2] == u"l" || words[2] == u"f" ? INFINITY
                                                                                    : words.back().toDouble()};
        }
        for (auto [key, name] : names.asKeyValueRange()) {
            const auto [least, most] = bounds.value(key, {0, key.startsWith(u'j') ? 1 : 0});
            const double sign = rows.contains(key) && rows[key].first() < 0 ? -1 : 1;
            if (!key.startsWith(u'j') && (!rows.contains(key) || (std::isinf(least) && std::isinf(most))))
                continue; // the objective is there again, as a free row
            numbers[name + (sign > 0 ? " least" : " most")] = sign * least;
            numbers[name + (sign > 0 ? " most" : " least")] = sign * most;
            for (auto [variable, coefficient] : rows[key].asKeyValueRange())
                numbers[name + u' ' + variable] = sign * coefficient;
        }
        for (auto [variable, coefficient] : rows["i0"].asKeyValueRange())
            numbers["objective " + variable] = coefficient;
        return withoutNothings(numbers);
    }

    static QString differences(const QString& text)
    {
        const Numbers own = ours(text);
        const Numbers peer = theirs(text);
        Numbers both = own;
        both.insert(peer.begin(), peer.end());
        QStringList found;
        for (const auto& [name, value] : both) {
            const double right = peer.contains(name) ? peer.at(name) : NAN;
            if (!own.contains(name) || !(std::abs(value - right) <= 1e-12 * std::abs(right)))
                found << QStringLiteral("%1: %2, and glpsol %3")
                             .arg(name)
                             .arg(own.contains(name) ? value : NAN)
                             .arg(right);
        }
        return found.mid(0, 5).join(u'\n');
    }

    /// With no brackets but those that a form needs, so that the levels of the operators are tried.
    static QString randomNumber(std::mt19937& random, int depth)
    {
        const QStringList forms{"%1 + %2",
                                "%1 - %2",
                                "%1 * %2",
                                "-%1",
                                "(%1 less %2)",
                                "%1 mod 4",
                                "%1 div 2",
                                "%1 / 4",
                                "(%1)^2",
                                "abs(%1)",
                                "max(%1, %2)",
                                "(if %1 < %2 or not i in {1, 3} and i > 1 then %1 else %2)",
                                "(sum{k%3 in 1..i} k%3 * %1 + %2)",
                                "card({k%3 in 1..4: k%3 <= %1})"};
        if (depth == 0)
            return random() % 2 == 0 ? QStringLiteral("i") : QString::number(random() % 9);
        QString form = forms[random() % forms.size()];
        form.replace("%3", QString::number(depth));
        for (const char* place : {"%1", "%2"}) {
            const QString part = randomNumber(random, depth - 1);
            form.replace(QLatin1String(place), part.startsWith(u'-') ? u'(' + part + u')' : part);
        }
        return form;
    }

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("glpsol").isEmpty())
            QSKIP("glpsol is not installed.");
    }

    void everyFormOfTheLanguageAgrees()
    {
        for (const char* file :
             {"tests/io/models/data-forms", "tests/io/models/expressions", "resources/models/job-shop",
              "resources/models/killer-sudoku", "resources/models/set-cover", "resources/models/shifts"}) {
            const QString text = QString::fromUtf8(contentsOf(ANNEALSCOPE_SOURCE_DIR "/" + QString(file) + ".mod"));
            QVERIFY(ours(text).size() > 30);
            QCOMPARE(differences(text), "");
        }
    }

    void randomExpressionsAgree()
    {
        std::mt19937 random(3);
        QString text = "var x{1..4} binary; var y binary;\n";
        for (int row = 0; row < 300; ++row)
            text += QStringLiteral("r%1{i in 1..4}: y + (%2) * x[i] <= %3;\n")
                        .arg(QString::number(row), randomNumber(random, 3), randomNumber(random, 2));
        QCOMPARE(differences(text + "minimize z: y;\n"), "");
    }
};

const bool glpsolIsEntered = enterSuite<GlpsolTest>("glpsol");

#include "tst_glpsol.moc"
