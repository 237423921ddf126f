#include "views/schedules/schedule_plot.h"

#include "io/text/format.h"
#include "views/kit/gestures.h"
#include "views/kit/layout.h"

#include <QMouseEvent>
#include <QPainter>

namespace annealscope {
namespace {

constexpr double minGap = 0.001;
constexpr double reach = 12;

std::span<const PinnedSchedule> drawnPins(const Document& document)
{
    constexpr std::size_t most = 8;
    const std::span pins(document.contents().pinned);
    return pins.first(std::min(pins.size(), most));
}

} // namespace

SchedulePlot::SchedulePlot(Document& document) : Plot("schedulePlot", tr("Temperature schedule")), m_document(document)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    keepDrags(this);
}

Axis SchedulePlot::valueAxis() const
{
    const BetaRange usual = m_document.problem()->defaultRange();
    double least = usual.hot / 2;
    double most = usual.cold * 2;
    std::vector<SchedulePoint> all = points();
    for (const PinnedSchedule& pinned : drawnPins(m_document))
        std::ranges::copy(m_document.problem()->curveOf(pinned.schedule).points, std::back_inserter(all));
    for (const SchedulePoint& point : all) {
        least = point.beta > 0 ? std::min(least, point.beta) : least;
        most = std::max(most, point.beta);
    }
    if (m_showsTemperature)
        return Axis::around(tr("Temperature T"), 1 / most, 1 / least, Axis::Scale::Logarithmic);
    const QString name = tr("β (colder upwards)");
    return m_curve.kind == ScheduleKind::Linear ? Axis::around(name, 0, most)
                                                : Axis::around(name, least, most, Axis::Scale::Logarithmic);
}

void SchedulePlot::refresh(bool showsTemperature, const std::optional<FreezingWindow>& window)
{
    constexpr int maxPoints = 1200;
    const Settings& settings = m_document.settings();
    m_showsTemperature = showsTemperature;
    m_sweeps = static_cast<int>(settings.sweepCount());
    m_curve = m_document.curve();
    m_chosen = std::min(m_chosen, static_cast<int>(points().size()) - 1);

    // The axis holds still under a drag, or the point would run away from the mouse.
    Chart drawn{Axis::around(tr("Sweep"), 1, m_sweeps, Axis::Scale::Count), m_drag ? chart().y : valueAxis()};
    const int levels = m_sweeps / settings.sweepsPerBeta;
    const auto lineOf = [&](const Schedule& schedule, int number) {
        const std::vector<double> betas =
            betaSteps(schedule.isAutomatic() ? m_document.problem()->curveOf(schedule) : schedule, {},
                      std::min(levels, maxPoints));
        Series line{Series::Kind::Line, Theme::of(this).series(number),
                    number > 0 ? QString::number(number) : QString()};
        const double width = static_cast<double>(m_sweeps) / static_cast<double>(betas.size());
        for (std::size_t level = 0; level < betas.size(); ++level) {
            const double start = static_cast<double>(level) * width;
            line.x.insert(line.x.end(), {start + 1, start + width});
            line.y.insert(line.y.end(), 2, std::min(shown(betas[level]), drawn.y.high));
        }
        return line;
    };
    for (const PinnedSchedule& pinned : drawnPins(m_document))
        drawn.series.push_back(lineOf(pinned.schedule, static_cast<int>(drawn.series.size()) + 1));
    drawn.series.push_back(lineOf(settings.schedule, 0));
    if (window)
        drawn.shading = Shading{Qt::Vertical, shown(window->hotBeta), shown(window->coldBeta),
                                m_document.problem()->hasObjectiveAndConstraints() ? tr("the constraints freeze")
                                                                                   : tr("freezing, as measured")};
    setChart(std::move(drawn));
}

QPointF SchedulePlot::pixelOfPoint(int index) const
{
    return pixelOf(
        {sweepOf(points()[index].position), std::clamp(shown(points()[index].beta), chart().y.low, chart().y.high)});
}

void SchedulePlot::paintOverlay(QPainter& painter, const Theme& theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.on, 2 * theme.scale));
    for (int index = 0; index < std::ssize(points()); ++index) {
        painter.setBrush(index == m_chosen ? theme.on : theme.surface);
        painter.drawEllipse(pixelOfPoint(index), 5.5 * theme.scale, 5.5 * theme.scale);
    }
    painter.restore();
    if (m_drag)
        drawNote(painter, pixelOfPoint(m_chosen), format::rounded(shown(points()[m_chosen].beta)), theme);
}

