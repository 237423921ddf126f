#include "views/kit/figure_row.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

namespace annealscope {
namespace {

const char* termOf(std::string_view id)
{
    static const std::map<std::string_view, const char*> terms{{"energy", "Energy"},
                                                               {"total", "Energy"},
                                                               {"beta", "Beta"},
                                                               {"temperature", "Temperature"},
                                                               {"accepted", "Acceptance rate"},
                                                               {"flipCost", "Flip"},
                                                               {"flipBit", "Bit"},
                                                               {"flipProbability", "Acceptance"},
                                                               {"gamma", "SQA"},
                                                               {"tenure", "Tabu search"},
                                                               {"steps", "Move"},
                                                               {"swapRungs", "Tempering"},
                                                               {"optimum", "Optimum"},
                                                               {"bound", "Bound"},
                                                               {"isFeasible", "Feasible"},
                                                               {"localMinima", "Local minimum"},
                                                               {"minimumGap", "Minimum gap"},
                                                               {"free", "Fixing"}};
    const auto found = terms.find(id);
    return found != terms.end() ? found->second : nullptr;
}

} // namespace

FigureRow::FigureRow()
{
    setLayout(wrappingRow({}, 2 * gap));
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
        slot.box->layout()->setSpacing(onOneLine ? gap / 2 : 0);
        slot.name->fitWidth(false);
        slot.name->setMaximumWidth(onOneLine ? slot.name->minimumWidth() : QWIDGETSIZE_MAX);
        slot.name->setTerm(termOf(figure.id));
        slot.value->say(figure.value, figure.tone);
        // A number that changes keeps the width of its widest value, so that its neighbours stand still.
        slot.value->fitWidth(slot.value->objectName() == QLatin1String(figure.id));
        slot.value->setObjectName(QLatin1String(figure.id));
        slot.box->setToolTip(plainTip(figure.explanation));
    }
}

} // namespace annealscope
