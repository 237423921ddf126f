#include "views/writing/completion.h"

#include "views/kit/controls.h"
#include "views/writing/highlighter.h"

#include <QKeyEvent>
#include <QRegularExpression>
#include <QTextBlock>

namespace annealscope {

Completion::Completion(QPlainTextEdit* editor) : QListWidget(editor), m_editor(editor)
{
    described(this, "completion", tr("Completions"), tr("Tab takes the one that is marked."));
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemClicked, this, &Completion::complete);
    hide();
}

void Completion::offer()
{
    constexpr int mostOffered = 6;
    constexpr qsizetype mostSearched = 100'000;
    constexpr auto anyScript = QRegularExpression::UseUnicodePropertiesOption;
    static const QRegularExpression begun(QStringLiteral(R"(^[^#]*?([^\W\d]\w+)\|(?!\w))"), anyScript);
    static const QRegularExpression declared(QStringLiteral(R"(\b(?:set|param|var)\s+([^\W\d]\w*))"), anyScript);
    const QTextCursor cursor = m_editor->textCursor();
    const QString start =
        begun.match(cursor.block().text().replace(u'|', u' ').insert(cursor.positionInBlock(), u'|').left(1000))
            .captured(1);
    QStringList names;
    for (const QRegularExpressionMatch& match :
         declared.globalMatch(start.isEmpty() ? QString() : m_editor->toPlainText().left(mostSearched)))
        names << match.captured(1);
    names << Highlighter::keywords();
    names.removeDuplicates();
    const bool isWhole = start.isEmpty() || names.contains(start);
    names.removeIf([&](const QString& name) { return isWhole || !name.startsWith(start); });
    setVisible(!names.isEmpty());
    if (names.isEmpty())
        return;
    m_typed = start.size();
    clear();
    addItems(names.mid(0, mostOffered));
    setCurrentRow(0);
    resize(sizeHintForColumn(0) + 4 * frameWidth() + 12, count() * sizeHintForRow(0) + 2 * frameWidth());
    const QRect caret = m_editor->cursorRect().translated(m_editor->viewport()->pos());
    move(std::clamp(caret.left() - fontMetrics().horizontalAdvance(start), 0, std::max(m_editor->width() - width(), 0)),
         caret.bottom() + height() < m_editor->height() ? caret.bottom() + 2 : caret.top() - height());
}

bool Completion::wants(const QKeyEvent& key) const
{
    const int code = key.key();
    return isVisible() && key.modifiers() == Qt::NoModifier
           && (code == Qt::Key_Tab || code == Qt::Key_Escape
               || (count() > 1 && (code == Qt::Key_Up || code == Qt::Key_Down)));
}

void Completion::take(const QKeyEvent& key)
{
    if (key.key() == Qt::Key_Tab)
        complete();
    else if (key.key() == Qt::Key_Escape)
        hide();
    else
        setCurrentRow((currentRow() + (key.key() == Qt::Key_Up ? count() - 1 : 1)) % count());
}

void Completion::complete()
{
    m_editor->insertPlainText(currentItem()->text().sliced(m_typed));
    hide();
}

} // namespace annealscope
