#include "views/anneal/weight_strip.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/gestures.h"
#include "views/kit/layout.h"

#include <QKeyEvent>
#include <QPainter>

namespace annealscope {

WeightStrip::WeightStrip(const Replay& replay, Shared<Focus>& focus) : m_replay(replay), m_focus(focus)
{
    described(this, "ruleWeights", {},
              tr("A rule's weight rises while it is broken, and sinks while it holds. The scale is logarithmic."));
    markAsPicture(this, tr("The weights of the rules"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setFixedHeight(ems(this, 4.6));
    follow(this, {&replay.moved}, [this] { refresh(); });
}

void WeightStrip::refresh()
{
    m_bars.clear();
    update();
    const Moment* moment = m_replay.moment();
    const auto* rows = moment ? std::get_if<RowInsight>(&moment->insight) : nullptr;
    m_problem = rows ? m_replay.annealer().run()->problem : nullptr;
    if (!rows)
        return;
    const std::vector<int> broken = m_problem->domain().broken(moment->state);
    const auto weighted = std::ranges::count_if(rows->weights, [](double weight) { return weight > 0; });
    const auto perBar = weighted / std::max(width() / 2, 1) + 1;
    for (int constraint = 0, seen = 0; constraint < std::ssize(rows->weights); ++constraint) {
        const Bar own{constraint, rows->weights[constraint], std::ranges::binary_search(broken, constraint)};
        if (own.weight == 0)
            continue;
        if (seen++ % perBar == 0)
            m_bars.push_back(own);
        else if (std::pair(own.isBroken, own.weight) > std::pair(m_bars.back().isBroken, m_bars.back().weight))
            m_bars.back() = own;
    }
}

QRectF WeightStrip::laneOf(int bar) const
{
    const double pitch = std::min<double>(1.0 * width() / itemCount(), ems(this, 2.5));
    const double top = ems(this, 1.3);
    return {(width() - pitch * itemCount()) / 2 + bar * pitch, top, pitch, height() - top - 2};
}

SpokenItem WeightStrip::item(int index) const
{
    const Bar& bar = m_bars[index];
    return {Descriptions::constraint(*m_problem, bar.constraint),
            (bar.isBroken ? tr("weight %1, broken") : tr("weight %1")).arg(format::rounded(bar.weight)), laneOf(index)};
}

void WeightStrip::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_problem)
        return;
    const Theme theme = Theme::of(this);
    QPainter painter(this);
    painter.setFont(sized(font(), ems(this, 0.88)));
    painter.setPen(theme.muted);
    if (m_bars.empty()) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("No rule needs a weight here: every move keeps them all."));
        return;
    }
    const auto [lightest, heaviest] = std::ranges::minmax(m_bars, {}, &Bar::weight);
    const double lowest = lightest.weight / 1.5;
    const double highest = std::max(heaviest.weight, 6 * lowest);
    for (int index = 0; index < itemCount(); ++index) {
        const Bar& bar = m_bars[index];
        const QRectF lane = laneOf(index);
        const double share = std::clamp(std::log(bar.weight / lowest) / std::log(highest / lowest), 0.03, 1.0);
        const QColor colour = index == m_pointed ? theme.ink : bar.isBroken ? theme.broken : theme.difference;
        const double seam = lane.width() >= 4 ? 1 : 0;
        painter.fillRect(lane.adjusted(0, lane.height() * (1 - share), -seam, 0), colour);
        if (bar.isBroken) // so that colour is not the only sign
            painter.fillRect(QRectF(lane.topLeft(), QSizeF(lane.width() - seam, 3)), theme.broken);
    }
    const int told = m_pointed && *m_pointed < itemCount() ? *m_pointed : -1;
    const QString text = told < 0
                             ? tr("The weight of each rule. The heaviest is %1.").arg(format::rounded(heaviest.weight))
                             : item(told).name + QStringLiteral(" · ") + item(told).value;
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignTop,
                     painter.fontMetrics().elidedText(text, Qt::ElideMiddle, width()));
}

void WeightStrip::point(std::optional<int> bar)
{
    m_pointed = bar;
    m_focus.set({.constraint = bar ? std::optional(m_bars[*bar].constraint) : std::nullopt});
    update();
}

void WeightStrip::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void WeightStrip::mouseMoveEvent(QMouseEvent* event)
{
    const double place = m_bars.empty() ? -1 : (event->position().x() - laneOf(0).left()) / laneOf(0).width();
    point(place >= 0 && place < itemCount() ? std::optional(static_cast<int>(place)) : std::nullopt);
}

void WeightStrip::leaveEvent(QEvent* /*event*/)
{
    point({});
}

void WeightStrip::keyPressEvent(QKeyEvent* event)
{
    if (const int step = arrowStep(*event).x(); step != 0 && !m_bars.empty())
        point(std::clamp(m_pointed.value_or(-1) + step, 0, itemCount() - 1));
    else
        QWidget::keyPressEvent(event);
}

} // namespace annealscope
