#pragma once

#include "model/workspace.h"

#include <QWidget>

namespace annealscope {

class TracedEditor;

/// The Model page of a written model: its text, beside its answer, its Q and its expansion.
class WritingPage : public QWidget {
    Q_OBJECT

public:
    /// Reads the file at the path, or asks for one if that is empty, and hands over its text.
    using TableReader = std::function<void(const QString& path, std::function<void(const QString&)> take)>;

    /// `askReference` lets the user choose a file to verify the model against.
    WritingPage(Workspace& workspace, TableReader readTable, std::function<void()> askReference);

private:
    [[nodiscard]] QWidget* makeEditorCard();
    [[nodiscard]] QWidget* makeStatusLine();
    [[nodiscard]] QWidget* makeVerifyButton();
    [[nodiscard]] QWidget* makeVerdictCard();
    [[nodiscard]] QWidget* makePictureCard();
    [[nodiscard]] QWidget* makeMatrixCard();
    [[nodiscard]] QWidget* makeTabsCard();
    void openTable(const QString& path);

    Workspace& m_workspace;
    TableReader m_readTable;
    std::function<void()> m_askReference;
    TracedEditor* m_editor;
};

} // namespace annealscope