std::optional<int> SchedulePlot::pointNear(QPointF pixel) const
{
    std::optional<int> nearest;
    double least = reach * Theme::of(this).scale;
    for (int index = 0; index < std::ssize(points()); ++index) {
        if (const double distance = QLineF(pixel, pixelOfPoint(index)).length(); distance < least) {
            least = distance;
            nearest = index;
        }
    }
    return nearest;
}

SchedulePoint SchedulePlot::pointAt(QPointF pixel) const
{
    const QPointF value = valueAt(pixel);
    return {std::round(positionOf(value.x()) * 1000) / 1000, format::tidy(std::max(shown(value.y()), 0.0))};
}

void SchedulePlot::apply(Schedule curve, Document::Gesture gesture)
{
    m_document.setSchedule(curve, gesture);
    if (m_document.settings().schedule == curve)
        m_curve = std::move(curve);
}

void SchedulePlot::choose(int index)
{
    m_chosen = std::clamp(index, 0, static_cast<int>(points().size()) - 1);
    update();
    emit chosenChanged();
}

void SchedulePlot::moveChosen(SchedulePoint to, Document::Gesture gesture)
{
    Schedule curve = m_curve;
    SchedulePoint& point = curve.points[m_chosen];
    point.beta = to.beta;
    if (m_chosen > 0 && m_chosen + 1 < std::ssize(points())) {
        const double earliest = points()[m_chosen - 1].position + minGap;
        const double latest = points()[m_chosen + 1].position - minGap;
        point.position = earliest <= latest ? std::clamp(to.position, earliest, latest) : point.position;
    }
    apply(std::move(curve), gesture);
}

void SchedulePlot::insert(SchedulePoint point)
{
    Schedule curve = m_curve;
    const auto next = std::ranges::lower_bound(curve.points, point.position, {}, &SchedulePoint::position);
    if (next == curve.points.begin() || next == curve.points.end() || next->position == point.position)
        return;
    const auto index = static_cast<int>(next - curve.points.begin());
    curve.points.insert(next, point);
    apply(std::move(curve));
    choose(index);
}

void SchedulePlot::addPoint()
{
    const int first = std::min(m_chosen, static_cast<int>(points().size()) - 2);
    const SchedulePoint before = points()[first];
    const SchedulePoint after = points()[first + 1];
    const double beta =
        betaSteps(Schedule::between({before.beta, after.beta}, m_curve.kind), m_document.problem()->sampled(), 3)[1];
    insert({(before.position + after.position) / 2, format::tidy(beta)});
}

void SchedulePlot::removeChosen()
{
    if (m_chosen == 0 || m_chosen + 1 == std::ssize(points()))
        return;
    Schedule curve = m_curve;
    curve.points.erase(curve.points.begin() + m_chosen);
    apply(std::move(curve));
    choose(m_chosen - 1);
}

void SchedulePlot::mousePressEvent(QMouseEvent* event)
{
    if (const auto index = pointNear(event->position()); index && event->button() == Qt::LeftButton) {
        m_drag = m_document.beginGesture();
        choose(*index);
    }
}

void SchedulePlot::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drag)
        moveChosen(pointAt(event->position()), *m_drag);
    else
        setCursor(pointNear(event->position()) ? Qt::SizeAllCursor : Qt::ArrowCursor);
}

void SchedulePlot::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_drag.reset();
    emit chosenChanged();
}

void SchedulePlot::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (pointNear(event->position()))
        removeChosen();
    else
        insert(pointAt(event->position()));
}

void SchedulePlot::keyPressEvent(QKeyEvent* event)
{
    const QPoint step = arrowStep(*event);
    const SchedulePoint point = points()[m_chosen];
    if (step.y() != 0)
        moveChosen({point.position, pointAt(pixelOfPoint(m_chosen) + QPointF(step) * area().height() / 50).beta});
    else if (step.x() != 0 && event->modifiers().testFlag(Qt::ShiftModifier))
        moveChosen({point.position + step.x() * 0.01, point.beta});
    else if (step.x() != 0)
        choose(m_chosen + step.x());
    else if (event->key() == Qt::Key_Insert)
        addPoint();
    else if (event->key() == Qt::Key_Delete)
        removeChosen();
    else
        Plot::keyPressEvent(event);
}

} // namespace annealscope
