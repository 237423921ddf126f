#include "annealscope/kinds/sudoku/text.h"
#include "io/experiment/experiment_file.h"
#include "model/commands.h"
#include "shell/desktop/recovery.h"
#include "shell/files/gif_writer.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "window/rig.h"

#include <QBuffer>
#include <QClipboard>
#include <QImageReader>
#include <QLineEdit>
#include <QMimeData>
#include <QRadioButton>
#include <QSpinBox>
#include <QStandardPaths>

#include <random>

namespace annealscope {

class FilesTest : public QObject {
    Q_OBJECT

    static QByteArray lineOf(const Board& board) { return QByteArray::fromStdString(toLine(board)) + '\n'; }

    static void typeAGiven(Rig& rig)
    {
        rig.clickBit(1, 2, 1);
        rig.press(Qt::Key_3);
    }

private slots:
    void aPuzzleIsDroppedEditedSavedAndReopened()
    {
        Rig rig;
        const QString path = rig.write("数独 1.sdk", QByteArray::fromStdString(toRows(fixtures::standard())));
        QMimeData dropped;
        dropped.setUrls({QUrl::fromLocalFile(path)});
        // Qt 6.4 has no other constructor, and current ones deprecate this.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(9, 9), Qt::CopyAction, &dropped, Qt::LeftButton, {});)
        QDropEvent drop(QPointF(9, 9), Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&rig.window, &enter);
        QCoreApplication::sendEvent(&rig.window, &drop);
        rig.settle();
        typeAGiven(rig);
        QVERIFY(rig.window.isWindowModified());
        rig.press(Qt::Key_S, Qt::ControlModifier);
        rig.settle();
        QVERIFY(Rig::read(path).startsWith("530600902\n"));
        QVERIFY(!rig.window.isWindowModified());
        rig.choose("examples", "example-unsat");
        rig.choose("recent", "recentFile");
        rig.settle();
        QCOMPARE(rig.givens()->digit(1), 3);
    }

    void copyAndPasteCarryThePuzzleAndUndo()
    {
        Rig rig;
        rig.press(Qt::Key_C, Qt::ControlModifier);
        rig.choose("examples", "example-unsat");
        rig.press(Qt::Key_V, Qt::ControlModifier);
        rig.settle();
        QCOMPARE(*rig.givens(), fixtures::standard());
        rig.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(*rig.givens(), fixtures::unsat());
    }

    void aBadFileSaysWhyAndChangesNothing()
    {
        Rig rig;
        typeAGiven(rig);
        const Board edited = *rig.givens();
        rig.open(rig.write("short.sdk", lineOf(fixtures::unsat()).mid(1)));
        QVERIFY2(rig.text("message").contains("80"), qPrintable(rig.text("message")));
        rig.open(rig.path("<b>missing.sdk"));
        QVERIFY(rig.text("message").contains("<b>missing.sdk"));
        QCOMPARE(rig.find<QLabel>("message").textFormat(), Qt::PlainText);
        QCOMPARE(*rig.givens(), edited);
    }

    void unsavedEditsAreNeverDroppedUnasked()
    {
        Rig rig;
        typeAGiven(rig);
        rig.answer(QMessageBox::Cancel);
        rig.choose("examples", "example-unsat");
        rig.settle();
        rig.answer(QMessageBox::Cancel);
        QVERIFY(!rig.window.close());
        rig.settle();
        QVERIFY(rig.window.isVisible());
        QCOMPARE(rig.givens()->digit(1), 3);
        QCOMPARE(rig.text("examples"), "Untitled");

        rig.answer(QMessageBox::Save);
        rig.answerPath(rig.path("kept"));
        rig.choose("examples", "example-unsat");
        rig.settle();
        QCOMPARE(*rig.givens(), fixtures::unsat());
        QCOMPARE(fixtures::givensOf(experimentFromJson(Rig::read(rig.path("kept.anneal"))).setup.domain).digit(1), 3);
    }

    void aListGetsAChooserAndAnAmbiguousModelAQuestion()
    {
        Rig rig;
        rig.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>()->setValue(2);
            QCOMPARE(givensOf(*dialog.findChild<BitsView*>()->scene().problem), fixtures::multiple());
            dialog.accept();
        });
        rig.open(rig.write("two.txt", lineOf(fixtures::unsat()) + lineOf(fixtures::multiple())));
        QCOMPARE(*rig.givens(), fixtures::multiple());

