#include "io/reading/schedule_file.h"
#include "reading.h"
#include "support/suite.h"

using namespace annealscope;

class ScheduleFilesTest : public QObject {
    Q_OBJECT

    static Schedule readScheduleText(QStringView text, QStringList* notes = nullptr)
    {
        return readSchedule(text.toUtf8(), notes);
    }

private slots:
    void readsWhatItWrites()
    {
        const std::vector betas{0.1, 1.0 / 3, 2e-9, 4.0, 5.0, 0.0};
        QCOMPARE(readScheduleText(QString::fromUtf8(scheduleFileText(betas))).listed.values(), betas);
    }

    void readsListsAndTables_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* text, const char* note = "") {
            QTest::newRow(text) << QString(text) << QString(note);
        };
        row("beta\r\n0.5\r\n2\r\n");
        row("[0.5, 2]");
        row("betas = np.array([0.5, 2.])");
        row("[np.float64(0.5), np.float64(2.0)]");
        row("# mine\n0.5 2.0");
        row("０．５\n２");
        row(",beta\n0,0.5\n1,2\n");
        row("Run 3\n0.5\n2", "Line 1 is not part");
        row("Run 3 of 4\nbeta\n0.5\n2", "Line 1 is not part");
        row("0.5\n2\nend", "Line 3 is not part");
        row("sweep,beta\n10,0.5\n20,2", "columns were passed over: sweep.");
        row("# beta energy\n0.5 7\n2 -3", "columns were passed over: energy.");
        row("beta,remark\n0.5,hot\n2,", "columns were passed over: remark.");
        row("T;β\n2;0,5\n0,5;2", "columns were passed over: T.");
        row("1 0.5\n2 2", "number the rows");
        row(",0\n0,0.5\n1,2", "number the rows");
    }

    void readsListsAndTables()
    {
        QFETCH(QString, text);
        QFETCH(QString, note);
        QStringList notes;
        QCOMPARE(errorOf([&] { QCOMPARE(readScheduleText(text, &notes).listed.values(), (std::vector{0.5, 2.0})); }),
                 "");
        COMPARE_CONTAINS(notes.join(u' '), note);
        QCOMPARE(notes.isEmpty(), note.isEmpty());
    }

    void readsLongLines()
    {
        QCOMPARE(readScheduleText(u"[1 2 3 4 5\n 6 7]").listed.size(), 7U);
        const QString betas = QString("0.12345678901234, ").repeated(70'000);
        for (const QString& text : {betas, QString("[" + betas + "]")})
            QCOMPARE(readScheduleText(text).listed.values(), std::vector(70'000, 0.12345678901234));
    }

    void refusesWithPlaceAndCause()
    {
        const auto refusal = [](QStringView text) { return errorOf([&] { std::ignore = readScheduleText(text); }); };
        COMPARE_CONTAINS(refusal(u""), "no betas");
        COMPARE_CONTAINS(refusal(u"1\n-2"), "Line 2, column 1: Each beta must be from 0");
        COMPARE_CONTAINS(refusal(u"1\ninf"), "not a finite number");
        COMPARE_CONTAINS(refusal(u"1\n#N/A\n2"), "not a finite number");
        COMPARE_CONTAINS(refusal(u"beta\nn/a\n2"), "Line 2, column 1: \"n/a\"");
        COMPARE_CONTAINS(refusal(u"beta\nabout 1\n2"), "Line 2, column 1: \"about\"");
        COMPARE_CONTAINS(refusal(u"0,5\n1,5"), "Line 2: Expected one beta a line");
        COMPARE_CONTAINS(refusal(u"1\n1,5"), "Line 2: Expected one beta a line");
        COMPARE_CONTAINS(refusal(u"a,b,c,d,e\n1,2,3,4,5\n6,7,8,9,10"), "Line 3: Expected one beta a line");
        COMPARE_CONTAINS(refusal(u"temperature\n10\n1"), "Line 1: These are temperatures");
    }
};

const bool scheduleFilesIsEntered = enterSuite<ScheduleFilesTest>("schedule_files");

#include "tst_schedule_files.moc"
