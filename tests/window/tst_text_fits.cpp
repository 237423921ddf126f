#include "io/experiment/page_runs.h"
#include "io/kinds/examples.h"
#include "io/sheets/sheet_reader.h"
#include "lesson/names.h"
#include "support/suite.h"
#include "window/rig.h"
#include "window/text_audit.h"

#include <QLabel>

namespace annealscope {

/// Nothing is cut off, on any page, tab, example or task of a lesson.
class TextFitsTest : public QObject {
    Q_OBJECT

    static constexpr QSize phone{390, 760};

    /// All of them take minutes, so only `./run fit` asks for that. A build with sanitizers is many times
    /// slower, and looks for faults of another kind.
    static void addLooks(const QStringList& usual)
    {
        QTest::addColumn<bool>("isJapanese");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("isPresenting");
        const std::initializer_list<std::pair<QSize, bool>> screens{{{1280, 720}, false}, {{1280, 720}, true},
                                                                    {{900, 600}, false},  {{820, 1100}, false},
                                                                    {{640, 720}, false},  {phone, false}};
        for (const bool isJapanese : {false, true}) {
            for (const auto& [size, isPresenting] : screens) {
                const QString name = QString::asprintf("%s-%dx%d%s", isJapanese ? "ja" : "en", size.width(),
                                                       size.height(), isPresenting ? "-presenting" : "");
                if (qEnvironmentVariableIsSet("ANNEALSCOPE_EVERY_LOOK")
                    || (isSanitized ? name == usual.front() : usual.contains(name)))
                    QTest::newRow(qPrintable(name)) << isJapanese << size << isPresenting;
            }
        }
    }

    static std::unique_ptr<Rig> rigForLook(bool showsLesson)
    {
        QFETCH(bool, isJapanese);
        QFETCH(QSize, size);
        QFETCH(bool, isPresenting);
        auto rig = std::make_unique<Rig>(Appearance{.language = isJapanese ? Language::Japanese : Language::English,
                                                    .isPresenting = isPresenting,
                                                    .showsLesson = showsLesson},
                                         size);
        rig->window.rebuild(size);
        return rig;
    }

    void audit(Rig& rig, const QString& place)
    {
        rig.settle();
        // A caption that has grown has its panel laid out again, and that its page, each in a turn of its own.
        for (int round = 0; round < 8; ++round)
            Rig::flush();
        const QStringList faults = faultsOfText(rig.window);
        for (const QString& fault : faults) {
            // One of each kind in a widget is enough to tell.
            const QString kind = fault.section(u':', 0, 0) + fault.section(u'”', -1);
            if (!m_faults.contains(kind))
                qWarning("%s: %s", qUtf8Printable(place), qUtf8Printable(fault));
            m_faults << kind;
        }
    }

    void auditPages(Rig& rig, const QString& name)
    {
        Workspace& workspace = rig.workspace();
        const auto visit = [&](Page page, const QStringList& tabs) {
            workspace.navigation.set(&Navigation::page, page);
            for (const QString& tab : tabs) {
                workspace.navigation.set(withTab(*workspace.navigation, tab));
                audit(rig, QStringList{name, nameOf(page), tab}.join(u' '));
            }
            workspace.navigation.set(withTab(*workspace.navigation, tabs.front()));
        };
        workspace.run();
        workspace.transport.stepSweeps(workspace.transport.sweeps());
        visit(Page::Anneal, namesOf<ResultsTab>());
        if (rig.window.size() == phone)
            return;
        visit(Page::Model, namesOf<ModelTab>());
        // The quantum tab works for seconds on each small model, and looks the same for all.
        visit(Page::Schedules, namesOf<SchedulesTab>().mid(0, name == u"tiny" || name == u"standard" ? -1 : 3));
        std::vector<Setup> columns = columnsOf(workspace.document.contents());
        for (Setup& column : columns)
            column.settings.reads = workspace.document.settings().reads;
        workspace.comparison.use(columns);
        workspace.comparison.run();
        workspace.comparison.transport().stepSweeps(workspace.comparison.transport().sweeps());
        visit(Page::Compare, namesOf<ResultsTab>());
    }

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    static constexpr bool isSanitized = true;
#else
    static constexpr bool isSanitized = false;
#endif

    QSet<QString> m_faults;

private slots:
    void init() { m_faults.clear(); }

