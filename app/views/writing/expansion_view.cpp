#include "views/writing/expansion_view.h"

#include "annealscope/kinds/ampl/tracing.h"
#include "model/text/mathematics.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <QScrollBar>

namespace annealscope {

ExpansionView::ExpansionView(const Document& document, Shared<Focus>& focus) : m_focus(focus)
{
    described(this, "expansion", tr("Expansion"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFont(sized(font(), ems(this, 1.15)));
    this->document()->setDocumentMargin(0);
    connect(this, &QTextBrowser::highlighted, this, &ExpansionView::pointAt);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
        pointAt(link);
        const std::vector<int> passages = m_focus->passage ? std::vector{m_focus->passage->index}
                                          : m_focus->bit   ? passagesWith(*m_shown, *m_focus->bit, m_focus->partner)
                                                           : std::vector<int>();
        if (!passages.empty())
            emit chosen(as<AmplDomain>(m_shown->domain()).expansion().passages[passages.back()].span.begin);
    });
    follow(this, {&document, &focus}, [this, &document] {
        // Laid out again under the mouse, it would lose the link that is being pointed at.
        const std::optional<int> lit =
            m_focus->passage && !underMouse() ? std::optional(m_focus->passage->index) : std::nullopt;
        if (!document.isWritten() || (m_shown == document.problem() && (m_lit == lit || underMouse())))
            return;
        m_shown = document.problem();
        const Theme theme = Theme::of(this);
        const int scrolled = verticalScrollBar()->value();
        setHtml("<style>a { color: " + theme.ink.name() + " }</style>"
                + Mathematics::expansion(*m_shown, lit, mix(theme.surface, theme.attention, 0.16).name(),
                                         theme.muted.name()));
        verticalScrollBar()->setValue(scrolled);
        if (std::exchange(m_lit, lit) != lit && lit)
            scrollToAnchor(u'p' + QString::number(*lit));
    });
}

void ExpansionView::pointAt(const QUrl& link)
{
    const QStringList numbers = link.path().split(u',');
    if (link.scheme() == u"passage")
        m_focus.set(m_focus->on(m_shown, numbers.front().toInt()));
    else if (link.scheme() == u"term")
        m_focus.set(
            {numbers.front().toInt(), numbers.size() > 1 ? std::optional(numbers.back().toInt()) : std::nullopt});
    else
        m_focus.set({});
}

} // namespace annealscope
