#include "views/writing/traced_editor.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <QMouseEvent>
#include <QPainter>
#include <QTextBlock>

namespace annealscope {
namespace {

int positionOfByte(const QByteArray& text, int byte)
{
    return static_cast<int>(
        QString::fromUtf8(QByteArrayView(text).first(std::min<qsizetype>(byte, text.size()))).size());
}

} // namespace

TracedEditor::TracedEditor(const Draft& draft, const Compiler& compiler, Shared<Focus>& focus)
    : CodeEditor(draft.document()), m_draft(draft), m_compiler(compiler), m_focus(focus), m_numbers(new QWidget(this)),
      m_energies(described(
          new QWidget(this), "lineEnergies", tr("Each line's share of the energy"),
          tr("Each line's share of the energy of the state in the picture. ✗ counts its broken constraints.")))
{
    setViewportMargins(ems(this, 2.2), 0, ems(this, 5), 0);
    setMouseTracking(true);
    for (QWidget* margin : {m_numbers, m_energies}) {
        margin->installEventFilter(this);
        connect(this, &QPlainTextEdit::updateRequest, margin, qOverload<>(&QWidget::update));
    }
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        if (hasFocus())
            lightAt(textCursor());
    });
    follow(this, {&draft, &compiler, &focus}, [this] {
        showDocument();
        findPassages();
        refreshMarks();
    });
}

void TracedEditor::goTo(int byte)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(positionOfByte(m_draft.document().text().toUtf8(), byte));
    setFocus();
    setTextCursor(cursor);
}

void TracedEditor::findPassages()
{
    constexpr std::size_t mostTraced = 1000;
    const Document& document = m_draft.document();
    if (!document.isWritten() || (document.setup().typed && m_traced && m_traced->source() == document.setup().domain))
        return;
    const bool isNew = std::exchange(m_traced, document.problem()) != document.problem();
    m_passages.clear();
    if (document.setup().typed)
        return; // the text of this model has never been in the editor
    const auto& model = as<AmplDomain>(document.domain());
    const QByteArrayView text(model.text());
    int byte = 0;
    int position = 0;
    const auto advanceTo = [&](int next) {
        position += static_cast<int>(QString::fromUtf8(text.sliced(byte, next - byte)).size());
        byte = next;
        return std::min(position, this->document()->characterCount() - 1);
    };
    for (const mathprog::Passage& passage :
         std::span(model.expansion().passages).first(std::min(model.expansion().passages.size(), mostTraced))) {
        QTextCursor& cursor = m_passages.emplace_back(this->document());
        cursor.setPosition(advanceTo(passage.span.begin));
        cursor.setPosition(advanceTo(passage.span.end), QTextCursor::KeepAnchor);
        cursor.setKeepPositionOnInsert(true);
    }
    if (isNew && hasFocus())
        lightAt(textCursor());
}

void TracedEditor::lightAt(const QTextCursor& place)
{
    if (m_traced != m_draft.document().problem())
        return;
    const auto holds = [&](const QTextCursor& passage) {
        return place.position() >= passage.selectionStart() && place.position() <= passage.selectionEnd();
    };
    const auto sharesLine = [&](const QTextCursor& passage) {
        return passage.selectionStart() < place.block().position() + place.block().length()
               && passage.selectionEnd() > place.block().position();
    };
    auto found = std::ranges::find_if(m_passages, holds);
    found = found != m_passages.end() ? found : std::ranges::find_if(m_passages, sharesLine);
    m_focus.set(found == m_passages.end() ? Focus()
                                          : m_focus->on(m_traced, static_cast<int>(found - m_passages.begin())));
}

std::vector<int> TracedEditor::litPassages() const
{
    const Focus& focus = *m_focus;
    if (!focus.fits(*m_traced))
        return {};
    if (focus.passage)
        return {focus.passage->index};
    if (focus.constraint)
        return {as<AmplDomain>(m_traced->domain()).passageOfRow(*focus.constraint)};
    return focus.bit ? passagesWith(*m_traced, *focus.bit, focus.partner) : std::vector<int>();
}

QTextCursor TracedEditor::mistakeCursor() const
{
    const QByteArray text = m_draft.document().text().toUtf8();
    const int last = document()->characterCount() - 1;
    QTextCursor cursor(document());
    cursor.setPosition(std::min(positionOfByte(text, m_compiler.mistake()->span.begin), last));
    cursor.setPosition(std::min(positionOfByte(text, m_compiler.mistake()->span.end), last), QTextCursor::KeepAnchor);
    return cursor;
}

