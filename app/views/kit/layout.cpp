#include "views/kit/layout.h"

namespace annealscope {
namespace {

QBoxLayout* box(QBoxLayout::Direction direction, std::initializer_list<Item> items, int spacing)
{
    auto* layout = new QBoxLayout(direction);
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

} // namespace

QBoxLayout* row(std::initializer_list<Item> items, int spacing)
{
    return box(QBoxLayout::LeftToRight, items, spacing);
}

QBoxLayout* column(std::initializer_list<Item> items, int spacing)
{
    return box(QBoxLayout::TopToBottom, items, spacing);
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
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return widget;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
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
