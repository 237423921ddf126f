#pragma once

#include "kinds/sudoku/views/sudoku_marks.h"
#include "shell/window/main_window.h"
#include "support/fixtures.h"
#include "views/board/bits_view.h"
#include "views/kit/text_table.h"
#include "views/plots/plot.h"

#include <QLabel>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTest>

#include <deque>

namespace annealscope {

/// The real window, worked by mouse and keys. Widgets are found by their object names, among
/// those that are visible; a missing one throws.
class Rig {
public:
    /// With the settings come the details, so that every control is in view.
    explicit Rig(const Appearance& look = {.showsSettings = true}, QSize size = {1400, 800});
    virtual ~Rig() = default;

    Session session;
    MainWindow window{session};

    [[nodiscard]] Workspace& workspace() { return session.current(); }
    [[nodiscard]] Document& document() { return workspace().document; }
    [[nodiscard]] const Board* givens()
    {
        return document().domain().hasGivens() ? &givensOf(*document().problem()) : nullptr;
    }
    [[nodiscard]] const Tally& tally() { return workspace().annealer.run()->tally; }

    /// Lets the views catch up.
    static void flush();
    /// Waits for the workers and the dialogs, and for playback if it is left to play.
    void settle();
    static void waitFor(const std::function<bool()>& condition);

    [[nodiscard]] QList<QWidget*> all(const char* id) const;
    template <class Widget = QWidget>
    [[nodiscard]] Widget& find(const char* id, int index = 0) const
    {
        auto* widget = dynamic_cast<Widget*>(all(id).value(index));
        if (!widget)
            throw std::runtime_error(std::string("no such widget in view: ") + id);
        return *widget;
    }
    /// Of a label, a field or a button.
    [[nodiscard]] QString text(const char* id, int index = 0) const;
    [[nodiscard]] QString cell(const char* table, int row, int column) const;
    [[nodiscard]] int rowCount(const char* table) const { return find<TextTable>(table).model()->rowCount(); }

    virtual void click(const char* id, int index = 0) const;
    virtual void enter(const char* field, const QString& value) const;
    virtual void select(const char* combo, int index) const;
    /// From the menu of a button, or a menu of that name.
    void choose(const char* menu, const char* entry, int index = 0) const;
    void press(int key, Qt::KeyboardModifiers modifiers = {});
    void trigger(const char* action) const;
    void newPuzzle(int side) const;
    /// Opens the file, and waits for all that follows.
    void open(const QString& file);

    /// Rows and columns count from 1.
    virtual void clickBit(int row, int column, int digit) const;
    virtual void pointAtBit(int row, int column, int digit) const;
    virtual void clickPlot(const char* plot, QPointF value, int index = 0);
    static void moveMouse(QWidget& widget, QPointF position, Qt::MouseButtons buttons = {});

    /// Presses Run, and waits for the results with the cursor at the end.
    void runToEnd();

    /// These deal with the next dialogs to open, in order.
    void onDialog(std::function<void(QDialog&)> handle);
    void answer(QMessageBox::StandardButton button);
    void answerPath(const QString& path);
    static void acceptPath(QDialog& chooser, const QString& path);
    /// From now on the test deals with dialogs itself.
    void leaveDialogsOpen() { m_dialogWatch.stop(); }
    [[nodiscard]] bool awaitsDialog() const { return !m_handlers.empty(); }

    /// In a folder of this rig's own, whose name has a space and Japanese.
    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const;
    /// Writes a file that the window may be watching, and gives the window its turns to notice.
    void rewrite(const QString& name, const QByteArray& bytes);
    [[nodiscard]] static QByteArray read(const QString& file);

private:
    void handleDialog();
    [[nodiscard]] QPointF placeOfBit(int row, int column, int digit) const;

    QTemporaryDir m_folder{QDir::tempPath() + QStringLiteral("/実験 folder-XXXXXX")};
    std::deque<std::function<void(QDialog&)>> m_handlers;
    QTimer m_dialogWatch;
};

} // namespace annealscope