        rig.onDialog([](QDialog& dialog) {
            for (QRadioButton* option : dialog.findChildren<QRadioButton*>()) {
                if (option->text() == describe(InputFormat::MaxCut))
                    option->click();
            }
            dialog.accept();
        });
        rig.open(rig.write("triangle.txt", "3 3\n1 2 1\n2 3 1\n1 3 1\n"));
        QVERIFY(!rig.awaitsDialog());
        rig.runToEnd();
        QCOMPARE(rig.text("headline"), "best value found: 2");
    }

    void aTableOfDistancesIsAskedAbout()
    {
        Rig rig;
        rig.onDialog([](QDialog& dialog) {
            for (QRadioButton* option : dialog.findChildren<QRadioButton*>()) {
                if (option->text() == describe(InputFormat::DistanceTable))
                    option->click();
            }
            dialog.accept();
        });
        rig.open(rig.write("roads.csv", ",Ash,Elm,Fir\nAsh,0,5,7\nElm,5,0,3\nFir,7,3,0\n"));
        QVERIFY(!rig.awaitsDialog());
        rig.runToEnd();
        QVERIFY2(rig.text("headline").contains("15"), qPrintable(rig.text("headline")));
    }

    void aModelThatMayBeOverSpinsGetsAQuestion()
    {
        // Over bits the pair is best left off; over spins, opposed.
        for (const auto& [choice, best] : {std::pair(0, "0"), std::pair(1, "−3")}) {
            Rig rig;
            rig.onDialog([place = choice](QDialog& dialog) {
                dialog.findChildren<QRadioButton*>().at(place)->click();
                dialog.accept();
            });
            rig.open(rig.write("pair.txt", "0 1 3\n"));
            QVERIFY(!rig.awaitsDialog());
            rig.runToEnd();
            QCOMPARE(rig.text("headline"), QStringLiteral("best value found: ") + best);
            QCOMPARE(commandsFor(rig.session.own, Shell::Posix).front().contains("--vartype spin"), choice == 1);
        }
    }

    void anExperimentRestoresTheSamePictureAndTellsOfADisagreement()
    {
        Rig first;
        first.enter("reads", "20");
        first.runToEnd();
        first.enter("read", "17");
        first.clickPlot("energyPlot", {1400, 10});
        first.enter("heldBeta", "0.9");
        first.click("sweepForward");
        first.click("flipForward");
        first.click("modeCost");
        first.settle();
        const QString path = first.path("lab.anneal");
        first.answerPath(path);
        first.trigger("save");
        first.settle();

        Rig second;
        second.open(path);
        QCOMPARE(second.text("message"), "The replay agrees with the saved result, read for read.");
        for (const char* id : {"counter", "headline", "energy", "flipDraw"})
            QCOMPARE(second.text(id), first.text(id));
        QCOMPARE(second.find<BitsView>("board").scene().levels, first.find<BitsView>("board").scene().levels);

        Experiment forged = experimentFromJson(Rig::read(path));
        forged.result->successes = 5;
        second.open(second.write("forged.anneal", experimentToJson(forged)));
        QCOMPARE(second.session.notice->severity, Severity::Warning);
    }

    void aLinkReopensTheSameReadAndSweep()
    {
        Rig first;
        first.enter("reads", "20");
        first.runToEnd();
        first.enter("read", "17");
        first.clickPlot("energyPlot", {1400, 10});
        first.onDialog([](QDialog& dialog) {
            dialog.findChild<QLineEdit*>()->setText("https://example.org/授業/?old=1");
            dialog.accept();
        });
        first.trigger("copyLink");
        first.settle();
        const QString link = QGuiApplication::clipboard()->text();
        QVERIFY2(link.startsWith("https://example.org/%E6%8E%88%E6%A5%AD/") && !link.contains("old="),
                 qPrintable(link));

        Rig second;
        second.trigger("paste");
        second.settle();
        for (const char* id : {"counter", "headline", "energy"})
            QCOMPARE(second.text(id), first.text(id));
        second.trigger("copyLink"); // the site is remembered
        second.settle();
        QCOMPARE(QGuiApplication::clipboard()->text(), link);
    }

    void everyFrameOfAnAnimationReadsBackPixelForPixel()
    {
        const QList<QRgb> colours{qRgb(0, 0, 0), qRgb(255, 0, 0), qRgb(9, 99, 199), qRgb(255, 255, 255)};
        std::mt19937 random(1);
        QList<QImage> frames{QImage(37, 21, QImage::Format_RGB32)};
        frames[0].fill(colours[3]);
        for (const int changes : {500, 1, 0, 3, 900}) {
            frames << frames.back().copy();
            for (int change = 0; change < changes; ++change)
                frames.back().setPixel(static_cast<int>(random() % 37), static_cast<int>(random() % 21),
                                       colours[random() % 4]);
        }
        QBuffer file;
        file.open(QIODevice::ReadWrite);
        GifWriter gif(file, frames[0].size(), colours);
        for (const QImage& frame : frames)
            QVERIFY(gif.add(frame, 7));
        QVERIFY(gif.finish());
        file.seek(0);
        QImageReader reader(&file, "gif");
        for (const QImage& frame : frames) {
            QCOMPARE(reader.read().convertToFormat(QImage::Format_RGB32), frame);
            QCOMPARE(reader.nextImageDelay(), 70);
        }
        QCOMPARE(reader.loopCount(), -1);
    }

    void workLeftByAKilledProcessIsOffered()
    {
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
        Rig rig;
        {
            const Recovery alive(rig.session);
            typeAGiven(rig);
            Rig::waitFor([&] { return !folder.entryList({"*.anneal"}).isEmpty(); });
            Recovery(rig.session).offer(rig.window.files(), &rig.window); // its owner is alive, so nothing is asked
            QVERIFY(
                QFile::copy(folder.filePath(folder.entryList({"*.anneal"}).front()), folder.filePath("killed.anneal")));
        }
        QCOMPARE(folder.entryList({"*.anneal"}), QStringList{"killed.anneal"});
        rig.answer(QMessageBox::Discard);
        rig.open(rig.write("other.sdk", QByteArray::fromStdString(toRows(fixtures::unsat()))));
        Recovery next(rig.session);
        rig.answer(QMessageBox::Open);
        next.offer(rig.window.files(), &rig.window);
        rig.settle();
        QVERIFY(rig.window.files().path().isEmpty()); // or Save would write over the other puzzle
        QCOMPARE(rig.givens()->digit(1), 3);
        QCOMPARE(rig.givens()->digit(0), 5);
        QVERIFY(rig.document().isModified());
    }

    void exportsWriteWhatIsOnScreen()
    {
        Rig rig;
        rig.enter("reads", "3");
        rig.runToEnd();
        const auto exported = [&](const char* entry, const char* name) {
            rig.answerPath(rig.path(name));
            rig.choose("export", entry);
            rig.settle();
            return Rig::read(rig.path(name));
        };
        const QSize shown = rig.find("energyPlot").size();
        const QSize picture = QImage::fromData(exported("save-energyPlot", "plot.png")).size();
        QVERIFY(picture.width() >= 1600 && picture.width() % shown.width() == 0);
        QVERIFY(picture.height() > picture.width() / shown.width() * shown.height()); // the caption
        QVERIFY(captionFor(rig.workspace()).contains(QRegularExpression("^Standard puzzle.*schedule.*seed 20260808")));
        const QByteArray pdf = exported("save-board", "board.pdf");
        QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Font") && !pdf.contains("/Subtype /Image"));
        QVERIFY(exported("exportTrace", "trace.csv")
                    .trimmed()
                    .split('\n')
                    .back()
                    .contains(',' + QByteArray::number(rig.tally().bestEnergy()) + ','));
        QCOMPARE(exported("exportReads", "reads.csv").count('\n'), 4);
        QVERIFY(!exported("exportFixedModel", "model.qubo").isEmpty());
        QCOMPARE(std::get<SharedDomain>(readFile(rig.path("model.qubo")).content)->statement.variables, 223);
        rig.choose("export", "copy-page");
        QCOMPARE(QGuiApplication::clipboard()->image().width(), 2 * rig.find("page").width());

        rig.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("firstSweep")->setValue(1400);
            dialog.findChild<QSpinBox*>("lastSweep")->setValue(1405);
            dialog.accept();
        });
        exported("exportGif", "read.gif");
        QCOMPARE(QImageReader(rig.path("read.gif")).imageCount(), 6);
        QCOMPARE(QImageReader(rig.path("read.gif")).size(), QSize(1280, 720));
    }

    void aPictureFromTheRightClickHasNoMarksOfTheMouse()
    {
        Rig rig;
        rig.enter("reads", "1");
        rig.runToEnd();
        for (const char* id : {"board", "energyPlot", "histogram"}) {
            QWidget& view = rig.find(id);

            rig.choose("export", QByteArray("copy-") + id);
            const QImage untouched = QGuiApplication::clipboard()->image();
            QGuiApplication::clipboard()->clear();

            const QPoint place = view.rect().center();
            Rig::moveMouse(view, place);

            QContextMenuEvent rightClick(QContextMenuEvent::Mouse, place, view.mapToGlobal(place));
            QCoreApplication::sendEvent(&view, &rightClick);
            Rig::flush();
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
            QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
            // The edges of large glyphs differ a little from one drawing to the next.
            const QImage taken = QGuiApplication::clipboard()->image();
            QCOMPARE(taken.size(), untouched.size());

            const auto bytesOf = [](const QImage& image) { return std::span(image.constBits(), image.sizeInBytes()); };
            QVERIFY2(std::ranges::equal(bytesOf(taken), bytesOf(untouched),
                                        [](int one, int other) { return std::abs(one - other) < 40; }),
                     id);
        }
    }

    void aPlotByItselfNamesItsSweepAxis()
    {
        Rig rig;
        auto& plot = rig.find<Plot>("energyPlot");
        const QRectF area = plot.area();
        rig.choose("export", "copy-energyPlot");
        const QImage exported = QGuiApplication::clipboard()->image();
        QCOMPARE(plot.area(), area);

        Chart nameless = plot.chart();
        nameless.x.label.clear();
        plot.setChart(nameless);
        rig.choose("export", "copy-energyPlot");
        QVERIFY(QGuiApplication::clipboard()->image() != exported);
    }

    void aStoppedExportLeavesTheOldFile()
    {
        Rig rig;
        rig.enter("reads", "1");
        rig.runToEnd();
        const QString path = rig.write("old.gif", "old");
        rig.window.exports().writeAnimation(path, 0, 2000);
        rig.session.stop();
        rig.settle();
        QCOMPARE(Rig::read(path), "old");
    }
};

const bool filesIsEntered = enterSuite<FilesTest>("files");

} // namespace annealscope

#include "tst_files.moc"
