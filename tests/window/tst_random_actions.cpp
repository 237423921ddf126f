#include "io/kinds/examples.h"
#include "support/suite.h"
#include "views/kit/number_field.h"
#include "window/work_audit.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLoggingCategory>
#include <QMenuBar>
#include <QScopedValueRollback>
#include <QSettings>

#include <random>
#include <set>

namespace annealscope {

/// Works every control, menu and dialog at random, while files load and reads run. CI runs it under the sanitizers.
///
/// A seed always takes the same walk, as no draw depends on how far a worker has come. The window takes in what
/// workers send only on a timer, so the timers are held while the user acts. Every few steps all jobs run to their end.
/// QT_LOGGING_RULES=walk.debug=true prints the steps.
class RandomActionsTest : public QObject {
    Q_OBJECT

    static constexpr int usualSeeds = 3;

    static const QLoggingCategory& steps()
    {
        static const QLoggingCategory category("walk", QtInfoMsg);
        return category;
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        return m_holdsTimers && event->type() == QEvent::Timer;
    }

    static int seedCount() { return qEnvironmentVariable("ANNEALSCOPE_SEEDS", QString::number(usualSeeds)).toInt(); }

    int below(qsizetype bound)
    {
        return static_cast<int>(m_random() % static_cast<unsigned>(std::max<qsizetype>(bound, 1)));
    }

    template <class List>
    auto pick(const List& list)
    {
        if (list.empty())
            throw std::runtime_error("the user has nothing to choose from");
        return list[below(std::ssize(list))];
    }

    void work(Rig& rig, QWidget& widget)
    {
        qCDebug(steps) << widget.metaObject()->className() << widget.objectName();
        const QPoint place{below(widget.width()), below(widget.height())};
        if (auto* field = qobject_cast<NumberField*>(&widget)) {
            field->selectAll();
            QTest::keyClicks(field,
                             pick(QStringList{"0", "1", "2", "3", "12", "40", "0.3", "-1", "x", "1e300", "1e-300"}));
            QTest::keyClick(field, Qt::Key_Return);
        } else if (widget.objectName() == u"editor" && below(3) > 0) {
            widget.setFocus();
            if (below(2) == 0)
                QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
            QTest::keyClicks(&widget,
                             pick(QStringList{"a*b*c - a", " + z", "(", "x + y <= 1;", "param w >= 0, <= 3, := 1; w*x",
                                              "var x{1..4,1..4,1..4} binary;", "mi"}));
        } else if (auto* combo = qobject_cast<QComboBox*>(&widget)) {
            QTest::keyClick(combo, pick(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_Down}));
        } else if (qobject_cast<QAbstractButton*>(&widget)) {
            QTest::mouseClick(&widget, Qt::LeftButton, {}, {8, widget.height() / 2});
        } else {
            workSurface(rig, widget, place);
        }
    }

