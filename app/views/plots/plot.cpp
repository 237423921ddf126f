#include "views/plots/plot.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/fills.h"
#include "views/kit/layout.h"
#include "views/plots/curve_labels.h"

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
        xAxis->setLabel(hidesXLabel ? QString() : chart.x.title());
        const int maxTicksUp = qRound((viewport.height() - 4 * letter) / (letter * 2.0));
        setUp(yAxis, chart.y, maxTicksUp, theme);
        yAxis2->setVisible(chart.right.has_value());
        if (chart.right)
            setUp(yAxis2, *chart.right, maxTicksUp, theme);
        yAxis2->grid()->setVisible(false);
        for (const Series& series : chart.series)
            add(series, chart.x, series.usesRightAxis ? *chart.right : chart.y, theme);

        const auto [left, right] = sideMargins.value_or(std::pair(0, qRound(letter * 1.4)));
        axisRect()->setMinimumMargins({left, qRound(letter * 1.9), right, 0});
        updateLayout();
        bool hasDropped = false;
        for (QCPAxis* axis : {xAxis, yAxis, yAxis2})
            hasDropped = (axis->visible() && dropCrowdedTicks(axis, letter / 3)) || hasDropped;
        if (hasDropped)
            updateLayout();
    }

private:
    /// Only the layout tells how much room the other axes' labels leave. True if it has dropped any.
    bool dropCrowdedTicks(QCPAxis* axis, double spacing)
    {
        const QFontMetricsF metrics(axis->tickLabelFont());
        const bool isAcross = axis == xAxis;
        QMap<double, QString>& ticks = axis->ticker().staticCast<QCPAxisTickerText>()->ticks();
        const qsizetype before = ticks.size();
        double taken = isAcross ? 0 : -INFINITY;
        for (auto tick = ticks.begin(); tick != ticks.end();) {
            const double middle = (isAcross ? 1 : -1) * axis->coordToPixel(tick.key());
            const double half = (isAcross ? metrics.horizontalAdvance(tick.value()) : metrics.capHeight()) / 2;
            const bool fits = middle - half >= taken && middle + half <= viewport().width();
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
        if (series.kind == Series::Kind::Ball) {
            curve->setLineStyle(QCPCurve::lsNone);
            curve->setScatterStyle({QCPScatterStyle::ssDisc, 12 * theme.scale});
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
    setMinimumHeight(ems(this, isNarrow() ? 11 : 6.5));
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
    m_namePlaces.clear();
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
    drawTitles(painter, theme);
    if (m_chart.dimmed || !m_chart.notice.isEmpty())
        drawNotice(painter, theme);
    else
        drawCurveNames(painter, theme);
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
    tint(painter, shaded, faded(theme.attention, 0.2));
    painter.setPen(theme.ink);
    const bool fitsAbove = shaded.top() - painter.fontMetrics().height() >= inside.top();
    painter.drawText(shaded.topLeft() + QPointF(6, fitsAbove ? -4 : painter.fontMetrics().ascent()), shading.label);
}

/// They stand level above their axes, where a low plot has room for them too.
void Plot::drawTitles(QPainter& painter, const Theme& theme) const
{
    for (const Axis* axis : {&m_chart.y, m_chart.right ? &*m_chart.right : nullptr}) {
        if (!axis)
            continue;
        painter.setPen(axis->colour.isValid() ? axis->colour : theme.muted);
        painter.drawText(rect().adjusted(2, 0, -2, 0),
                         Qt::AlignTop | (axis == &m_chart.y ? Qt::AlignLeft : Qt::AlignRight), axis->title());
    }
}

void Plot::drawCurveNames(QPainter& painter, const Theme& theme)
{
    if (std::ranges::all_of(m_chart.series, &QString::isEmpty, &Series::name))
        return;
    if (m_namePlaces.empty()) {
        std::vector<LabelledCurve> curves;
        for (const Series& series : m_chart.series) {
            const bool isBand = series.kind == Series::Kind::Band;
            LabelledCurve& curve = curves.emplace_back(LabelledCurve{
                {},
                series.name.isEmpty() ? QSizeF() : QFontMetricsF(painter.font()).size(0, series.name) + QSizeF(4, -2),
                isBand});
            const Axis& up = series.usesRightAxis ? *m_chart.right : m_chart.y;
            const QCPAxis* target = series.usesRightAxis ? renderer().yAxis2 : renderer().yAxis;
            for (std::size_t index = 0; index < series.x.size(); ++index)
                curve.pixels << QPointF(pixelOf({series.x[index], m_chart.y.high}).x(),
                                        target->coordToPixel(up.placeOf((isBand ? series.high : series.y)[index])));
        }
        m_namePlaces = placeLabels(curves, area());
    }
    for (auto place = m_namePlaces.begin(); const Series& series : m_chart.series) {
        if (const QRectF plate = *place++; !plate.isNull()) {
            tint(painter, plate, faded(theme.surface, 0.7));
            painter.setPen(faded(series.colour, 1));
            painter.drawText(plate, Qt::AlignCenter | Qt::TextDontClip, series.name);
        }
    }
}

void Plot::drawNotice(QPainter& painter, const Theme& theme) const
{
    tint(painter, rect(), faded(theme.surface, 0.7));
    if (m_chart.notice.isEmpty())
        return;
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    const QString text = withWholeWords(m_chart.notice);
    painter.setFont(font());
    painter.setPen(theme.muted);
    const QRectF inside = area().adjusted(gap, 0, -gap, 0);
    const bool fitsInside = painter.boundingRect(inside, flags, text).height() <= inside.height();
    const QRectF room = fitsInside ? inside : QRectF(rect());
    if (!fitsInside) // it would leave scraps of the axes around it
        painter.fillRect(rect(), theme.surface);
    painter.fillRect(painter.boundingRect(room, flags, text).adjusted(-4, -2, 4, 2), theme.surface);
    painter.drawText(room, flags, text);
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
