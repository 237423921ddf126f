#include "io/experiment/experiment_file.h"
#include "io/experiment/link.h"
#include "shell/launch.h"
#include "shell/window/figure_widget.h"
#include "support/programs.h"
#include "support/suite.h"
#include "window/rig.h"
#include "window/text_audit.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenuBar>
#include <QXmlStreamReader>

#include <set>

namespace annealscope {

class ShellTest : public QObject {
    Q_OBJECT

    /// Goes through every page and tab.
    static void tour(Rig& rig, const std::function<void(const char* view)>& look)
    {
        rig.workspace().navigation.set({.showsRareSettings = true, .showsDetails = true});
        for (const char* id :
             {"pageAnneal", "tabSolutions", "tabEvidence", "pageModel", "tabBroken", "tabExactlyOne", "tabFixing",
              "pageSchedules", "tabWork", "tabScan", "pageCompare", "tabSolutions", "tabEvidence"}) {
            rig.click(id);
            look(id);
        }
    }

private slots:
    void anEmbedHoldsTheExperimentAndItsPictureButNoHandIn()
    {
        Rig rig{Appearance()};
        rig.trigger("chapterLab");
        rig.settle();
        rig.session.lab.open(6);
        rig.session.lab.setStudent("Sato");
        rig.workspace().navigation.set(&Navigation::page, Page::Anneal);
        rig.settle();
        preferences::setSite(QUrl("https://example.org/"));
        rig.onDialog([](QDialog& dialog) {
            QTest::mouseClick(dialog.findChild<QCheckBox*>("figureControl"), Qt::LeftButton, {}, {8, 10});
            dialog.accept();
        });
        rig.trigger("copyEmbed");
        rig.settle();
        preferences::setSite({});
        QXmlStreamReader html(QGuiApplication::clipboard()->text());
        QVERIFY(html.readNextStartElement() && html.name() == u"iframe");
        const QUrl link(html.attributes().value(QLatin1String("src")).toString());
        QCOMPARE(link.query(), "figure=board&controls=transport&lang=en&theme=light");
        const Experiment shown = experimentFromJson(unpackLink(link.toEncoded()));
        QVERIFY(shown.setup == rig.document().setup() && !shown.lab);
        const QByteArray packed = link.fragment().section(QStringLiteral("&picture="), 1).toLatin1();
        QCOMPARE(QImage::fromData(QByteArray::fromBase64(packed, QByteArray::Base64UrlEncoding)).width(),
                 html.attributes().value(QLatin1String("width")).toInt());
    }

    void aFigureHasOneViewAndOnlyTheControlsThatItNames()
    {
        for (const QString& view : FigureWidget::viewNames()) {
            Rig rig({.figure = view}, {720, 480});
            Launch({"annealscope", "--figure", view, "--controls", "run", "--reads", "8", "--sweeps", "50", "--run"})
                .setUp(rig.session);
            rig.settle();
            QVERIFY(!rig.window.findChild<QMenuBar*>() && rig.all("position").isEmpty()
                    && rig.all("examples").isEmpty());
            QCOMPARE(rig.all("run").size(),
                     rig.workspace().navigation->page == Page::Anneal || view == u"compare" ? 1 : 0);
            QCOMPARE(faultsOfText(rig.window), QStringList());
        }
    }

    void everyStringHasItsJapaneseAndEveryPluralItsEnglish()
    {
        QXmlStreamReader xml(Rig::read(QStringLiteral(ANNEALSCOPE_SOURCE_DIR "/translations/annealscope_ja.ts")));
        const auto placeholders = [](const QString& text) {
            std::set<QString> found;
            for (const QRegularExpressionMatch& match : QRegularExpression("%[0-9]").globalMatch(text))
                found.insert(match.captured());
            return found;
        };
        int messages = 0;
        const Translations english;
        for (QString context, source; !xml.atEnd(); xml.readNext()) {
            if (xml.isStartElement() && xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable(source));
                const QString japanese = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
                QVERIFY2(!QCoreApplication::translate(qPrintable(context), source.toUtf8(), nullptr, 2).contains("(s)"),
                         qPrintable(source));
                QVERIFY2(!japanese.isEmpty() && placeholders(japanese) == placeholders(source), qPrintable(source));
                ++messages;
            }
        }
        QVERIFY(messages > 500);
    }

    void theLanguageSwitchesLiveWithQtsOwnDialogsAndIsRemembered()
    {
        Rig rig;
        rig.enter("reads", "17");
        rig.runToEnd();
        rig.trigger("language");
        QCOMPARE(rig.text("run"), "実行");
        QCOMPARE(rig.text("headline"), "解を発見（17回中1回）");
        rig.onDialog([](QDialog& dialog) {
            QCOMPARE(dynamic_cast<QMessageBox&>(dialog).button(QMessageBox::Cancel)->text(), "キャンセル");
            dialog.reject();
        });
        QVERIFY(!rig.window.close());
        rig.settle();
        rig.trigger("dark");
        QVERIFY(rig.window.palette().window().color().lightness() < 60);
        QCOMPARE(preferences::appearance(), (Appearance{Language::Japanese, true}));
    }

