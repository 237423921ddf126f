#pragma once

#include "model/document/document.h"
#include "views/writing/completion.h"

namespace annealscope {

/// Edits the text of the document's model. Every change goes to the document, whose history is the only one.
class CodeEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit CodeEditor(Document& document);

    /// Makes it the model's data, at the cursor. False if it has to go in as it is.
    bool takeTable(const QString& table);

signals:
    void tableDropped(const QString& path);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void insertFromMimeData(const QMimeData* source) override;

    /// The document's text may be ahead of the editor's, until it is next refreshed.
    void showDocument();

private:
    [[nodiscard]] QString typedText() const;
    void noteEdit();

    Document& m_document;
    Completion* m_completion;
    QString m_shown;
    int m_identity = -1;
    bool m_isShowing = false;
    Document::Gesture m_word = Document::Gesture::None; ///< What is typed without a break undoes as one.
    qsizetype m_wordEnd = -1;
};

} // namespace annealscope
