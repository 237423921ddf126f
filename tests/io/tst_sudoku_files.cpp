#include "annealscope/kinds/sudoku/sat_check.h"
#include "annealscope/kinds/sudoku/text.h"
#include "io/disk/output.h"
#include "io/kinds/examples.h"
#include "io/kinds/problem_kind.h"
#include "io/text/limits.h"
#include "kinds/sudoku/io/board_list.h"
#include "reading.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace annealscope;

namespace {

/// A way to write a board down.
struct Form {
    QString blank = "0";
    QString between{};
    QString rowStart{}; ///< `@` is the row's number.
    QString rowEnd = "\n";
    QString betweenBlocks{};
    QString betweenBands{};
    QString before{};
    QString after{};
    QString symbols{}; ///< Empty for numbers.
    int padding = 0;

    [[nodiscard]] QString write(const Board& board) const
    {
        const Shape shape = board.shape();
        QString text = before;
        for (int row = 0; row < shape.side(); ++row) {
            text += (row > 0 && row % shape.blockRows == 0 ? betweenBands : "");
            text += QString(rowStart).replace(u'@', QString::number(row + 1));
            for (int column = 0; column < shape.side(); ++column) {
                if (column > 0)
                    text += column % shape.blockColumns == 0 && !betweenBlocks.isEmpty() ? betweenBlocks : between;
                const int digit = board.digit(shape.cellAt(row, column));
                text += digit == 0          ? blank
                        : symbols.isEmpty() ? QString::number(digit).rightJustified(padding, u'0')
                                            : symbols.sliced(digit - 1, 1);
            }
            text += rowEnd;
        }
        return text + after;
    }
};

constexpr const char* digitsThenLetters = "123456789ABCDEFGHIJKLMNOP";

/// Forms that suit every size.
std::vector<std::pair<const char*, Form>> generalForms()
{
    return {
        {"bare", {.symbols = digitsThenLetters}},
        {"dots", {.blank = ".", .symbols = digitsThenLetters}},
        {"dashes", {.blank = "-", .symbols = digitsThenLetters}},
        {"underscores", {.blank = "_", .between = " "}},
        {"stars", {.blank = "*", .between = " ", .rowEnd = " \r"}},
        {"crosses", {.blank = "x", .between = " "}},
        {"minus ones", {.blank = "-1", .between = ", ", .rowStart = "[", .rowEnd = "],\n"}},
        {"padded", {.blank = "00", .between = " ", .padding = 2}},
        {"padded dots", {.blank = "..", .between = " ", .betweenBlocks = " | ", .padding = 2}},
        {"groups", {.blank = ".", .betweenBlocks = " ", .betweenBands = "\n", .symbols = digitsThenLetters}},
        {"groups of zeros", {.betweenBlocks = " ", .symbols = digitsThenLetters}},
        {"double spaced", {.between = " ", .rowEnd = "\n\n"}},
        {"commas", {.between = ",", .rowEnd = "\r\n"}},
        {"commas and spaces", {.between = ", ", .rowEnd = ",\n"}},
        {"empty fields", {.blank = "", .between = ","}},
        {"semicolons", {.blank = "", .between = ";", .before = "sep=;\n"}},
        {"tabs", {.blank = "", .between = "\t", .rowEnd = "\r\n"}},
        {"trailing tabs", {.between = "\t", .rowEnd = "\t\n"}},
        {"quoted", {.blank = "", .between = "\",\"", .rowStart = "\"", .rowEnd = "\"\n"}},
        {"numbered rows", {.blank = ".", .between = " ", .rowStart = "@ | "}},
        {"one line", {.blank = ".", .rowEnd = "", .symbols = digitsThenLetters}},
        {"one line with remarks",
         {.rowEnd = "", .before = "id-17 ", .after = "\tED=11.9/1.2 (top 5)", .symbols = digitsThenLetters}},
        {"one line of commas", {.between = ",", .rowEnd = ",", .after = "\n"}},
        {"frame",
         {.blank = ".",
          .between = " ",
          .rowStart = "| ",
          .rowEnd = " |\n",
          .betweenBlocks = " | ",
          .betweenBands = "+-------+-------+\n",
          .before = ".-------.-------.\n",
          .after = "'-------'-------'\n"}},
        {"box drawing",
         {.blank = " ",
          .between = " │ ",
          .rowStart = "║ ",
          .rowEnd = " ║\n",
          .betweenBlocks = " ║ ",
          .betweenBands = "╠═══╪═══╬═══╣\n",
          .before = "╔═══╤═══╦═══╗\n"}},
        {"bars", {.blank = ".", .betweenBlocks = "!", .betweenBands = "---!---!---\n", .symbols = digitsThenLetters}},
        {"Markdown",
         {.blank = " ",
          .between = " | ",
          .rowStart = "| ",
          .rowEnd = " |\n",
          .before = "| a | b | c | d |\n|---|:-:|---|---|\n"}},
        {"Python", {.between = ", ", .rowStart = "    [", .rowEnd = "],\n", .before = "grid = [\n", .after = "]\n"}},
        {"Python on a line",
         {.blank = "None", .between = ", ", .rowStart = "[", .rowEnd = "], ", .before = "[", .after = "]"}},
        {"Python strings",
         {.blank = "", .between = "', '", .rowStart = "['", .rowEnd = "'],\n", .before = "board = ["}},
        {"NumPy",
         {.between = ". ", .rowStart = " [", .rowEnd = ".]\n", .before = "array([", .after = "], dtype=float64)"}},
        {"savetxt", {.between = ".000000000000000000e+00 ", .rowEnd = ".000000000000000000e+00\n"}},
        {"exponents", {.between = "E+00,", .rowEnd = "E+00\n"}},
        {"pandas floats", {.between = ".0,", .rowEnd = ".0\n"}},
        {"titled",
         {.blank = ".", .between = " ", .before = "Sudoku No. 12\n2026-08-08\n\n", .after = "\nGood luck!\n"}},
        {"fenced", {.between = " ", .before = "```text\n", .after = "```\n"}},
        {"SadMan",
         {.blank = ".",
          .before = "#A Anon\n#B 27/08/2009\n[Puzzle]\n",
          .after = "[State]\n1234\n1234\n1234\n1234\n",
          .symbols = digitsThenLetters}},
    };
}

/// A valid board with about half of its cells emptied.
Board randomPuzzle(Shape shape, std::mt19937& random)
{
    std::vector<int> digits(shape.side());
    std::iota(digits.begin(), digits.end(), 1);
    std::ranges::shuffle(digits, random);
    Board board(shape);
    for (int cell = 0; cell < shape.cellCount(); ++cell) {
        const int row = shape.rowOf(cell);
        const int shift = row % shape.blockRows * shape.blockColumns + row / shape.blockRows;
        if (random() % 2 == 0)
            board.setDigit(cell, digits[(shift + shape.columnOf(cell)) % shape.side()]);
    }
    return board;
}

/// The puzzles on a line each, or else the error.
QString linesOf(const QString& text)
{
    QStringList lines;
    const QString error = errorOf([&] {
        const Input input = readText(text);
        const auto puzzles = input.puzzles();
        for (int index = 0; puzzles && index < puzzles->size(); ++index)
            lines << QString::fromStdString(toLine(fixtures::givensOf(puzzles->at(index))));
    });
    return error.isEmpty() ? lines.join(u'\n') : error;
}

BoardList boardsOf(const Input& input)
{
    return dynamic_cast<const BoardList&>(*std::get<0>(input.content));
}

QString lineOf(const Board& board)
{
    return QString::fromStdString(toLine(board));
}

QString standard(const Form& form = {})
{
    return form.write(fixtures::standard());
}

QString warningOf(const Board& board)
{
    const SharedDomain domain = board;
    return kindOf(*domain).wording().warning(*domain);
}

QString fullWidth(QString text)
{
    for (QChar& character : text) {
        if (character > u' ' && character <= u'~')
            character = QChar(character.unicode() + 0xFEE0);
    }
    return text.replace(u' ', u'　');
}

} // namespace

