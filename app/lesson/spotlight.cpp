#include "lesson/spotlight.h"

#include "lesson/names.h"
#include "views/kit/layout.h"
#include "views/kit/segments.h"
#include "views/kit/theme.h"

#include <QEvent>
#include <QPainter>

namespace annealscope {

Spotlight::Spotlight(QWidget* stage) : QWidget(stage)
{
    setObjectName(QStringLiteral("spotlight"));
    setAttribute(Qt::WA_TransparentForMouseEvents);
    stage->installEventFilter(this);
    m_seeking.setInterval(std::chrono::milliseconds(150));
    connect(&m_seeking, &QTimer::timeout, this, &Spotlight::scrollToTarget);
    hide();
}

void Spotlight::shineOn(const QStringList& names)
{
    if (std::exchange(m_names, names) == names)
        return;
    setGeometry(parentWidget()->rect());
    setVisible(!names.isEmpty());
    raise();
    update();
    names.isEmpty() ? m_seeking.stop() : m_seeking.start();
}

/// The target may be on a page that is yet to be built, or come only with a run.
void Spotlight::scrollToTarget()
{
    for (QWidget* target : parentWidget()->findChildren<QWidget*>(spotlightTargets()[m_names.front()])) {
        for (QWidget* outer = target->parentWidget(); outer && target->isVisible(); outer = outer->parentWidget()) {
            m_seeking.stop();
            if (auto* area = qobject_cast<QScrollArea*>(outer))
                area->ensureWidgetVisible(target, 0, gap);
        }
    }
}

QList<QRect> Spotlight::rings() const
{
    QList<QRect> found;
    for (const QString& name : m_names) {
        for (const QWidget* target : parentWidget()->findChildren<QWidget*>(spotlightTargets()[name])) {
            // Short of room, a row of choices folds into a list.
            if (const QWidget* row = target->parentWidget();
                row->isHidden() && qobject_cast<const Segments*>(row->parent()))
                target = row->parentWidget();
            QRect inView = target->rect();
            for (const QWidget* outer = target; outer != parentWidget(); outer = outer->parentWidget())
                inView = inView.translated(outer->pos()) & outer->parentWidget()->rect();
            if (target->isVisible() && !inView.isEmpty())
                found << inView;
        }
    }
    return found;
}

bool Spotlight::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

void Spotlight::paintEvent(QPaintEvent* /*event*/)
{
    // Whatever moves under it has a part of it painted, and then the old rings must go too.
    if (const QList<QRect> now = rings(); std::exchange(m_painted, now) != now)
        update();
    const Theme theme = Theme::of(this);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QRect& ring : std::as_const(m_painted)) {
        for (const auto& [opacity, width] : {std::pair{0.3, 8.0}, {1.0, 3.0}}) {
            painter.setPen(QPen(faded(theme.attention, opacity), width * theme.scale));
            painter.drawRoundedRect(ring.adjusted(-1, -1, 1, 1), 6, 6);
        }
    }
}

} // namespace annealscope
