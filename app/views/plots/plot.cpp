#include "views/plots/plot.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/fills.h"
#include "views/kit/layout.h"

#include <qcustomplot.h>

namespace annealscope {

/// A QCustomPlot that is never shown: it draws on whatever painter it is given, PDF included.
class Plot::Renderer : public QCustomPlot {
public:
    using QCustomPlot::draw;

    void load(const Chart& chart, QRect viewport, std::optional<std::pair<int, int>> sideMargins, bool hidesXLabel,
              const Theme& theme)
    {
        // Wide pens are a hundred times slower without fast polylines.
        setPlottingHints(QCP::phFastPolylines);
        setViewport(viewport);
        clearPlottables();
        const double letter = QFontInfo(theme.font).pixelSize();
        setUp(xAxis, chart.x, qRound(viewport.width() / (letter * 5.5)), theme);
        if (hidesXLabel)
            xAxis->setLabel({});
        const int maxTicksUp = qRound(viewport.height() / (letter * 2.3));
        setUp(yAxis, chart.y, maxTicksUp, theme);
        yAxis2->setVisible(chart.right.has_value());
        if (chart.right)
            setUp(yAxis2, *chart.right, maxTicksUp, theme);
        yAxis2->grid()->setVisible(false);
        for (const Series& series : chart.series)
            add(series, chart.x, series.usesRightAxis ? *chart.right : chart.y, theme);

        const auto [left, right] = sideMargins.value_or(std::pair(0, qRound(letter * 1.4)));
        axisRect()->setMinimumMargins({left, qRound(letter / 2), right, 0});
        updateLayout();
        if (dropCrowdedTicks(letter / 3))
            updateLayout();
    }

private:
    /// Only the layout tells how much of the width the other axes' labels leave. True if it has dropped any.
    bool dropCrowdedTicks(double spacing)
    {
        const QFontMetricsF metrics(xAxis->tickLabelFont());
        QMap<double, QString>& ticks = xAxis->ticker().staticCast<QCPAxisTickerText>()->ticks();
        const qsizetype before = ticks.size();
        double taken = -INFINITY;
        for (auto tick = ticks.begin(); tick != ticks.end();) {
            const double middle = xAxis->coordToPixel(tick.key());
            const double half = metrics.horizontalAdvance(tick.value()) / 2;
            const bool fits = middle - half >= taken;
            taken = fits ? middle + half + spacing : taken;
            tick = fits ? std::next(tick) : ticks.erase(tick);
        }
        return ticks.size() < before;
    }

    static void setUp(QCPAxis* target, const Axis& axis, int maxTicks, const Theme& theme)
    {
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        for (const double tick : axis.tickValues(std::max(maxTicks, 2)))
            ticker->addTick(axis.placeOf(tick), axis.tickText(tick));
        const QColor ink = axis.colour.isValid() ? axis.colour : theme.muted;
        const QFont font = sized(theme.font, QFontInfo(theme.font).pixelSize() * 0.88);
        target->setTicker(ticker);
        target->setRange(axis.placeOf(axis.low), axis.placeOf(axis.high));
        target->setLabel(axis.title());
        target->setLabelFont(font);
        target->setLabelColor(ink);
        target->setLabelPadding(0);
        target->setTickLabelFont(font);
        target->setTickLabelColor(ink);
        target->setTickLabelPadding(3);
        target->setPadding(1);
        target->setBasePen(QPen(theme.line));
        target->setTickPen(Qt::NoPen);
        target->setSubTicks(false);
        target->grid()->setPen(QPen(mix(theme.surface, theme.line, 0.45)));
        target->grid()->setZeroLinePen(Qt::NoPen);
    }

