#include "shell/dialogs/manual.h"

#include "shell/dialogs/dialogs.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QFile>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>
#include <QTimer>

namespace annealscope {
namespace {

QUrl pageAt(const char* path)
{
    return QUrl(QStringLiteral("qrc:/manual/") + QLatin1String(path));
}

/// As links to a heading spell it.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression marks(QStringLiteral(R"([^\w\- ])"),
                                          QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(marks).replace(u' ', u'-');
}

} // namespace

void Manual::show(QWidget* host, Language language)
{
    std::ignore = open(host, tr("Manual"), pageAt(language == Language::Japanese ? "docs/README.ja.md" : "README.md"));
}

void Manual::showGlossary(QWidget* host, Language language, const QString& term)
{
    Manual* manual =
        open(host, tr("Glossary"), pageAt(language == Language::Japanese ? "docs/glossary.ja.md" : "docs/glossary.md"));
    manual->markBlock([&](const QTextBlock& block) {
        return QTextCursor(block).currentTable()
               && block.text().split(QStringLiteral(", ")).contains(term, Qt::CaseInsensitive) && !term.isEmpty();
    });
}

Manual* Manual::open(QWidget* host, const QString& title, const QUrl& page)
{
    auto* manual = described(new Manual, "manualText", title);
    manual->setOpenLinks(false);
    connect(manual, &QTextBrowser::anchorClicked, manual, &Manual::follow);
    auto* dialog = new QDialog;
    QPushButton* back = button("manualBack", tr("Back"), {}, [manual] {
        if (!manual->m_before.isEmpty())
            manual->goTo(manual->m_before.takeLast());
    });
    Dialogs::fill(dialog, title, column({manual}), QDialogButtonBox::Close)
        ->addButton(back, QDialogButtonBox::ResetRole);
    dialog->resize(std::min(ems(host, 64), host->window()->width()), host->window()->height() * 9 / 10);
    Dialogs::present(host, dialog);
    manual->goTo(page);
    return manual;
}

void Manual::follow(const QUrl& link)
{
    if (!link.isRelative()) {
        QDesktopServices::openUrl(link);
    } else if (const QUrl page = m_page.resolved(link); QFile::exists(u':' + page.path())) {
        m_before << m_page;
        goTo(page);
    }
}

void Manual::goTo(const QUrl& page)
{
    static const QRegularExpression picture(QStringLiteral(R"(!\[[^\]]*\]\([^)]*\))"));
    m_page = page;
    QFile file(u':' + page.path());
    if (file.open(QIODevice::ReadOnly))
        setMarkdown(QString::fromUtf8(file.readAll()).remove(picture));
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(4);
            format.setBorderCollapse(true);
            format.setBorderBrush(Theme::of(this).line);
            table->setFormat(format);
        }
    }
    setExtraSelections({});
    markBlock([&](const QTextBlock& block) {
        return block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == page.fragment();
    });
}

void Manual::markBlock(const std::function<bool(const QTextBlock&)>& isWanted)
{
    QTextBlock block = document()->begin();
    while (block.isValid() && !isWanted(block))
        block = block.next();
    if (!block.isValid())
        return;
    ExtraSelection mark{QTextCursor(block), {}};
    mark.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    mark.format.setBackground(faded(Theme::of(this).attention, 0.4));
    setExtraSelections({mark});
    // The page has its final width only once the dialog has been laid out.
    QTimer::singleShot(0, this, [this, cursor = mark.cursor] {
        verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(cursor.block()).top())
                                      - ems(this, 3));
    });
}

} // namespace annealscope