    void workSurface(Rig& rig, QWidget& widget, QPoint place)
    {
        QWheelEvent wheel(place, widget.mapToGlobal(place), {}, {0, 120 * (below(13) - 4)}, {}, {}, Qt::NoScrollPhase,
                          false);
        auto* view = qobject_cast<QAbstractScrollArea*>(&widget);
        QWidget* surface = view ? view->viewport() : &widget;
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, place, surface->mapToGlobal(place));
        switch (below(6)) {
        case 5: QCoreApplication::sendEvent(surface, &rightClick); break;
        case 0: QTest::mouseClick(surface, Qt::LeftButton, {}, place); break;
        case 1:
            QTest::mouseDClick(surface, Qt::LeftButton, {}, place);
            QTest::mouseRelease(surface, Qt::LeftButton, {}, place); // or the lesson would wait for a drag to end
            break;
        case 2: Rig::moveMouse(*surface, place); break;
        case 3: QCoreApplication::sendEvent(surface, &wheel); break;
        default:
            widget.setFocus();
            rig.press(pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return,
                                      Qt::Key_Delete, Qt::Key_Insert, Qt::Key_1, Qt::Key_4}));
        }
    }

    /// Entries that have not been chosen yet come first, so that in the end all have been.
    void workMenu(QMenu& menu)
    {
        QList<QAction*> entries = menu.actions();
        entries.removeIf(
            [](const QAction* entry) { return !entry->isEnabled() || !entry->isVisible() || entry->isSeparator(); });
        if (entries.isEmpty() || below(10) == 0) {
            menu.close();
            return;
        }
        QList<QAction*> fresh = entries;
        fresh.removeIf(
            [this](const QAction* entry) { return !entry->menu() && m_chosen.contains(entry->objectName()); });
        QAction* entry = pick(fresh.isEmpty() ? entries : fresh);
        qCDebug(steps) << "entry" << entry->objectName();
        m_chosen.insert(entry->objectName());
        m_reached.insert(entry->objectName().isEmpty() && !entry->menu() ? "context" : entry->objectName());
        menu.setActiveAction(entry);
        if (menu.isVisible() && QApplication::activePopupWidget() == &menu)
            QTest::keyClick(&menu, Qt::Key_Return);
    }

    void workDialog(Rig& rig, WorkAudit& audit, QDialog& dialog)
    {
        qCDebug(steps) << dialog.metaObject()->className();
        m_reached.insert(QLatin1String(dialog.metaObject()->className()));
        if (auto* chooser = qobject_cast<QFileDialog*>(&dialog); chooser && below(4) > 0) {
            const bool isSaving = chooser->acceptMode() == QFileDialog::AcceptSave;
            Rig::acceptPath(dialog, isSaving ? rig.path(QString::number(m_random())) : pick(m_files));
        } else if (chooser) {
            dialog.reject();
        } else {
            QList<QAbstractButton*> buttons = dialog.findChildren<QAbstractButton*>();
            buttons.removeIf([](const QAbstractButton* button) { return !button->isVisible(); });
            QAbstractButton* button = pick(buttons);
            if (const auto* box = qobject_cast<QMessageBox*>(&dialog);
                box && button == box->button(QMessageBox::Discard))
                audit.noteDiscard();
            button->click();
        }
    }

    void step(Rig& rig, WorkAudit& audit)
    {
        // Quit was chosen. It waits for a write to end, so it can take effect whenever events are processed.
        if (!rig.window.isVisible())
            rig.window.show();
        QList<QWidget*> controls = rig.window.findChildren<QWidget*>();
        controls.removeIf([](const QWidget* widget) {
            return !widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0;
        });
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        // What does not come from the user's hands can come at any time.
        if (below(25) == 0)
            rig.window.files().open(pick(m_files));
        else if (below(100) == 0)
            rig.session.appearance.set(&Appearance::isDark, !rig.session.appearance->isDark);
        else if (menu)
            workMenu(*menu);
        else if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
        else if (dialog)
            workDialog(rig, audit, *dialog);
        else if (below(30) == 0)
            rig.window.files().paste(QString::fromUtf8(Rig::read(pick(m_files))));
        else if (below(100) == 0)
            rig.trigger("chapterLab");
        else if (below(3) == 0)
            pick(rig.window.centralWidget()->findChild<QMenuBar*>()->actions().mid(0, below(2) == 0 ? 1 : -1))
                ->menu()
                ->popup({});
        else if (below(8) == 0)
            rig.trigger("run");
        else
            work(rig, *pick(controls));
    }

    /// Examples and lessons bring settings whose runs take too long to wait for. Those are stopped before any read has
    /// come in.
    static void lighten(Workspace& workspace)
    {
        const auto isHeavy = [](const Setup& setup) {
            return setup.settings.reads * setup.settings.sweepCount() > 2500;
        };
        const Experiment& contents = workspace.document.contents();
        if (!isHeavy(contents.setup) && std::ranges::none_of(contents.columns, isHeavy))
            return;
        workspace.stop();
        workspace.document.edit([](Experiment& edited) {
            const auto cut = [](Setup& setup) {
                setup.settings.reads = 6;
                setup.settings.sweeps = 60;
                setup.settings.sweepsPerBeta = 1;
                setup.settings.schedule = {};
            };
            cut(edited.setup);
            std::ranges::for_each(edited.columns, cut);
        });
    }

    /// Lets every job end, and every playback.
    void settle(Rig& rig)
    {
        const QScopedValueRollback running(m_holdsTimers, false);
        const auto isSettled = [&] {
            Session& session = rig.session;
            for (Workspace* workspace : {&session.own, &session.lesson().workspace}) {
                lighten(*workspace);
                workspace->searcher.cancel(); // what it finds depends on the clock
                for (Transport* transport : {&workspace->transport, &workspace->comparison.transport()}) {
                    if (transport->isPlaying()) {
                        transport->setPlaying(false);
                        transport->seek(transport->sweeps());
                    }
                }
            }
            // A file that has been read waits for a menu or a dialog, and so may a save or Quit.
            return Dialogs::isAnyOpen() ? session.own.isIdle() && !session.lab.isActing() && session.lesson().isIdle()
                                        : session.isIdle();
        };
        do
            Rig::waitFor(isSettled);
        while (!isSettled());
        if (rig.session.notice->severity == Severity::Information)
            rig.session.notice.set({}); // or it would fade by the clock
        Rig::flush();
    }

    /// Another program gives the open file another model.
    void changeOpenFile(Rig& rig, WorkAudit& audit)
    {
        const QFileInfo file(rig.session.own.document.provenance().path);
        if (!QStringList{"plan.lp", "four.tsp"}.contains(file.fileName()) || below(10) > 0)
            return;
        qCDebug(steps) << "rewrite" << file.fileName();
        const QScopedValueRollback running(m_holdsTimers, false);
        QByteArray text = Rig::read(file.filePath());
        text = text.contains(" 2 a") || text.contains(" 30 ") ? text.replace(" 2 a", " 3 a").replace(" 30 ", " 31 ")
                                                              : text.replace(" 3 a", " 2 a").replace(" 31 ", " 30 ");
        audit.noteFileChange();
        rig.rewrite(file.fileName(), text);
    }

    static bool boardIsCurrent(Rig& rig)
    {
        const Workspace& workspace = rig.workspace();
        // An open menu puts off a rebuild.
        return QApplication::activePopupWidget() || rig.all("board").isEmpty()
               || workspace.navigation->page == Page::Compare
               || rig.find<BitsView>("board").scene().problem->source() == workspace.document.setup().domain;
    }

    void checkSettledWork(Rig& rig, WorkAudit& audit)
    {
        if (below(15) == 0) {
            const QScopedValueRollback running(m_holdsTimers, false);
            QVERIFY(isRecoverable(rig.session.own.document));
        }
        if (below(10) == 0)
            audit.retrace();
        else
            changeOpenFile(rig, audit);
        settle(rig);
        audit.check();
    }

    void walk(int seed)
    {
        m_random.seed(seed);
        // Nothing is left of the walks before.
        m_chosen.clear();
        QSettings().clear();
        QGuiApplication::clipboard()->clear();
        Rig rig;
        rig.enter("reads", "6");
        rig.enter("sweeps", "60");
        rig.runToEnd();
        rig.leaveDialogsOpen();
        // Save writes over whatever is open.
        const auto copyOf = [&](const QString& name) {
            return rig.write(name,
                             Rig::read(ANNEALSCOPE_SOURCE_DIR "/tests/compatibility/641995c/experiments/" + name));
        };
        m_files = {
            rig.write("two.txt", "1..4..1..3..4..3\n...3..4114..3...\n"),
            rig.write("edges.txt", "3 2\n1 2 1\n2 3 -1\n"),
            rig.write("terms.txt", "0 1 -1\n1 2 2.5\n"),
            rig.write("betas.txt", "0.5\n2\n"),
            rig.write("prose.txt", "Dear class"),
            rig.write("pick.mod", "param k integer, >= 0, <= 3, := 1; var x{1..3} binary; maximize z: x[1]*x[2]*x[3]; "
                                  "s.t. few: x[1] + x[2] <= k;"),
            rig.write("half.mod", "var x binary; minimize z: x +"),
            rig.write("graph.col", "p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n"),
            rig.write(
                "plan.lp",
                "Maximize\n 2 a + b\nSubject To\n room: a + b <= 3\nBounds\n a <= 2\n b <= 2\nGeneral\n a b\nEnd\n"),
            rig.write("four.tsp",
                      "DIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 30 5\n3 25 40\n4 5 20\n"),
            copyOf("sudoku.anneal"),
            copyOf("qubo-constraints.anneal")};
        const Recovery recovery(rig.session);
        WorkAudit audit(rig);
        const QScopedValueRollback held(m_holdsTimers, true);
        for (int round = 0; round < 700 && !QTest::currentTestFailed(); ++round) {
            step(rig, audit);
            Rig::flush();
            audit.check();
            if (below(3) == 0) {
                settle(rig);
                audit.check();
                if (!Dialogs::isAnyOpen())
                    checkSettledWork(rig, audit);
            }
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            Rig::flush();

            const Workspace& workspace = rig.workspace();
            QVERIFY(!validate(workspace.document.settings()));
            if (const Moment* moment = workspace.replay.moment()) {
                QCOMPARE(moment->energy, workspace.annealer.run()->problem->fullEnergy(moment->state));
            }
            QVERIFY(boardIsCurrent(rig));
        }
        while (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    }

    std::mt19937 m_random;
    QStringList m_files;
    std::set<QString> m_chosen;  ///< In this walk.
    std::set<QString> m_reached; ///< In any.
    bool m_holdsTimers = false;

private slots:
    void initTestCase() { QCoreApplication::instance()->installEventFilter(this); }

    void theWindowStaysWhole_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("ANNEALSCOPE_FIRST_SEED");
        for (int seed = first; seed < first + seedCount(); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void theWindowStaysWhole()
    {
        QFETCH(int, seed);
        walk(seed);
    }

    void itReachesTheMenusAndDialogs()
    {
        if (seedCount() < usualSeeds)
            QSKIP("Fewer seeds need not reach them all.");
        // Any change to the controls gives other walks, so the usual ones may miss an entry.
        int seed = -1;
        for (const char* id : {"shortcuts", "about", "open", "saveAs", "quit", "lesson", "exportModel", "context",
                               "QFileDialog", "QMessageBox", "QDialog"}) {
            while (!m_reached.contains(QLatin1String(id)) && seed >= -usualSeeds)
                walk(seed--);
            QVERIFY2(m_reached.contains(QLatin1String(id)), id);
        }
    }
};

const bool randomActionsIsEntered = enterSuite<RandomActionsTest>("random_actions");

} // namespace annealscope

#include "tst_random_actions.moc"
