#include "views/kit/figure_row.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

namespace annealscope {

FigureRow::FigureRow()
{
    setLayout(row({}));
    addSlot();
}

void FigureRow::addSlot()
{
    auto* name = new Caption("", 1, 0.9);
    auto* value = new Caption("", 1, 1.4, true);
    m_slots.push_back({group(column({name, value}, 0)), name, value});
    layout()->addWidget(m_slots.back().box);
}

void FigureRow::setFigures(const std::vector<Figure>& figures, bool onOneLine)
{
    while (m_slots.size() < figures.size())
        addSlot();
    for (std::size_t index = 0; index < m_slots.size(); ++index) {
        const Slot& slot = m_slots[index];
        slot.box->setVisible(index < figures.size());
        if (index >= figures.size())
            continue;
        const Figure& figure = figures[index];
        static_cast<QBoxLayout*>(layout())->setStretchFactor(slot.box, figure.share);
        slot.name->say(figure.name, Tone::Muted);
        static_cast<QBoxLayout*>(slot.box->layout())
            ->setDirection(onOneLine ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
        const int nameWidth = slot.name->fontMetrics().horizontalAdvance(figure.name) + gap;
        slot.name->setMinimumWidth(onOneLine ? nameWidth : 0);
        slot.name->setMaximumWidth(onOneLine ? nameWidth : QWIDGETSIZE_MAX);
        slot.value->say(figure.value, figure.tone);
        slot.value->setObjectName(QLatin1String(figure.id));
        slot.box->setToolTip(plainTip(figure.explanation));
    }
}

} // namespace annealscope