void TracedEditor::refreshMarks()
{
    if (m_traced != m_draft.document().problem())
        return;
    const Theme theme = Theme::of(this);
    QList<QTextEdit::ExtraSelection> marks;
    const auto shade = [&](const QTextCursor& cursor, const QColor& colour, double share) {
        marks.append({cursor, {}});
        marks.back().format.setBackground(mix(theme.surface, colour, share));
    };
    m_shares.clear();
    const std::vector<mathprog::Passage>& passages = as<AmplDomain>(m_traced->domain()).expansion().passages;
    const std::vector<PassageShare> shares = sharesOfPassages(*m_traced, m_draft.state());
    for (std::size_t index = 0; index < m_passages.size(); ++index) {
        if (passages[index].role == mathprog::Passage::Role::Variables)
            continue;
        LineShare& line = m_shares[document()->findBlock(m_passages[index].selectionStart()).blockNumber()];
        line.share.energy += shares[index].energy;
        line.share.brokenRows += shares[index].brokenRows;
        line.isOfRows = passages[index].role == mathprog::Passage::Role::Rows;
        if (shares[index].brokenRows > 0)
            shade(m_passages[index], theme.broken, 0.18);
    }
    for (const int index : litPassages()) {
        if (index < std::ssize(m_passages))
            shade(m_passages[index], theme.attention, 0.22);
    }
    if (m_compiler.mistake()) {
        shade(mistakeCursor(), theme.broken, 0.15);
        marks.back().format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        marks.back().format.setUnderlineColor(theme.broken);
    }
    setExtraSelections(marks);
    m_energies->update();
}

QString TracedEditor::marginText(int line) const
{
    const auto found = m_shares.find(line);
    if (found == m_shares.end())
        return {};
    const auto& [energy, brokenRows] = found->second.share;
    // A sum of fractions that is meant to be 0 would show its rounding.
    const double shown = std::abs(energy) <= m_traced->tolerance() ? 0 : energy;
    const QString value = format::value(shown).size() <= 6 ? format::value(shown) : format::rounded(shown);
    if (brokenRows > 0)
        return QStringLiteral("%1 (✗%2)").arg(value).arg(brokenRows);
    return found->second.isOfRows && shown == 0 ? QStringLiteral("✓") : value;
}

void TracedEditor::paintMargin(QWidget& margin)
{
    const Theme theme = Theme::of(this);
    QPainter painter(&margin);
    painter.setFont(sized(font(), ems(this, 0.9)));
    if (&margin == m_energies)
        painter.fillRect(QRect(0, 0, 1, margin.height()), theme.recessed);
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF whole = blockBoundingGeometry(block).translated(contentOffset());
        if (whole.top() > margin.height())
            break;
        const QString text =
            &margin == m_numbers ? QString::number(block.blockNumber() + 1) : marginText(block.blockNumber());
        const bool isMistaken = &margin == m_numbers && m_compiler.mistake() && !extraSelections().isEmpty()
                                && block.contains(extraSelections().back().cursor.selectionStart());
        painter.setPen(isMistaken || text.contains(u'✗') ? theme.broken
                       : &margin == m_numbers            ? mix(theme.surface, theme.muted, 0.75)
                       : text == u"✓"                    ? theme.success
                                                         : theme.ink);
        painter.drawText(QRectF(0, whole.top(), margin.width() - 4, fontMetrics().height()),
                         Qt::AlignRight | Qt::AlignVCenter, text);
    }
}

bool TracedEditor::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Paint && (watched == m_numbers || watched == m_energies))
        paintMargin(*static_cast<QWidget*>(watched));
    return CodeEditor::eventFilter(watched, event);
}

void TracedEditor::resizeEvent(QResizeEvent* event)
{
    CodeEditor::resizeEvent(event);
    const QRect text = viewport()->geometry();
    m_numbers->setGeometry(text.left() - viewportMargins().left(), text.top(), viewportMargins().left(), text.height());
    m_energies->setGeometry(text.right() + 1, text.top(), viewportMargins().right(), text.height());
}

void TracedEditor::mouseMoveEvent(QMouseEvent* event)
{
    CodeEditor::mouseMoveEvent(event);
    if (event->buttons() == Qt::NoButton)
        lightAt(cursorForPosition(event->position().toPoint()));
}

void TracedEditor::leaveEvent(QEvent* event)
{
    hasFocus() ? lightAt(textCursor()) : m_focus.set({});
    CodeEditor::leaveEvent(event);
}

} // namespace annealscope
