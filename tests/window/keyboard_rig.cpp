#include "window/keyboard_rig.h"

#include <QAbstractButton>
#include <QButtonGroup>

namespace annealscope {
namespace {

void strike(Qt::Key key, int times = 1, Qt::KeyboardModifiers modifiers = {})
{
    for (int time = 0; time < times; ++time)
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
}

void strikeUntil(Qt::Key key, const QWidget& goal, const std::function<bool()>& hasArrived,
                 Qt::KeyboardModifiers modifiers = {})
{
    constexpr int patience = 200;
    for (int time = 0; !hasArrived(); ++time) {
        if (time == patience)
            throw std::runtime_error("the keys do not reach " + goal.objectName().toStdString());
        strike(key, 1, modifiers);
    }
}

void tabTo(const QWidget& target)
{
    strikeUntil(Qt::Key_Tab, target, [&] { return target.hasFocus(); });
}

} // namespace

void KeyboardRig::click(const char* id, int index) const
{
    auto& target = find<QAbstractButton>(id, index);
    if (const QButtonGroup* group = target.group()) {
        const auto focused = [group] { return group->id(qobject_cast<QAbstractButton*>(QApplication::focusWidget())); };
        strikeUntil(Qt::Key_Tab, target, [&] { return focused() >= 0; });
        strikeUntil(focused() < group->id(&target) ? Qt::Key_Right : Qt::Key_Left, target,
                    [&] { return target.hasFocus(); });
    }
    tabTo(target);
    if (!target.group() || !target.isChecked())
        strike(Qt::Key_Space);
    flush();
}

void KeyboardRig::enter(const char* field, const QString& value) const
{
    tabTo(find(field));
    QTest::keyClicks(QApplication::focusWidget(), value);
    strike(Qt::Key_Return);
    flush();
}

void KeyboardRig::select(const char* combo, int index) const
{
    tabTo(find(combo));
    strike(Qt::Key_Home);
    strike(Qt::Key_Down, index);
    flush();
}

void KeyboardRig::clickBit(int row, int column, int digit) const
{
    pointAtBit(row, column, digit);
}

void KeyboardRig::pointAtBit(int row, int column, int digit) const
{
    const auto& board = find<BitsView>("board");
    const Shape shape = givensOf(*board.scene().problem).shape();
    QObject listening;
    std::optional<int> cursor;
    QObject::connect(&board, &BitsView::pointed, &listening, [&](std::optional<int> bit) { cursor = bit; });
    strike(Qt::Key_B, 1, Qt::ControlModifier);
    strikeUntil(Qt::Key_Right, board, [&] { return cursor && digitOfBit(shape, *cursor) == digit; }, Qt::ShiftModifier);
    const int cell = cellOfBit(shape, *cursor);
    const QPoint way(column - 1 - shape.columnOf(cell), row - 1 - shape.rowOf(cell));
    strike(way.x() < 0 ? Qt::Key_Left : Qt::Key_Right, std::abs(way.x()));
    strike(way.y() < 0 ? Qt::Key_Up : Qt::Key_Down, std::abs(way.y()));
    flush();
}

void KeyboardRig::clickPlot(const char* plot, QPointF value, int index)
{
    tabTo(find(plot, index));
    if (qstrcmp(plot, "histogram") != 0) {
        strike(Qt::Key_Home);
        strike(Qt::Key_Period, qRound(value.x()));
        flush();
        return;
    }
    const Workspace& shown = workspace();
    const auto energy = [&shown] {
        flush();
        return shown.annealer.run()->tally.reads()[shown.replay.read()].energy;
    };
    strikeUntil(energy() < value.x() ? Qt::Key_Right : Qt::Key_Left, find(plot, index),
                [&] { return energy() == value.x(); });
}

} // namespace annealscope
