#pragma once

#include "io/reading/input.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QUrl>

namespace annealscope {

/// The seam for dialogs. Each call returns at once, and `then` gets the answer, unless the user cancels.
/// A dialog belongs to the window and not to its views, so it outlives a rebuild.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    template <class... Answer>
    using Then = std::function<void(Answer...)>;

    /// Menus count too.
    [[nodiscard]] static bool isAnyOpen();
    /// Shows the dialog above the parent's window, and deletes it once it is closed.
    static void present(QWidget* parent, QDialog* dialog, Then<> onAccepted = {});
    /// Gives it the contents above its buttons.
    static QDialogButtonBox* fill(QDialog* dialog, const QString& title, QLayout* contents,
                                  QDialogButtonBox::StandardButtons buttons = QDialogButtonBox::Ok
                                                                              | QDialogButtonBox::Cancel);

    /// What a file means. The answer is the reading's place.
    static void askReading(QWidget* parent, const QString& reason, const QStringList& readings, Then<int> then);
    /// The first and the last sweep, and the width in pixels.
    static void askStretch(QWidget* parent, int sweeps, Then<int, int, int> then);
    /// The address of the web page.
    static void askSite(QWidget* parent, const QUrl& current, Then<QUrl> then);
    /// Whether to open or to discard work that was left unsaved at that time.
    static void askRecovery(QWidget* parent, const QDateTime& time, Then<bool> then);
    /// `text` is plain. Cancel is offered beside the buttons.
    static void ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                    Then<QMessageBox::StandardButton> then);
};

} // namespace annealscope
