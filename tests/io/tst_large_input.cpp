#include "io/disk/output.h"
#include "io/qubo/model_draft.h"
#include "io/text/limits.h"
#include "reading.h"
#include "support/suite.h"

#include <QTemporaryDir>

#include <algorithm>

using namespace annealscope;

class LargeInputTest : public QObject {
    Q_OBJECT

private slots:
    void givesUpEarly_data()
    {
        QTest::addColumn<QString>("start");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const char* start, const QString& unit, const char* message) {
            QTest::newRow(name) << QString(start) << unit << QString(message);
        };
        row("commas", "", ",", "Line 1: This line is longer than the limit of 1 MB");
        row("one letter", "", "a", "Line 1: This line is longer");
        row("brackets", "", "[", "Line 1: This line is longer");
        row("one row", "", "-1.2345678 ", "Line 1: This line is longer");
        row("words", "", "no\n", "too long with no data");
        row("words after a term", "0 1 2\n", "no\n", "too long with no data");
        row("wide rows", "", QString("-1 ").repeated(20'000) + '\n', "too short for as many rows");
        row("a long comment", "", "1,#", "Line 1: This line is longer");
        row("open XML", "<game data='", "1", "too long with no data");
        row("open JSON", "{\"a\": [", "0,", "cut short");
        row("open tuples", "{(0, 1): 2, ", "( ", "nested too deeply");
    }

    void givesUpEarly()
    {
        QFETCH(QString, start);
        QFETCH(QString, unit);
        QFETCH(QString, message);
        double reached = 0;
        const QString text = start + unit.repeated(4 * maxLineBytes / unit.size());
        COMPARE_CONTAINS(refusalOf(text, {.progress = [&](double share) { reached = share; }}), message);
        QVERIFY(reached < 0.5);
    }

    void readsModelsOnOneLongLine()
    {
        const QString name(600, u'v');
        QString dict = "{";
        for (int term = 0; term < 2000; ++term)
            dict += QString("('%1 %1', %2): 1, ").arg(name.left(300)).arg(term);
        QCOMPARE(labelledOf(modelOf(dict + '}')).model.size(), 2001);

        const QString row = '[' + ("-1," + QString(400, u' ')).repeated(60) + "], ";
        QCOMPARE(labelledOf(modelOf('[' + row.repeated(60) + ']')).model.quadratic(0, 59), -2);
    }

    void keepsTheLimitOfTermsExactly()
    {
        const ReadOptions options;
        ModelDraft draft(options, Remarks::Scope::All);
        for (int term = 0; term < maxTerms; ++term) {
            draft.add({0, term % 2, 1});
            draft.model.terms.pop_back();
        }
        draft.add({2, 2, 0});
        COMPARE_CONTAINS(errorOf([&] { draft.add({2, 2, 1}); }), "more than the limit of 10000000 terms");
    }

    void reportsProgressAndStopsOnTheWay()
    {
        for (const QString& text : {QString("0 1 2\n").repeated(5000), QString("1..4..1..3..4..3\n").repeated(5000),
                                    QString("{" + QString("(0, 1): 2,\n").repeated(5000) + "}")}) {
            std::stop_source source;
            std::vector<double> shares;
            const auto progress = [&](double share) {
                shares.push_back(share);
                if (share > 0.5)
                    source.request_stop();
            };
            COMPARE_CONTAINS(refusalOf(text, {.stop = source.get_token(), .progress = progress}), "stopped");
            QVERIFY(std::ranges::is_sorted(shares));
            QVERIFY(shares.size() > 10 && shares.size() < 100 && shares.back() < 0.6);
        }
    }

    void advisesOnBinaryFiles()
    {
        const QTemporaryDir folder;
        const auto refusal = [path = folder.filePath("model")](const QByteArray& bytes) {
            saveFile(path, bytes);
            return errorOf([&] { std::ignore = readFile(path); });
        };
        COMPARE_CONTAINS(refusal(QByteArray("DIMODBQM\2") + '\0'), "to_serializable()");
        COMPARE_CONTAINS(refusal(QByteArray("\x93NUMPY\1") + '\0'), "np.savetxt()");
        COMPARE_CONTAINS(refusal(QByteArray(2 * maxLineBytes, '\x80')), "not a text file");
    }
};

const bool largeInputIsEntered = enterSuite<LargeInputTest>("large_input");

#include "tst_large_input.moc"
