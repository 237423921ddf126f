#pragma once

#include "io/reading/input.h"

#include <QCoreApplication>
#include <QMessageBox>

namespace annealscope {

/// The questions that the window asks. Each gives nothing if the user cancels.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    [[nodiscard]] static QString askOpenPath(QWidget* parent, const QString& title);
    /// Each filter is like "Text (*.txt)". A name typed without a suffix gets that of the chosen one.
    [[nodiscard]] static QString askSavePath(QWidget* parent, const QString& title, const QString& name,
                                             const QStringList& filters);
    [[nodiscard]] static std::optional<InputFormat> askFormat(QWidget* parent, const QString& reason,
                                                              const std::vector<InputFormat>& formats);
    /// From 0.
    [[nodiscard]] static std::optional<int> askPuzzle(QWidget* parent, const PuzzleList& puzzles);
    /// The first and the last sweep.
    [[nodiscard]] static std::optional<std::pair<int, int>> askStretch(QWidget* parent, int sweeps);
    /// `text` is plain.
    [[nodiscard]] static QMessageBox::StandardButton ask(QWidget* parent, const QString& text,
                                                         QMessageBox::StandardButtons buttons);
};

} // namespace annealscope
