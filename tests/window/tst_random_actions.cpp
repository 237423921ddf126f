#include "io/experiment/examples.h"
#include "support/suite.h"
#include "views/kit/number_field.h"
#include "window/rig.h"

#include <QComboBox>
#include <QPushButton>

#include <random>

namespace annealscope {

/// Works every control in view at random. CI runs it under AddressSanitizer.
class RandomActionsTest : public QObject {
    Q_OBJECT

    int below(qsizetype bound)
    {
        return static_cast<int>(m_random() % static_cast<unsigned>(std::max<qsizetype>(bound, 1)));
    }

    template <class List>
    auto pick(const List& list)
    {
        return list[below(std::ssize(list))];
    }

    void work(Rig& rig, QWidget& widget)
    {
        const QPoint place(below(widget.width()), below(widget.height()));
        auto* button = qobject_cast<QPushButton*>(&widget);
        if (button && button->menu()) {
            emit button->menu()->aboutToShow();
            pick(button->menu()->actions())->trigger();
        } else if (auto* field = qobject_cast<NumberField*>(&widget)) {
            field->selectAll();
            QTest::keyClicks(field,
                             pick(QStringList{"0", "1", "2", "3", "12", "40", "0.3", "-1", "x", "1e300", "1e-300"}));
            QTest::keyClick(field, Qt::Key_Return);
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
        switch (below(5)) {
        case 0: QTest::mouseClick(surface, Qt::LeftButton, {}, place); break;
        case 1: QTest::mouseDClick(surface, Qt::LeftButton, {}, place); break;
        case 2: Rig::moveMouse(*surface, place); break;
        case 3: QCoreApplication::sendEvent(surface, &wheel); break;
        default:
            widget.setFocus();
            rig.press(pick(std::array{Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Return,
                                      Qt::Key_Delete, Qt::Key_Insert, Qt::Key_1, Qt::Key_4}));
        }
    }

    static void dismissEveryDialog(Rig& rig)
    {
        rig.onDialog([&rig](QDialog& dialog) {
            dismissEveryDialog(rig);
            auto* question = qobject_cast<QMessageBox*>(&dialog);
            if (QAbstractButton* discard = question ? question->button(QMessageBox::Discard) : nullptr)
                discard->click();
            else
                dialog.reject();
        });
    }

    std::mt19937 m_random;

private slots:
    void theWindowStaysWhole_data()
    {
        QTest::addColumn<int>("seed");
        const int first = qEnvironmentVariableIntValue("ANNEALSCOPE_FIRST_SEED");
        for (int seed = first; seed < first + 3; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void theWindowStaysWhole()
    {
        QFETCH(int, seed);
        m_random.seed(seed);
        Rig rig;
        rig.enter("readCount", "6");
        rig.enter("sweepCount", "60");
        rig.runToEnd();
        QVERIFY(rig.workspace().moment());
        dismissEveryDialog(rig);
        for (int round = 0; round < 300; ++round) {
            QList<QWidget*> controls = rig.window.findChildren<QWidget*>();
            controls.removeIf([](const QWidget* widget) {
                return !widget->isVisible() || !widget->isEnabled() || (widget->focusPolicy() & Qt::TabFocus) == 0;
            });
            if (below(8) == 0)
                rig.trigger(pick(std::array{"run", "run", "run", "undo", "undo", "redo", "new4", "new6", "copy",
                                            "paste", "language", "copyCommand", "clear"}));
            else
                work(rig, *pick(controls));
            QTest::qWait(below(4));
            // A file that is still being read could replace the puzzle after the views' last refresh.
            const bool isLoading = rig.session.fileJobs.isBusy();
            Rig::flush();

            const Workspace& workspace = rig.workspace();
            QVERIFY(!validate(workspace.document.settings()));
            if (const std::optional<Moment> moment = workspace.moment()) {
                QCOMPARE(moment->energy, workspace.annealer.run()->problem->fullEnergy(moment->state));
            }
            if (!isLoading && !rig.all("board").isEmpty() && workspace.navigation->page != Page::Compare)
                QVERIFY(rig.find<BitsView>("board").scene().problem->subject() == workspace.document.setup().subject);
        }
    }
};

const bool randomActionsIsEntered = enterSuite<RandomActionsTest>("random_actions");

} // namespace annealscope

#include "tst_random_actions.moc"
