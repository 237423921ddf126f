#include "io/sheets/quantities.h"
#include "io/sheets/sheet_reader.h"
#include "reading.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace annealscope {

class SheetsTest : public QObject {
    Q_OBJECT

    static QString lab(const QString& task)
    {
        return "<lab>\n<title><en>T</en></title>\n<task>\n" + task + "\n</task>\n</lab>";
    }

    static QString needing(const QString& condition)
    {
        return lab("<action><en>Do.</en></action><done>" + condition.toHtmlEscaped() + "</done>");
    }

    static QString mistakeIn(const QString& text)
    {
        return errorOf([&] { std::ignore = readSheet(text); });
    }

private slots:
    void theBuiltInSheetsHaveAllTheirWordsInBothLanguages()
    {
        for (const QLatin1String path :
             {builtInLesson, builtInLab, formulationLab, QLatin1String(":/teaching/formulation.lesson")}) {
            for (const Step& step : readSheetFile(path).steps) {
                std::vector<Words> all{step.title, step.introduction};
                for (const Task& task : step.tasks) {
                    all.insert(all.end(), {task.title, task.question, task.action, task.explanation});
                    for (const Hint& hint : task.hints)
                        all.push_back(hint.text);
                    for (const Option& choice : task.choices)
                        all.push_back(choice.reason);
                }
                for (const Words& words : all)
                    QVERIFY2(words.english.isEmpty() == words.japanese.isEmpty(), qPrintable(words.english));
            }
        }
    }

    void aConditionHoldsAsArithmeticSays()
    {
        const Measure measureOf = [](const Term& term) { return term.name == u"reads" ? Value(5.0) : Value(); };
        for (const auto& [text, isTrue] : {std::pair{"reads = 5", true},
                                           {"reads<5", false},
                                           {"reads <= 5", true},
                                           {"reads ≥ 6", false},
                                           {"4 < reads and reads != 6", true},
                                           {"reads ≠ 5", false},
                                           {"reads", true},
                                           {"reads > 4 and reads > 5", false},
                                           {"successes != 1", false},
                                           {"successes = successes", false}})
            QVERIFY2(holds(readSheet(needing(text)).steps[0].tasks[0].done, measureOf) == isTrue, text);
    }

    void aMistakeIsNamedWithItsLine()
    {
        for (const auto& [text, cause] : {std::pair{needing("reeds = 5"), "“reeds”"},
                                          {needing("reads = five!"), "neither a number"},
                                          {needing("weight(box) = 1"), "block"},
                                          {needing("reads(2)"), "nothing in brackets"},
                                          {needing("sweep = 1"), "“sweep”"},
                                          {lab("<actoin/>"), "“actoin”"},
                                          {lab("<action>Do.</action>"), "inside <en>"},
                                          {lab("<action><en><img src='a'/></en></action>"), "“img”"},
                                          {lab("<action><en>a < b</en></action>"), ""},
                                          {lab("<done>reads</done><done>reads</done>"), "second"}}) {
            COMPARE_CONTAINS(mistakeIn(text), "ine 4:");
            COMPARE_CONTAINS(mistakeIn(text), cause);
        }
        COMPARE_CONTAINS(mistakeIn(lab("<action><en>Do.</en></action>")), "needs a <done>");
        COMPARE_CONTAINS(mistakeIn("<lab version='3'/>"), "versions 1 and 2");
        COMPARE_CONTAINS(mistakeIn("<!DOCTYPE lab [<!ENTITY a 'b'>]><lab/>"), "DOCTYPE");
        COMPARE_CONTAINS(mistakeIn(QString(Sheet::mostBytes + 1, u' ')), "limit");
    }

    void whatWouldTakeMinutesToShowIsRefused()
    {
        const auto saying = [](const QString& text) {
            return lab("<action><en>" + text + "</en></action><done>reads</done>");
        };
        const auto nested = [&](int depth) {
            return saying(QStringLiteral("<b>").repeated(depth) + u'a' + QStringLiteral("</b>").repeated(depth));
        };
        const QString setUp = "<setup>" + QStringLiteral("run;").repeated(2000) + "</setup>";
        const QString rest = "<action><en>Do.</en></action><done>reads</done>";
        QCOMPARE(mistakeIn(nested(10)), "");
        QCOMPARE(mistakeIn(saying(QString(10'000, u'a'))), "");
        for (const QString& text :
             {nested(11), nested(100'000), saying(QStringLiteral("<p>a</p>").repeated(100'000)),
              saying(QString(500'000, u'a')), needing(QStringLiteral("reads and ").repeated(50'000)),
              lab(rest + QStringLiteral("<hint if='reads'/>").repeated(20'000)),
              lab(rest + "<hint if='" + QStringLiteral("reads and ").repeated(50'000) + "reads'/>"),
              lab(QStringList(3, setUp + rest).join("</task><task>"))}) {
            COMPARE_CONTAINS(mistakeIn(text), "ine ");
            COMPARE_CONTAINS(mistakeIn(text), "limit");
        }
    }

    void aSheetIsReadHoweverAnEditorSavesIt()
    {
        const QTemporaryDir folder;
        const QString text = readSheetFile(builtInLab).source;
        const QString windowsText = QChar::ByteOrderMark + QString(text).replace("\n", "\r\n");
        for (const QByteArray& bytes :
             {windowsText.toUtf8(), QByteArray(QStringEncoder(QStringEncoder::Utf16LE)(windowsText))}) {
            QFile file(folder.filePath("a.lab"));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 && file.flush());
            QCOMPARE(readSheetFile(file.fileName()).source, text);
        }
    }

    void wordsInAnotherEncodingAreRefusedWithTheirLine()
    {
        const QTemporaryDir folder;
        const QByteArray shiftJis = "\x89\xdb\x91\xe8";
        const auto sheetWith = [](const QByteArray& comment, const QByteArray& title) -> QByteArray {
            return "<lab><!--" + comment + "-->\n<title><en>T</en><ja>\n" + title
                   + "\n</ja></title><task><action><en>Do it.</en></action><done>clashes = 0</done></task></lab>";
        };
        const auto refusalOfFile = [&](const QByteArray& bytes) {
            QFile file(folder.filePath("a.lab"));
            const bool isWritten = file.open(QIODevice::WriteOnly) && file.write(bytes) > 0 && file.flush();
            return isWritten ? errorOf([&] { std::ignore = readSheetFile(file.fileName()); }) : file.errorString();
        };
        QVERIFY(refusalOfFile(sheetWith("", shiftJis)).contains("Line 3: The text is not in UTF-8"));
        QCOMPARE(refusalOfFile(sheetWith(shiftJis, "課題")), "");
        QCOMPARE(errorOf([&] { std::ignore = readSheet(QString::fromUtf8(sheetWith("", shiftJis))); }), "");
    }

    void aDamagedSheetIsReadOrRefusedWithALine()
    {
        std::mt19937 random(3);
        const QString text = readSheetFile(builtInLab).source;
        int refused = 0;
        for (int round = 0; round < 300; ++round) {
            const QString mistake = mistakeIn(damaged(text, random));
            refused += mistake.isEmpty() ? 0 : 1;
            QVERIFY2(mistake.isEmpty() || mistake.contains("ine "), qPrintable(mistake));
        }
        QVERIFY(refused > 100);
    }
};

const bool sheetsIsEntered = enterSuite<SheetsTest>("sheets");

} // namespace annealscope

#include "tst_sheets.moc"
