#include "window/rig.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>

namespace annealscope {

Rig::Rig(const Appearance& look, QSize size) : session(look)
{
    session.own.navigation.set(&Navigation::showsDetails, look.showsSettings);
    session.own.liveRun.quickSeconds = 0; // whether a run is quick must not depend on the machine
    window.resize(size);
    window.show();
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not become active");
    QObject::connect(&m_dialogWatch, &QTimer::timeout, &m_dialogWatch, [this] { handleDialog(); });
    m_dialogWatch.start(5);
    flush();
}

void Rig::handleDialog()
{
    auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
    if (!dialog || dialog->parentWidget() != &window)
        return;
    if (m_handlers.empty()) {
        QTest::qFail("a dialog opened that the test did not expect", __FILE__, __LINE__);
        dialog->reject();
        return;
    }
    const auto handle = std::move(m_handlers.front());
    m_handlers.pop_front();
    handle(*dialog);
}

void Rig::flush()
{
    // A refresh may show a view, whose layout and own refresh are posted in turn.
    for (int round = 0; round < 3; ++round)
        QCoreApplication::processEvents();
}

void Rig::waitFor(const std::function<bool()>& condition)
{
    if (!QTest::qWaitFor(condition, 300'000))
        throw std::runtime_error("waited in vain");
    flush();
}

void Rig::settle()
{
    const auto isQuiet = [this] { return session.isIdle() && !QApplication::activeModalWidget(); };
    do
        waitFor(isQuiet);
    while (!isQuiet());
}

QList<QWidget*> Rig::all(const char* id) const
{
    QList<QWidget*> found = window.findChildren<QWidget*>(QLatin1String(id));
    found.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
    const auto place = [this](const QWidget* widget) { return widget->mapTo(&window, QPoint()); };
    std::ranges::sort(found, {},
                      [&](const QWidget* widget) { return std::pair(place(widget).x(), place(widget).y()); });
    return found;
}

QString Rig::text(const char* id, int index) const
{
    return find(id, index).property("text").toString();
}

QString Rig::cell(const char* table, int row, int column) const
{
    return find<TextTable>(table).model()->index(row, column).data().toString();
}

void Rig::click(const char* id, int index) const
{
    QWidget& target = find(id, index);
    QTest::mouseClick(&target, Qt::LeftButton, {}, QPoint(std::min(8, target.width() / 2), target.height() / 2));
    flush();
}

void Rig::enter(const char* field, const QString& value) const
{
    auto& target = find<QLineEdit>(field);
    target.setFocus();
    target.selectAll();
    QTest::keyClick(&target, Qt::Key_Delete);
    QTest::keyClicks(&target, value);
    QTest::keyClick(&target, Qt::Key_Return);
    window.centralWidget()->setFocus();
    flush();
}

void Rig::select(const char* combo, int index) const
{
    auto& target = find<QComboBox>(combo);
    target.showPopup();
    target.view()->setCurrentIndex(target.model()->index(index, 0));
    QTest::keyClick(target.view(), Qt::Key_Return);
    flush();
}

void Rig::choose(const char* menu, const char* entry, int index) const
{
    auto* opened = window.findChild<QMenu*>(QLatin1String(menu));
    if (!opened)
        opened = find<QPushButton>(menu, index).menu();
    emit opened->aboutToShow();
    auto* action = opened->findChild<QAction*>(QLatin1String(entry));
    if (!action || !action->isEnabled())
        throw std::runtime_error(std::string("no such entry to choose: ") + entry);
    action->trigger();
    flush();
}

void Rig::press(int key, Qt::KeyboardModifiers modifiers)
{
    window.activateWindow();
    waitFor([this] { return window.isActiveWindow(); });
    QTest::keyClick(window.focusWidget() ? window.focusWidget() : &window, static_cast<Qt::Key>(key), modifiers);
    flush();
}

void Rig::trigger(const char* action) const
{
    window.findChild<QAction*>(QLatin1String(action))->trigger();
    flush();
}

void Rig::newPuzzle(int side) const
{
    for (QAction* action : window.findChildren<QAction*>(QStringLiteral("new"))) {
        if (action->text().contains(QStringLiteral("×%1").arg(side)))
            action->trigger();
    }
    flush();
}

void Rig::open(const QString& file)
{
    window.files().open(file);
    settle();
}

QPointF Rig::placeOfBit(int row, int column, int digit) const
{
    const auto& board = find<BitsView>("board");
    const Shape shape = givensOf(*board.scene().problem).shape();
    return board.bitRect(bitOf(shape, shape.cellAt(row - 1, column - 1), digit)).center();
}

void Rig::clickBit(int row, int column, int digit) const
{
    find("board").setFocus(Qt::MouseFocusReason);
    QTest::mouseClick(&find("board"), Qt::LeftButton, {}, placeOfBit(row, column, digit).toPoint());
    flush();
}

void Rig::pointAtBit(int row, int column, int digit) const
{
    moveMouse(find("board"), placeOfBit(row, column, digit));
}

void Rig::clickPlot(const char* plot, QPointF value, int index)
{
    auto& target = find<Plot>(plot, index);
    QTest::mouseClick(&target, Qt::LeftButton, {}, target.pixelOf(value).toPoint());
    flush();
}

void Rig::moveMouse(QWidget& widget, QPointF position, Qt::MouseButtons buttons)
{
    QMouseEvent event(QEvent::MouseMove, position, widget.mapToGlobal(position), Qt::NoButton, buttons, {});
    QCoreApplication::sendEvent(&widget, &event);
    flush();
}

void Rig::runToEnd()
{
    click("run");
    click("toEnd");
    settle();
}

void Rig::onDialog(std::function<void(QDialog&)> handle)
{
    m_handlers.push_back(std::move(handle));
}

void Rig::answer(QMessageBox::StandardButton button)
{
    onDialog([button](QDialog& dialog) { dynamic_cast<QMessageBox&>(dialog).button(button)->click(); });
}

void Rig::answerPath(const QString& path)
{
    onDialog([path](QDialog& dialog) { acceptPath(dialog, path); });
}

void Rig::acceptPath(QDialog& chooser, const QString& path)
{
    // Once the folder is listed, the file that was proposed is selected there, and would win over the text.
    chooser.findChild<QAbstractItemView*>(QStringLiteral("listView"))->clearSelection();
    chooser.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(path);
    chooser.accept();
}

QString Rig::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write a test file");
    return file.fileName();
}

void Rig::rewrite(const QString& name, const QByteArray& bytes)
{
    write(name, bytes);
    // Each wait outlasts the watch's interval, so it holds at least one look however slow the machine is.
    for (int look = 0; look < 3; ++look) {
        QTest::qWait(450);
        flush();
    }
    waitFor([this] {
        const bool isLeftOpen = !m_dialogWatch.isActive() && QApplication::activeModalWidget();
        return isLeftOpen || (!session.fileJobs.isBusy() && !QApplication::activeModalWidget());
    });
}

QByteArray Rig::read(const QString& file)
{
    QFile opened(file);
    return opened.open(QIODevice::ReadOnly) ? opened.readAll() : QByteArray();
}

} // namespace annealscope
