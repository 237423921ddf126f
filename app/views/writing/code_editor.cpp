#include "views/writing/code_editor.h"

#include "io/kinds/examples.h"
#include "io/text/error.h"
#include "kinds/ampl/io/table_data.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/writing/highlighter.h"

#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>

namespace annealscope {
namespace {

/// The one stretch in which two texts differ.
struct Change {
    qsizetype start = 0;
    qsizetype removed = 0;
    qsizetype added = 0;
};

Change changeBetween(const QString& before, const QString& after)
{
    qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    start -= start > 0 && before[start - 1].isHighSurrogate() ? 1 : 0;
    qsizetype same = 0;
    while (same < std::min(before.size(), after.size()) - start
           && before[before.size() - 1 - same] == after[after.size() - 1 - same])
        ++same;
    return {start, before.size() - start - same, after.size() - start - same};
}

/// Empty unless it is a file that a spreadsheet saves.
QString tableIn(const QMimeData& dragged)
{
    const QString path = dragged.urls().value(0).toLocalFile();
    return path.endsWith(u".csv", Qt::CaseInsensitive) || path.endsWith(u".tsv", Qt::CaseInsensitive) ? path
                                                                                                      : QString();
}

} // namespace

CodeEditor::CodeEditor(Document& document) : m_document(document), m_completion(new Completion(this))
{
    described(this, "editor", tr("The model's text"));
    setFont(monospaced(sized(font(), ems(this, 1))));
    setFrameShape(QFrame::NoFrame);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    setPlaceholderText(QStringLiteral("(x1 + x2 + x3 - 1)^2"));
    new Highlighter(this->document(), Theme::of(this));
    connect(this, &QPlainTextEdit::textChanged, this, &CodeEditor::noteEdit);
    connect(this, &QPlainTextEdit::cursorPositionChanged, m_completion, &QWidget::hide);
    follow(this, {&document}, [this] { showDocument(); });
}

QString CodeEditor::typedText() const
{
    return document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
}

void CodeEditor::showDocument()
{
    const bool isOtherWork = std::exchange(m_identity, m_document.identity()) != m_document.identity();
    const QString text = m_document.text();
    if (text == m_shown || !m_document.isWritten())
        return;
    const QScopedValueRollback isShowing(m_isShowing, true);
    if (isOtherWork || typedText() != m_shown) {
        setPlainText(text);
        // What is typed first replaces the formula that a new model starts with.
        if (isOtherWork && m_document.provenance().path.startsWith(examplePrefix) && !text.trimmed().contains(u'\n'))
            selectAll();
    } else {
        const auto [start, removed, added] = changeBetween(m_shown, text);
        QTextCursor cursor(document());
        cursor.setPosition(static_cast<int>(start));
        cursor.setPosition(static_cast<int>(start + removed), QTextCursor::KeepAnchor);
        cursor.insertText(text.sliced(start, added));
        if (hasFocus()) // a slider should not scroll the text
            setTextCursor(cursor);
    }
    m_shown = text;
    m_wordEnd = -1;
}

void CodeEditor::noteEdit()
{
    if (m_isShowing || !m_document.isWritten())
        return;
    const QString text = typedText();
    const Change change = changeBetween(m_shown, text);
    if (change.removed == 0 && change.added == 0)
        return;
    const qsizetype end = textCursor().position();
    const bool isOneKey = change.added + change.removed == 1;
    if (!isOneKey || end - change.added + change.removed != m_wordEnd
        || (change.added == 1 && text[change.start].isSpace()))
        m_word = m_document.beginGesture();
    m_wordEnd = isOneKey ? end : -1;
    m_shown = text;
    m_document.type(text, m_word);
}

bool CodeEditor::takeTable(const QString& table)
try {
    showDocument();
    const std::optional<TakenTable> taken = withTable(m_shown, textCursor().position(), table);
    if (taken) {
        const bool wasEmpty = m_shown.trimmed().isEmpty();
        m_document.type(taken->text);
        showDocument();
        if (wasEmpty) { // the model goes between the new declarations and the data
            QTextCursor cursor = document()->find(QStringLiteral("data;"));
            cursor.setPosition(std::max(0, cursor.selectionStart() - 1));
            setTextCursor(cursor);
        }
        emit m_document.notice(Severity::Information,
                               tr("The table is now the data of %1, at the end of the text.").arg(taken->names));
    }
    return taken.has_value();
} catch (const Error& error) {
    emit m_document.notice(Severity::Failure, error.message());
    return true;
}

bool CodeEditor::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QPlainTextEdit::event(event);
    const auto& key = *static_cast<QKeyEvent*>(event);
    if (m_completion->wants(key)) {
        if (event->type() == QEvent::KeyPress)
            m_completion->take(key);
        event->accept();
        return true;
    }
    // These are left to the window's actions.
    if (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo)
        || key.keyCombination() == (Qt::CTRL | Qt::Key_Y) || key.keyCombination() == (Qt::CTRL | Qt::Key_K)
        || key.keyCombination() == (Qt::CTRL | Qt::Key_D)) {
        event->ignore();
        return false;
    }
    return QPlainTextEdit::event(event);
}

void CodeEditor::keyPressEvent(QKeyEvent* event)
{
    static const QRegularExpression indentation(QStringLiteral(R"(^[ \t]*(?=.*[^;\s]\s*$))"));
    showDocument();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        // A statement that goes on keeps its indentation.
        const QTextCursor cursor = textCursor();
        insertPlainText(
            u'\n' + indentation.match(cursor.block().text().left(std::min(cursor.positionInBlock(), 1000))).captured());
        ensureCursorVisible();
        return;
    }
    QPlainTextEdit::keyPressEvent(event);
    if (!event->text().isEmpty() && event->text().back().isLetterOrNumber())
        m_completion->offer();
}

void CodeEditor::inputMethodEvent(QInputMethodEvent* event)
{
    showDocument();
    QPlainTextEdit::inputMethodEvent(event);
    if (!event->commitString().isEmpty() && event->preeditString().isEmpty())
        m_completion->offer();
}

void CodeEditor::focusOutEvent(QFocusEvent* event)
{
    m_completion->hide();
    QPlainTextEdit::focusOutEvent(event);
}

void CodeEditor::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = createStandardContextMenu();
    for (const char* own : {"edit-undo", "edit-redo"})
        delete menu->findChild<QAction*>(QLatin1String(own));
    menu->insertActions(menu->actions().front(), {m_document.undoStack().createUndoAction(menu, tr("&Undo")),
                                                  m_document.undoStack().createRedoAction(menu, tr("&Redo"))});
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

void CodeEditor::dragEnterEvent(QDragEnterEvent* event)
{
    // Any other file goes on to the window, which opens it.
    if (event->mimeData()->hasUrls() && tableIn(*event->mimeData()).isEmpty())
        event->ignore();
    else
        QPlainTextEdit::dragEnterEvent(event);
}

void CodeEditor::insertFromMimeData(const QMimeData* source)
{
    if (const QString path = tableIn(*source); !path.isEmpty())
        emit tableDropped(path);
    else if (textCursor().hasSelection() || !looksLikeTable(source->text()) || !takeTable(source->text()))
        QPlainTextEdit::insertFromMimeData(source);
}

} // namespace annealscope