class SudokuFilesTest : public QObject {
    Q_OBJECT

private slots:
    void anyFormReadsBackEqual_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const auto& [name, form] : generalForms())
            QTest::newRow(name) << index++;
    }

    void anyFormReadsBackEqual()
    {
        QFETCH(int, index);
        const Form form = generalForms()[index].second;
        std::mt19937 random(index);
        for (const Shape shape : knownShapes) {
            for (int round = 0; round < (shape.side() <= 9 ? 150 : 8); ++round) {
                const Board board = randomPuzzle(shape, random);
                const QString text = form.write(board);
                if (form.blank == u"-1" && shape.side() < 9)
                    continue; // So few digits may be a matrix.
                QVERIFY2(linesOf(text) == lineOf(board), qPrintable(text + "\ngave " + linesOf(text)));
            }
        }
    }

    void marksOfEmptyCellsNameNoColumnOfAMatrix()
    {
        QCOMPARE(linesOf(".. 02 | 01 04\n01 04 | 03 02\n02 01 | 04 ..\n.. .. | .. ..\n"), ".2141432214.....");
    }

    void aSparseMarkdownGridIsNoListOfTerms()
    {
        QCOMPARE(linesOf("|a|b|c|d|\n|-|-|-|-|\n| |1| | |\n| | | | |\n|1|4|2|3|\n| | | | |\n"), ".1......1423....");
    }

    void readsWhatPeopleSave_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("puzzles");
        const QString line = lineOf(fixtures::standard());
        const QString other = lineOf(fixtures::unsat());
        const QString both = line + u'\n' + other;
        const QString solution = lineOf(fixtures::standardSolution());
        const auto row = [&](const char* name, const QString& text, const QString& puzzles = {}) {
            QTest::newRow(name) << text << (puzzles.isEmpty() ? line : puzzles);
        };

        row("full width", fullWidth(standard({.between = " "})));
        row("full-width commas", fullWidth(standard({.blank = "", .between = ","})));
        row("kana keys", fullWidth(standard({.blank = "ー", .between = "、", .before = "問題１\n"})));
        row("kana dots", fullWidth(standard({.blank = "・"})));
        row("autocorrected dots", standard({.blank = "."}).replace("...", "…"));
        row("heading above a table",
            standard({.blank = "", .between = ",", .before = "My puzzle,,,,,,,,\n,,,,,,,,\n"}));
        row("table with a margin",
            standard({.blank = "", .between = ",", .rowStart = ",", .before = ",数独 1,,,,,,,,\n,,,,,,,,,\n"}));
        row("table with rows below",
            standard({.blank = "", .between = ";", .after = ";;;;;;;;\n;;;;;;;;\nNotes;;;;;;;;\n"}));
        row("spaces between blocks", standard({.between = ",", .betweenBlocks = ",,", .betweenBands = ",,,,,,,,,,\n"}));
        row("trimmed tabs", standard({.blank = "", .between = "\t"}).remove(QRegularExpression("\t+(?=\n)")));
        row("lettered columns",
            standard({.blank = "", .between = ",", .rowStart = "@,", .before = ",A,B,C,D,E,F,G,H,I\n"}));
        row("numbered columns", standard({.between = ",", .rowStart = "@,", .before = ",0,1,2,3,4,5,6,7,8\n"}));
        row("rows named in Japanese", standard({.between = ",", .rowStart = "@行目,"}));
        row("named rows",
            standard({.between = ",", .rowStart = "row@,", .before = "name,c1,c2,c3,c4,c5,c6,c7,c8,c9\n"}));
        row("Markdown with numbers", standard({.blank = " ",
                                               .between = "|",
                                               .rowStart = "|**@**|",
                                               .rowEnd = "|\n",
                                               .before = "| |1|2|3|4|5|6|7|8|9|\n|-|-|-|-|-|-|-|-|-|-|\n"}));
        row("Markdown with an empty heading",
            standard({.blank = " ",
                      .between = "|",
                      .rowStart = "|",
                      .rowEnd = "|\n",
                      .before = "| | | | | | | | | |\n|---|---|---|---|---|---|---|---|---|\n"}));
        row("dashes in a frame", standard({.blank = "-", .betweenBlocks = "|", .betweenBands = "---+---+---\n"}));
        row("dashes under dashes", standard({.blank = "-", .between = " ", .betweenBands = "-----------------\n"}));
        row("rule of nine dashes", standard({.blank = ".", .betweenBands = "---------\n"}));
        row("starred frame", standard({.blank = ".",
                                       .rowStart = " |",
                                       .rowEnd = "|\n",
                                       .betweenBlocks = "|",
                                       .before = " *-----------*\n",
                                       .after = " *-----------*\n"}));
        row("list of strings", standard({.rowStart = "  \"", .rowEnd = "\",\n", .before = "rows = [\n", .after = "]"}));
        row("numbered runs", standard({.rowStart = "@: "}));
        row("runs with remarks", standard({.blank = ".", .rowEnd = "  row of 9 cells\n"}));
        row("rows on a line", standard({.rowEnd = " "}));
        row("rows parted by slashes", standard({.blank = ".", .rowEnd = "/"}));
        row("C array", standard({.between = ",",
                                 .rowStart = "{",
                                 .rowEnd = "}, // row\n",
                                 .before = "int g[9][9] = {\n",
                                 .after = "};"}));

        row("titled grids", "Grid 01\n" + standard() + "Grid 02\n" + Form().write(fixtures::unsat()), both);
        row("grids end to end", standard() + Form().write(fixtures::unsat()), both);
        row("banded grids",
            standard({.betweenBands = "\n", .after = "\n"}) + Form{.betweenBands = "\n"}.write(fixtures::unsat()),
            both);
        const Form table{.blank = "", .between = ",", .after = ",,,,,,,,\n"};
        row("tables with a row between", standard(table) + table.write(fixtures::unsat()), both);
        row("list with counts", line + ":1:" + solution + "\n" + other + ":0\n", both);
        row("CSV list", "id,puzzle,solution,rating\n1," + line + ',' + solution + ",2.5\n2,\"" + other + "\",,0\n",
            both);
        row("solution first", "solution,puzzle\n" + solution + ',' + line);
        row("long identifier", "0123456789012345678901234567890123456789 " + line);
        row("commented out", "# " + other + "\n" + QString(81, u'-') + '\n' + line);
        row("OpenSudoku",
            "<?xml version='1.0'?>\n<opensudoku><name>1234</name>\n<game data='" + line + "'/><game data=\"" + other
                + "\"/></opensudoku>",
            both);
        const auto played = [&](const QString& version, const QString& notes) {
            QString data = version;
            for (int cell = 0; cell < 81; ++cell) {
                const bool isGiven = line[cell] != u'.';
                data += (isGiven || cell % 2 == 0 ? solution[cell] : QChar(u'0')) + notes + (isGiven ? "0|" : "1|");
            }
            return "<?xml version='1.0' encoding='UTF-16'?><opensudoku><game data='" + data + "'/></opensudoku>";
        };
        row("played OpenSudoku", played("", "|-|"));
        row("played OpenSudoku 1", played("version: 1\n", "|1,2,|"));
        row("played OpenSudoku 3", played("version: 3&#10;", "|247|"));
        row("played OpenSudoku 4", played("version: 4&#10;", "|12|3|"));
        row("played HoDoKu", ":0000:x:" + QString(line).replace(line.indexOf(u'.'), 1, "+4") + ":512 613::");
        row("played HoDoKu grid", standard({.blank = "+4", .between = " "}));
        row("rows parted by plus signs", standard({.rowEnd = "+"}).chopped(1));
        row("a rise after a puzzle", line + " +3");
        row("minus ones on a line", standard({.blank = "-1", .between = ",", .rowEnd = ","}));
        row("damaged title", "\uFFFD\uFFFD,,,,,,,,\n" + standard({.blank = "", .between = ","}));
        row("numbered runs of six", "1: 12....\n2: ...1..\n3: ......\n4: .3....\n5: ......\n6: .....4",
            "12.......1.........3...............4");
        const QString clashing = QString("11..............\n").repeated(7) + QString("G...............\n").repeated(9);
        row("16x16 with rows that fit a 4x4", clashing, QString(clashing).remove(u'\n'));
        row("4x4 list", "1..4..1..3..4..3 easy\n...3..4114..3...\n", "1..4..1..3..4..3\n...3..4114..3...");
        row("sixteen 4x4 puzzles", QString("1..4..1..3..4..3\n").repeated(16),
            QString("1..4..1..3..4..3\n").repeated(16).trimmed());
        row("nearly full 4x4", "123.341221434321", "123.341221434321");
        row("empty grid", Form().write(Board()), QString(81, u'.'));
        row("empty line of dots", QString(81, u'.'), QString(81, u'.'));
        row("empty table", Form{.blank = "", .between = ","}.write(Board()), QString(81, u'.'));
        row("empty 16x16", Form{.blank = "."}.write(Board({4, 4})), QString(256, u'.'));
        row("full grid", Form{.betweenBlocks = " "}.write(fixtures::standardSolution()), solution);

        std::mt19937 random(1);
        const Board large = randomPuzzle({4, 4}, random);
        row("A-P", Form{.blank = "-", .symbols = "ABCDEFGHIJKLMNOP"}.write(large), lineOf(large));
        row("0-F", Form{.blank = ".", .between = " ", .symbols = "0123456789ABCDEF"}.write(large), lineOf(large));
        row("0-f", Form{.blank = ".", .rowEnd = "", .symbols = "0123456789abcdef"}.write(large), lineOf(large));
        const Board huge = randomPuzzle({5, 5}, random);
        row("A-Y", Form{.blank = ".", .symbols = "ABCDEFGHIJKLMNOPQRSTUVWXY"}.write(huge), lineOf(huge));
    }

    void readsWhatPeopleSave()
    {
        QFETCH(QString, text);
        QFETCH(QString, puzzles);
        QCOMPARE(linesOf(text), puzzles);
    }

    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QString& text, const char* message) {
            QTest::newRow(name) << text << message;
        };
        const QString line = lineOf(fixtures::standard());
        const QString spaced = standard({.between = " "});

        row("nothing", " \n", "No puzzle");
        row("prose", "Dear class,\nsolve these by Monday.\n", "No puzzle");
        row("binary", QString("PK\3\4") + QChar::Null, "not a text file");
        row("Shift JIS", QString::fromUtf8("\x82\x50\x82\x51"), "not in UTF-8");
        row("foreign symbol", standard().replace(12, 1, "?"), "Line 2, column 3: \"?\" is neither");
        row("foreign empty cell", standard({.blank = "?"}), "Line 1, column 2: \"?\" is neither");
        row("letter", standard().replace(0, 1, "O"), "Line 1, column 1: \"O\" is neither");
        row("letter in a list", line + '\n' + QString(line).replace(40, 1, "Z"), "Line 2, column 41: \"Z\"");
        row("word in a table", standard({.between = ","}).replace(20, 1, "n/a"), "Line 2, column 3: \"n/a\"");
        row("digit too large", "1234\n3412\n2153\n4321\n", "Line 3, column 3: \"5\" is neither a digit of a 4x4");
        row("spreadsheet error", "#N/A,2,3,4\n3,4,1,2\n2,1,4,3\n4,3,2,1\n", "Line 1, column 1: \"#N/A\"");
        row("two digits", QString(spaced).replace(0, 1, "12"), "Line 1, column 1: \"12\"");
        row("column of slips", standard({.between = " ", .rowStart = "@q "}), "rows have 10 cells");
        row("short row", standard().remove(31, 1), "Line 4: This row has 8 cells");
        row("short first row", standard().remove(0, 1), "Line 1: This row has 8 cells");
        row("long last row", standard().insert(85, "1"), "Line 9: This row has 10 cells");
        row("short row in a table", standard({.blank = "", .between = ","}).remove(1, 1),
            "Line 1: This row has 8 cells");
        row("missing row", standard().chopped(10),
            "Line 8: The grid that starts on line 1 ends here, after 8 of its 9");
        row("extra row", standard() + "000000001\n", "Line 10: ");
        row("short grid then long", standard().chopped(10) + "\n000000001\n" + standard(), "after 8 of its 9");
        row("row cut off by a title", "000000001\nTitle\n" + standard(), "Line 1: This looks like a row");
        row("80 cells", line.chopped(1), "Line 1: This line has 80 cells");
        row("82 cells in a list", line + '\n' + line + "1\n" + line, "Line 2: This line has 82 cells");
        row("slip before a solution", line.chopped(1) + ',' + lineOf(fixtures::standardSolution()), "has 80 cells");
        row("unknown size", QString("1.2.3.4.\n").repeated(8), "Line 1: These rows have 8 cells");
        row("margin or cells", ",,,,\n,1,,,\n,,2,,\n,,,3,\n,,,,\n", "could be cells or a margin");
        row("broken XML", "<opensudoku>\n<game data='" + line + "'>\n</opensudoku>", "Line 3, column");
        row("short saved game", "<opensudoku>\n<game data='1|0|0|'/></opensudoku>", "Line 2: This saved game");
        row("slip below a damaged title", "\uFFFD\n" + standard().remove(31, 1), "Line 5: This row has 8 cells");
        row("damaged cell", standard().replace(12, 1, "\uFFFD"), "Line 2: The text is not in UTF-8");
        row("slips in every row", QString("1 2 ? 0 0\n").repeated(3), "Line 1: These rows have 5 cells");
        row("empty cells in short rows", "1 . 2\n. 3 1\n2 . 4\n1 . 3", "These rows have 3 cells");
        row("short XML puzzle", "<opensudoku>\n<game data='123'/></opensudoku>", "Line 2: This line has 3 cells");
    }

    void refusesWithPlaceAndCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, message);
        COMPARE_CONTAINS(refusalOf(text), message);
    }

    void saysHowItRead()
    {
        const QString candidates = "1 23 23 4\n34 34 1 2\n2 1 4 3\n34 34 2 1\n";
        QCOMPARE(linesOf(candidates), "1..4..122143..21");
        COMPARE_CONTAINS(readText(candidates).notes.join(u' '), "candidates");
        COMPARE_CONTAINS(readText("2026-08-08\n" + standard()).notes.join(u' '), "Line 1 is not part");
        QCOMPARE(readText(standard()).notes, QStringList());
        const auto notes = [](const QString& text) { return readText(text).notes.join(u' '); };
        QCOMPARE(notes("# mine\n[Puzzle]\n" + standard()), "");
        QCOMPARE(notes(lineOf(fixtures::standard()) + " +3"), "");
        COMPARE_CONTAINS(notes("Monday\n" + standard() + "Good luck"),
                         "2 lines are not part of the data, and were passed over: 1, 11.");
        COMPARE_CONTAINS(notes("[Puzzle]\n" + standard() + "[State]\n" + standard()),
                         "10 lines are not part of the data, and were passed over: 11, 12, 13, 14, 15, ….");
        COMPARE_CONTAINS(notes(standard({.between = ",", .rowStart = "@,", .before = ",A,B,C,D,E,F,G,H,I\n"})),
                         "Line 1 is not");
        COMPARE_CONTAINS(notes(standard({.blank = "+4"})), "saved game");

        const QString fromZero = standard({.blank = "-1", .between = " ", .symbols = "012345678"});
        COMPARE_CONTAINS(refusalOf(fromZero), "Several formats");
        const Input input = readText(fromZero, {InputFormat::Sudoku});
        QCOMPARE(boardsOf(input).board(0), fixtures::standard());
        COMPARE_CONTAINS(input.notes.join(u' '), "count from 0");
    }

    void knowsWhereEachPuzzleStarts()
    {
        const auto puzzles = boardsOf(readText("First\n" + standard() + "\nSecond\n" + standard()));
        QCOMPARE(puzzles.lineOf(0), 2);
        QCOMPARE(puzzles.lineOf(1), 13);
    }

    void opensClashingGivens()
    {
        const Board board = boardsOf(readText(standard().replace(1, 1, "9"))).board(0);
        QCOMPARE(warningOf(board), "The given 9 at row 1, column 2 clashes with the one at row 1, column 7.");
        QCOMPARE(warningOf(fixtures::standard()), "");
    }

    void opensWhatNotepadSaves()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("今日の 数独.txt");
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            QStringEncoder encoder(encoding, QStringConverter::Flag::WriteBom);
            saveFile(path, QByteArray(encoder(fullWidth(standard({.rowEnd = "\r\n"})))));
            QCOMPARE(boardsOf(readFile(path)).board(0), fixtures::standard());
        }
    }

    void namesTheFileThatCannotBeRead()
    {
        const QTemporaryDir folder;
        const auto refusal = [](const QString& path) { return errorOf([&] { std::ignore = readFile(path); }); };
        COMPARE_CONTAINS(refusal(folder.filePath("absent.sdk")), "absent.sdk: The file cannot be opened");
        COMPARE_CONTAINS(refusal(folder.path()), "a folder");
        QFile huge(folder.filePath("huge.sdk"));
        QVERIFY(huge.open(QIODevice::WriteOnly) && huge.resize(maxFileBytes + 1));
        COMPARE_CONTAINS(refusal(huge.fileName()), "limit of 256 MB");
    }

    void readsLongLists()
    {
        const QString grids = standard().repeated(5000);
        QCOMPARE(boardsOf(readText(grids)).size(), 5000);
        const QString line = "1..4..1..3..4..3\n";
        QCOMPARE(boardsOf(readText(line.repeated(1'000'000))).size(), 1'000'000);
        COMPARE_CONTAINS(refusalOf(line.repeated(maxPuzzles + 1)), "limit of 4000000 puzzles");
    }

    void stops()
    {
        std::stop_source source;
        source.request_stop();
        COMPARE_CONTAINS(refusalOf(standard(), {.stop = source.get_token()}), "stopped");
    }

    void damageIsRefusedOrReadButNeverCrashes()
    {
        std::mt19937 random(2);
        int refused = 0;
        for (const auto& [name, form] : generalForms()) {
            for (int round = 0; round < 300; ++round)
                refused +=
                    !refusalOf(damaged(form.write(randomPuzzle(knownShapes[round % 5], random)), random)).isEmpty();
        }
        QVERIFY(refused > 5000);
    }

    void examplesHaveTheSolutionsTheyClaim()
    {
        QCOMPARE(fixtures::givensOf(example("standard").domain), fixtures::standard());
        QCOMPARE(fixtures::givensOf(example("unsat").domain), fixtures::unsat());
        QCOMPARE(fixtures::givensOf(example("multiple").domain), fixtures::multiple());
        QCOMPARE(example("standard").settings, Settings());
        for (const char* id : {"hard", "4x4", "16x16"})
            QCOMPARE(checkExactly(fixtures::givensOf(example(id).domain))->verdict, ExactVerdict::Unique);
        for (const char* id : {"4x4", "16x16"})
            QCOMPARE(solve(example(id).domain, example(id).settings).tally.status(), SamplingStatus::Solved);
        QCOMPARE(titleOf("hard"), "Hard puzzle");
        QCOMPARE(titleOf("my own"), "my own");
        COMPARE_CONTAINS(exampleDescription("hard"), "Arto Inkala");
    }
};

const bool sudokuFilesIsEntered = enterSuite<SudokuFilesTest>("sudoku_files");

#include "tst_sudoku_files.moc"
