#include "lesson/spotlight.h"

#include "lesson/names.h"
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
            if (target->isVisible())
                found << QRect(target->mapTo(parentWidget(), QPoint()), target->size());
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
            painter.setPen(QPen(faded(theme.rival, opacity), width * theme.scale));
            painter.drawRoundedRect(ring.adjusted(-1, -1, 1, 1), 6, 6);
        }
    }
}

} // namespace annealscope