    void add(const Series& series, const Axis& across, const Axis& up, const Theme& theme)
    {
        const auto placed = [](const Axis& axis, const std::vector<double>& values) {
            QVector<double> places;
            for (const double value : values)
                places << axis.placeOf(value);
            return places;
        };
        QCPAxis* valueAxis = series.usesRightAxis ? yAxis2 : yAxis;
        const QVector<double> keys = placed(across, series.x);
        const QPen pen(series.colour, series.kind == Series::Kind::Trace ? 0 : 1.8 * theme.scale, series.style,
                       Qt::SquareCap, Qt::BevelJoin);
        if (series.kind == Series::Kind::Band) {
            QCPGraph* lower = addGraph(xAxis, valueAxis);
            QCPGraph* upper = addGraph(xAxis, valueAxis);
            lower->setData(keys, placed(up, series.low), true);
            upper->setData(keys, placed(up, series.high), true);
            lower->setPen(Qt::NoPen);
            upper->setPen(Qt::NoPen);
            upper->setBrush(series.colour);
            upper->setAntialiasedFill(false);
            upper->setChannelFillGraph(lower);
            return;
        }
        if (series.kind == Series::Kind::Bars) {
            auto* bars = new QCPBars(xAxis, valueAxis);
            bars->setData(keys, placed(up, series.y), true);
            bars->setPen(Qt::NoPen);
            bars->setBrush(series.colour);
            bars->setAntialiasedFill(false);
            return;
        }
        // A curve, unlike a graph, may double back, as energy against temperature does on reheating.
        auto* curve = new QCPCurve(xAxis, valueAxis);
        const QVector<double> values = placed(up, series.y);
        curve->setData(keys, values);
        curve->setPen(pen);
        if (series.kind == Series::Kind::Points) {
            curve->setLineStyle(QCPCurve::lsNone);
            curve->setScatterStyle({QCPScatterStyle::ssDisc, 6 * theme.scale});
        }
        if (series.kind != Series::Kind::Estimates)
            return;
        curve->setScatterStyle({QCPScatterStyle::ssDisc, 7 * theme.scale});
        auto* bars = new QCPErrorBars(xAxis, valueAxis);
        bars->setDataPlottable(curve);
        bars->setPen(pen);
        bars->setSymbolGap(0);
        for (int index = 0; index < std::ssize(series.low); ++index)
            bars->addData(values[index] - up.placeOf(series.low[index]),
                          up.placeOf(series.high[index]) - values[index]);
    }
};

Plot::Plot(const char* id, const QString& name) : m_renderer(std::make_unique<Renderer>())
{
    setObjectName(QLatin1String(id));
    markAsPicture(this, name);
    setAttribute(Qt::WA_OpaquePaintEvent);
    elastic(this);
}

Plot::~Plot() = default;

void Plot::setChart(Chart chart)
{
    if (chart != m_chart) {
        m_chart = std::move(chart);
        discardPicture();
    }
    update();
}

void Plot::discardPicture()
{
    m_isLoaded = false;
    m_picture = {};
}

void Plot::setSideMargins(int left, int right)
{
    m_sideMargins = {left, right};
    discardPicture();
}

void Plot::setXLabelHidden(bool hidden)
{
    if (std::exchange(m_isXLabelHidden, hidden) != hidden) {
        discardPicture();
        update();
    }
}

void Plot::resizeEvent(QResizeEvent* /*event*/)
{
    discardPicture();
}

Plot::Renderer& Plot::renderer() const
{
    if (!std::exchange(m_isLoaded, true))
        m_renderer->load(m_chart, rect(), m_sideMargins, m_isXLabelHidden, Theme::of(this));
    return *m_renderer;
}

QRectF Plot::area() const
{
    return renderer().axisRect()->rect();
}

QPointF Plot::pixelOf(QPointF value) const
{
    return {renderer().xAxis->coordToPixel(m_chart.x.placeOf(value.x())),
            renderer().yAxis->coordToPixel(m_chart.y.placeOf(value.y()))};
}

QPointF Plot::valueAt(QPointF pixel) const
{
    const QRectF inside = area();
    if (inside.isEmpty())
        return {m_chart.x.low, m_chart.y.low};
    return {m_chart.x.valueAt(renderer().xAxis->pixelToCoord(std::clamp(pixel.x(), inside.left(), inside.right()))),
            m_chart.y.valueAt(
                renderer().yAxis->pixelToCoord(std::clamp(pixel.y(), inside.top() - 1, inside.bottom() - 1)))};
}

void Plot::paintEvent(QPaintEvent* /*event*/)
{
    const Theme theme = Theme::of(this);
    QCPPainter painter(this);
    if (area().isEmpty()) {
        painter.fillRect(rect(), theme.surface);
        return;
    }
    const double ratio = devicePixelRatioF();
    const bool isVector = painter.paintEngine()->type() != QPaintEngine::Raster;
    if (isVector || painter.deviceTransform().m11() != ratio) {
        painter.fillRect(rect(), theme.surface);
        painter.save();
        painter.setMode(QCPPainter::pmVectorized, isVector);
        renderer().draw(&painter);
        painter.restore();
    } else {
        if (m_picture.isNull() || m_picture.devicePixelRatio() != ratio) {
            m_picture = QPixmap(size() * ratio);
            m_picture.setDevicePixelRatio(ratio);
            m_picture.fill(theme.surface);
            QCPPainter cache(&m_picture);
            renderer().draw(&cache);
        }
        painter.drawPixmap(0, 0, m_picture);
    }

    painter.setFont(sized(font(), ems(this, 0.88)));
    drawShading(painter, theme);
    paintOverlay(painter, theme);
    drawLegend(painter, theme);
    if (m_chart.dimmed || !m_chart.notice.isEmpty()) {
        tint(painter, rect(), faded(theme.surface, 0.7));
        painter.setFont(font());
        painter.setPen(theme.muted);
        painter.drawText(area(), Qt::AlignCenter | Qt::TextWordWrap, m_chart.notice);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(theme.ink);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(area().adjusted(0, 0, -1, -1));
    }
}

void Plot::drawShading(QPainter& painter, const Theme& theme) const
{
    if (!m_chart.shading)
        return;
    const Shading& shading = *m_chart.shading;
    const QRectF both = QRectF(pixelOf({shading.from, shading.from}), pixelOf({shading.to, shading.to})).normalized();
    const QRectF inside = area();
    const QRectF shaded =
        inside
        & (shading.axis == Qt::Horizontal ? QRectF(both.left(), inside.top(), both.width(), inside.height())
                                          : QRectF(inside.left(), both.top(), inside.width(), both.height()));
    if (shaded.isEmpty())
        return;
    tint(painter, shaded, faded(theme.rival, 0.2));
    painter.setPen(theme.ink);
    painter.drawText(shaded.topLeft() + QPointF(6, -4), shading.label);
}

void Plot::drawLegend(QPainter& painter, const Theme& theme) const
{
    const QFontMetricsF metrics(painter.font());
    const double sample = 18 * theme.scale;

    QRectF entry(area().bottomLeft() + QPointF(4, -2 - metrics.height()), QSizeF(0, metrics.height()));
    if (m_chart.legend != Qt::BottomLeftCorner)
        entry.moveTop(
            area().top()
            + static_cast<double>(
                  std::ranges::count_if(m_chart.series, [](const Series& each) { return !each.name.isEmpty(); }) - 1)
                  * entry.height()
            + 1);
    for (const Series& series : m_chart.series) {
        if (series.name.isEmpty() || entry.top() < area().top())
            continue;
        const QString name = metrics.elidedText(series.name, Qt::ElideRight, area().width() * 0.7 - sample);
        entry.setWidth(metrics.horizontalAdvance(name) + sample + 12);
        if (m_chart.legend == Qt::TopRightCorner)
            entry.moveRight(area().right() - 4);
        tint(painter, entry, faded(theme.surface, 0.8));
        painter.setPen(
            QPen(series.colour, (series.kind == Series::Kind::Band ? 8 : 2) * theme.scale, series.style, Qt::FlatCap));
        if (series.kind == Series::Kind::Points)
            painter.setPen(QPen(faded(series.colour, 1), 4 * theme.scale, Qt::DotLine, Qt::FlatCap));
        painter.drawLine(QLineF(entry.left() + 2, entry.center().y(), entry.left() + 2 + sample, entry.center().y()));
        painter.setPen(theme.muted);
        painter.drawText(entry.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter, name);
        entry.translate(0, -entry.height());
    }
}

void Plot::drawNote(QPainter& painter, QPointF place, const QString& text, const Theme& theme) const
{
    QRectF plate = painter.boundingRect(QRectF(), Qt::AlignLeft, text).adjusted(-5, -2, 5, 2);
    plate.moveTopLeft(place + QPointF(10, -plate.height() - 4));
    if (plate.right() > width())
        plate.moveRight(std::max(place.x() - 10, plate.width()));
    plate.moveTop(std::max(plate.top(), 0.0));
    painter.fillRect(plate, theme.ink);
    painter.setPen(theme.surface);
    painter.drawText(plate, Qt::AlignCenter, text);
}

int Plot::itemCount() const
{
    std::size_t count = 0;
    for (const Series& series : m_chart.series)
        count += series.x.size();
    return static_cast<int>(count);
}

SpokenItem Plot::item(int index) const
{
    auto series = m_chart.series.begin();
    for (; index >= std::ssize(series->x); ++series)
        index -= static_cast<int>(series->x.size());
    const QString value = series->kind == Series::Kind::Band ? format::mean(series->low[index]) + QStringLiteral(" – ")
                                                                   + format::mean(series->high[index])
                                                             : format::mean(series->y[index]);
    return {QStringList{series->name, m_chart.x.label, format::value(series->x[index])}.join(u' ').trimmed(),
            (series->usesRightAxis ? m_chart.right->label : m_chart.y.label) + u' ' + value,
            {pixelOf({series->x[index], m_chart.y.high}), QSizeF(1, area().height())}};
}

} // namespace annealscope
