#include "views/board/display_bar.h"

#include "model/playback/scene.h"
#include "views/kit/layout.h"

namespace annealscope {

DisplayBar::DisplayBar(Shared<Display>& display) : m_display(display)
{
    m_modes = new Segments(
        {{"modeBits", tr("Bits"), tr("Each binary variable as it is now: on or off.")},
         {"modeAverage", tr("Average"),
          tr("Each bit's mean over the last %1 sweeps. It does not flicker.").arg(averagingWindow)},
         {"modeDigits", tr("Digits"), tr("The decoded board. A cell with no digit or several is shown as it is.")},
         {"modeCost", tr("ΔE"), tr("The change in energy that flipping each bit would make.")},
         {"modeAllReads", tr("All reads"),
          tr("Each bit's mean over all reads at this sweep, once the run has finished.")}},
        [this](int mode) { m_display.set(&Display::mode, static_cast<HeatmapMode>(mode)); });
    m_filter = comboBox("digitFilter", tr("Show one digit's bits only"), {},
                        [this](int digit) { m_display.set(&Display::digitFilter, digit); });
    QPushButton* difference =
        toggleButton("difference", tr("Diff"), tr("Mark where the state differs from a known solution."), display,
                     &Display::showsDifference);
    m_filter->setFixedWidth(ems(this, 3.2) + 28);
    setLayout(wrappingRow({m_modes, spacer, m_filter, difference}, 4));
}

void DisplayBar::refresh(const Problem& problem, bool hasHistory)
{
    const int digits = kindOf(problem.domain()).wording().digitCount(problem.domain());
    const auto isOffered = [&](HeatmapMode mode) {
        return mode == HeatmapMode::Digits
                   ? digits > 0
                   : hasHistory || (mode != HeatmapMode::RecentAverage && mode != HeatmapMode::AllReads);
    };
    for (const HeatmapMode mode : {HeatmapMode::RecentAverage, HeatmapMode::Digits, HeatmapMode::AllReads})
        m_modes->setOffered(mode, isOffered(mode));
    m_modes->setCurrent(isOffered(m_display->mode) ? m_display->mode : HeatmapMode::Bits);

    m_filter->setVisible(digits > 0);
    QStringList layers{QStringLiteral("1–%1").arg(digits)};
    for (int digit = 1; digit <= digits; ++digit)
        layers << QString::number(digit);
    setItems(m_filter, layers, m_display->digitFilter <= digits ? m_display->digitFilter : 0);
}

} // namespace annealscope