    void theAuditFindsEachKindOfFault()
    {
        QWidget window;
        window.resize(300, 200);
        const auto add = [&](const QString& text, const QRect& place, int pixels = 14) {
            auto* label = new QLabel(text, &window);
            label->setFont(sized(label->font(), pixels));
            label->setGeometry(place);
        };
        add("Sampling…", {0, 0, 200, 20});
        window.show();
        QCOMPARE(faultsOfText(window), QStringList());
        window.hide();
        add("A solution exi…", {0, 20, 200, 20});
        add("wider than its label", {0, 40, 40, 20});
        add("tiny", {0, 60, 200, 20}, 6);
        add("one", {0, 80, 200, 20});
        add("over another", {5, 82, 200, 20});
        add("past the window's edge", {280, 110, 200, 20});
        window.show();
        QStringList kinds;
        for (const QString& fault : faultsOfText(window))
            kinds << fault.section(u':', 0, 0);
        QCOMPARE(kinds, (QStringList{"elided", "clipped", "too small", "clipped", "overlapped"}));
    }

    void onEveryPageOfEveryExample_data() { addLooks({"ja-390x760", "ja-900x600"}); }
    void onEveryPageOfEveryExample()
    {
        const std::unique_ptr<Rig> rig = rigForLook(false);
        audit(*rig, "the first screen");
        for (const QString& id : exampleIds()) {
            Setup setup = example(id);
            setup.settings.reads = 4;
            setup.settings.sweeps = 16;
            rig->workspace().restore({setup}, {examplePrefix + id});
            auditPages(*rig, id);
        }
        QVERIFY(m_faults.isEmpty());
    }

    void withTheDetailsAndTheSettings_data() { addLooks({"en-640x720", "ja-1280x720"}); }
    void withTheDetailsAndTheSettings()
    {
        const std::unique_ptr<Rig> rig = rigForLook(false);
        rig->workspace().navigation.set(&Navigation::showsDetails, true);
        rig->workspace().navigation.set(&Navigation::showsRareSettings, true);
        rig->session.appearance.set(&Appearance::showsSettings, true);
        Rig::flush();
        rig->window.rebuild(rig->window.size());
        for (const auto& [id, method] : {std::pair{"standard", "anneal"},
                                         {"tiny", "tempering"},
                                         {"tiny", "sqa"},
                                         {"tiny", "tabu"},
                                         {"knapsack", "anneal"},
                                         {"shifts", "constrained"}}) {
            Setup setup = example(id);
            switchMethod(setup.settings, method);
            setup.settings.reads = 20;
            setup.settings.sweeps = 200;
            rig->workspace().restore({setup});
            auditPages(*rig, QLatin1String(id) + u' ' + method);
            rig->workspace().navigation.set(&Navigation::page, Page::Anneal);
            rig->workspace().transport.seek(10, 3);
            audit(*rig, QLatin1String(method) + " inside a sweep");
        }
        QVERIFY(m_faults.isEmpty());
    }

    void inEveryTaskOfEveryLesson_data() { addLooks({"en-1280x720-presenting", "ja-390x760"}); }
    void inEveryTaskOfEveryLesson()
    {
        const std::unique_ptr<Rig> rig = rigForLook(true);
        Lesson& lesson = rig->session.lesson();
        for (const QString& course : courseNames()) {
            lesson.load(readSheetFile(pathOfCourse(course)), {});
            for (const Step& step : lesson.sheet().steps) {
                for (const Task& task : step.tasks) {
                    const QString place = QStringLiteral("%1 %2.%3")
                                              .arg(course)
                                              .arg(lesson.progress().step + 1)
                                              .arg(lesson.progress().task + 1);
                    QVERIFY2(&task == &lesson.task(), qPrintable(place));
                    rig->workspace().activeTransport().setPlaying(false);
                    audit(*rig, place);
                    lesson.forward();
                    Rig::waitFor([&] { return !lesson.isActing(); });
                    if (Transport& transport = lesson.workspace.activeTransport(); transport.isPlaying())
                        transport.stepSweeps(transport.sweeps() + 1);
                    Rig::waitFor([&] { return lesson.isTaskDone() || lesson.isIdle(); });
                    QVERIFY2(lesson.isTaskDone(), qPrintable(place));
                    audit(*rig, place + " done");
                    lesson.forward();
                }
            }
        }
        QVERIFY(m_faults.isEmpty());
    }
};

const bool textFitsIsEntered = enterSuite<TextFitsTest>("text_fits");

} // namespace annealscope

#include "tst_text_fits.moc"