    void presentingFillsTheScreenAndAClickerOpensTheLesson()
    {
        Rig rig{Appearance()};
        rig.press(Qt::Key_F11);
        QVERIFY(rig.window.isFullScreen());
        rig.press(Qt::Key_PageDown);
        QCOMPARE(rig.find("lessonStep").property("currentIndex").toInt(), 0);
        rig.press(Qt::Key_Escape);
        QVERIFY(!rig.window.isFullScreen());
    }

    void nothingIsClippedAt720pInEitherLanguage()
    {
        for (const Language language : {Language::English, Language::Japanese}) {
            for (const bool inLesson : {false, true}) {
                Rig rig({.language = language, .showsSettings = true, .showsLesson = inLesson}, {1280, 720});
                tour(rig, [&](const char* view) {
                    QCOMPARE(rig.window.size(), QSize(1280, 720));
                    for (const QAbstractButton* button : rig.window.findChildren<QAbstractButton*>()) {
                        const bool hasOwnSize = button->minimumWidth() == button->maximumWidth();
                        if (button->isVisible() && !hasOwnSize && button->objectName() != "lessonChoice")
                            QVERIFY2(button->width() >= button->sizeHint().width(),
                                     qPrintable(view + (": " + button->text())));
                    }
                });
            }
        }
    }

    void tabGoesRoundEveryControl()
    {
        Rig rig;
        rig.enter("reads", "4");
        rig.runToEnd();
        for (const char* page : {"pageAnneal", "pageModel", "pageSchedules", "pageCompare", "lesson"}) {
            rig.click(page);
            rig.settle();
            rig.find("lesson").setFocus();
            QList<QWidget*> visited;
            while (!visited.contains(rig.window.focusWidget())) {
                visited << rig.window.focusWidget();
                rig.press(Qt::Key_Tab);
            }
            QVERIFY2(rig.window.focusWidget() == visited.front(), page);
            for (QWidget* widget : rig.window.findChildren<QWidget*>()) {
                const auto* button = qobject_cast<QAbstractButton*>(widget);
                const bool isReachedByArrows = button && button->group();
                if (widget->isVisible() && widget->isEnabled() && (widget->focusPolicy() & Qt::TabFocus) != 0)
                    QVERIFY2(isReachedByArrows || visited.contains(widget), qPrintable(widget->objectName()));
            }
        }
    }

    void everyControlHasAnAccessibleName()
    {
        // What a screen reader is told. A field's content is not its name.
        const auto nameHeard = [](QWidget& widget) {
            return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
        };
        QLineEdit nameless(QStringLiteral("500"));
        QCOMPARE(nameHeard(nameless), "");
        Rig rig;
        int checked = 0;
        tour(rig, [&](const char* view) {
            for (QWidget* widget : rig.window.findChildren<QWidget*>()) {
                if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy())
                    continue;
                ++checked;
                QVERIFY2(!nameHeard(*widget).isEmpty(),
                         qPrintable(view + (": " + widget->objectName()) + widget->metaObject()->className()));
            }
        });
        QVERIFY(checked > 300);
    }

    void theCopiedCommandLineGivesTheNumbersOnScreen()
    {
        Rig rig;
        rig.choose("examples", "example-multiple");
        rig.enter("sweeps", "30");
        rig.enter("seed", "7");
        rig.click("fast");
        rig.click("pageModel");
        rig.enter("row-weight", "1.5");
        rig.runToEnd();
        rig.trigger("copyCommand");
        QVERIFY(rig.tally().successes() > 0);
        QCOMPARE(runInShell(QGuiApplication::clipboard()->text() + " --json").json().value("zero_energy_reads").toInt(),
                 rig.tally().successes());
    }

    void theProgramMakesPicturesAndRefusesBadArguments()
    {
        const QTemporaryDir folder;
        const QString out = folder.filePath("out.png");
        const auto launch = [&](QStringList arguments) {
            return runProgram("annealscope", arguments << "--reads" << "20" << "--screenshot" << out).status;
        };
        QList<QImage> pictures;
        for (const QStringList& arguments : {QStringList{"--read", "17", "--sweep", "100"},
                                             {"--read", "17", "--sweep", "2000"},
                                             {"--view", "model"},
                                             {"--view", "compare", "--lang", "ja"},
                                             {"--lesson", "4"},
                                             {"example:hard", "--schedule", "auto"}}) {
            QCOMPARE(launch(arguments + QStringList{"--size", "1300x730"}), 0);
            QCOMPARE(QImage(out).size(), QSize(1300, 730));
            QVERIFY(!pictures.contains(QImage(out)));
            pictures << QImage(out);
        }
        QCOMPARE(launch({folder.filePath("missing.sdk")}), 1);
        for (const QStringList& arguments :
             {QStringList{"--view", "nothing"}, {"--read", "21"}, {"--lesson", "12"}, {"--size", "big"}, {"--unknown"}})
            QCOMPARE(launch(arguments), 2);
    }
};

const bool shellIsEntered = enterSuite<ShellTest>("shell");

} // namespace annealscope

#include "tst_shell.moc"
