#include "views/kit/layout.h"

#include "views/kit/wrapping_row.h"

#include <QApplication>
#include <QInputDevice>
#include <QScrollPrepareEvent>
#include <QScroller>

namespace annealscope {
namespace {

constexpr const char* narrowProperty = "narrow";
constexpr const char* dragsProperty = "keepsDrags";

template <class Layout>
Layout* filled(Layout* layout, std::initializer_list<Item> items, int spacing)
{
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Item& item : items) {
        if (item.widget)
            layout->addWidget(item.widget, item.stretch);
        else if (item.layout)
            layout->addLayout(item.layout, item.stretch);
        else
            layout->addStretch(item.stretch);
    }
    return layout;
}

class TouchScrollArea : public QScrollArea {
public:
    TouchScrollArea()
    {
        // Qt never frees the few bytes that this takes, so it is done only where a finger can use it.
        if (std::ranges::count(QInputDevice::devices(), QInputDevice::DeviceType::TouchScreen, &QInputDevice::type) > 0)
            QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    }

protected:
    bool viewportEvent(QEvent* event) override
    {
        if (event->type() == QEvent::ScrollPrepare) {
            const QWidget* touched =
                viewport()->childAt(static_cast<QScrollPrepareEvent*>(event)->startPos().toPoint());
            if (touched && touched->property(dragsProperty).toBool())
                return false;
        }
        return QScrollArea::viewportEvent(event);
    }
};

} // namespace

QBoxLayout* row(std::initializer_list<Item> items, int spacing)
{
    return filled(new QBoxLayout(QBoxLayout::LeftToRight), items, spacing);
}

QBoxLayout* column(std::initializer_list<Item> items, int spacing)
{
    return filled(new QBoxLayout(QBoxLayout::TopToBottom), items, spacing);
}

QBoxLayout* wrappingRow(std::initializer_list<Item> items, int spacing)
{
    return filled(new WrappingRow, items, spacing);
}

QBoxLayout* panels(std::initializer_list<Item> items, int spacing)
{
    return isNarrow() ? column(items, spacing) : row(items, spacing);
}

bool isNarrow()
{
    return qApp->property(narrowProperty).toBool();
}

void setNarrow(bool narrow)
{
    qApp->setProperty(narrowProperty, narrow);
}

QWidget* group(QLayout* layout)
{
    auto* widget = new QWidget;
    layout->setContentsMargins({});
    widget->setLayout(layout);
    return widget;
}

void makeCard(QFrame* frame, QLayout* layout)
{
    frame->setProperty("card", true);
    layout->setContentsMargins(gap, gap - 2, gap, gap - 2);
    frame->setLayout(layout);
}

QFrame* card(QLayout* layout)
{
    auto* frame = new QFrame;
    makeCard(frame, layout);
    return frame;
}

QWidget* elastic(QWidget* widget)
{
    widget->setSizePolicy(QSizePolicy::Ignored,
                          qobject_cast<QScrollArea*>(widget) ? QSizePolicy::Ignored : QSizePolicy::Preferred);
    return widget;
}

void keepDrags(QWidget* widget, bool keeps)
{
    widget->setProperty(dragsProperty, keeps);
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new TouchScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

int ems(const QWidget* widget, double count)
{
    return qRound(widget->fontInfo().pixelSize() * count);
}

} // namespace annealscope
