#include "shell/files/animation.h"

#include "io/text/error.h"
#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "shell/files/gif_writer.h"

namespace annealscope {
namespace {

/// A frame is laid out at this size, and then scaled.
constexpr QSize frameSize{800, 450};
constexpr int maxFrames = 100;
// In hundredths of a second.
constexpr int frameDelay = 8;
constexpr int lastFrameDelay = 250;

/// All that is drawn is one of the theme's colours, blended with one of its backgrounds.
QList<QRgb> gifPalette(const Theme& theme)
{
    QList<QRgb> colours{theme.line.rgb(), theme.recessed.rgb()};
    const auto addRamp = [&](const QColor& from, const QColor& to, int steps) {
        for (int step = 0; step <= steps; ++step)
            colours << mix(from, to, static_cast<double>(step) / steps).rgb();
    };
    addRamp(theme.off, theme.on, averagingWindow);
    for (const QColor& colour :
         {theme.ink, theme.muted, theme.on, theme.broken, theme.success, theme.attention, theme.difference})
        addRamp(theme.surface, colour, 12);
    for (const QColor& colour : {theme.ink, theme.muted, theme.broken})
        addRamp(theme.off, colour, 8);
    return colours;
}

} // namespace

std::vector<int> Animation::framesOf(const Timeline& timeline, SweepRange sweeps)
{
    // While most flips are accepted the picture is noise, and once none is it stands still.
    constexpr double noisyAcceptance = 0.15;
    constexpr double dullShare = 0.08;
    std::vector<double> interest{0};
    for (int sweep = sweeps.first + 1; sweep <= sweeps.last; ++sweep) {
        const double accepted = timeline.acceptance(sweep);
        interest.push_back(interest.back() + (accepted > 0 && accepted < noisyAcceptance ? 1 : dullShare));
    }
    const int steps = std::min(sweeps.last - sweeps.first, maxFrames);
    std::vector<int> frames{sweeps.first};
    for (int step = 1; step <= steps; ++step) {
        const auto reached = std::ranges::lower_bound(interest, interest.back() * step / steps) - interest.begin();
        frames.push_back(
            std::clamp(sweeps.first + static_cast<int>(reached), frames.back() + 1, sweeps.last - (steps - step)));
    }
    frames.back() = sweeps.last;
    return frames;
}

void Animation::write(QIODevice& out, const FileJobs::Progress& progress, const std::stop_token& stop) const
{
    const auto require = [&](bool succeeded) {
        if (stop.stop_requested() || !succeeded)
            throw FileError(tr("The GIF was not finished: %1").arg(out.errorString()));
    };
    const Timeline timeline = recordRead(*run, read, holds, stop);
    require(timeline.isComplete());
    const Chart chart =
        SweepCharts::energy(run.get(), &timeline, {sweeps.first, std::max(sweeps.last, sweeps.first + 1)}, theme);

    GifWriter gif(out, {width, width * 9 / 16}, gifPalette(theme));
    const std::unique_ptr<ScenePainter> board = painterFor(*run->problem);
    std::optional<Moment> moment;
    const std::vector<int> frames = framesOf(timeline, sweeps);
    for (int done = 0; const int sweep : frames) {
        moment = timeline.lookUp(sweep, 0, averagingWindow, moment ? &*moment : nullptr).perform(stop);
        require(moment.has_value());
        require(gif.add(drawFrame(*board, *moment, chart), sweep == sweeps.last ? lastFrameDelay : frameDelay));
        progress(static_cast<double>(++done) / static_cast<double>(frames.size()));
    }
    require(gif.finish());
}

QImage Animation::drawFrame(const ScenePainter& board, const Moment& moment, const Chart& chart) const
{
    QImage image(width, width * 9 / 16, QImage::Format_RGB32);
    image.fill(theme.surface);
    QPainter painter(&image);
    const double zoom = static_cast<double>(width) / frameSize.width();
    painter.scale(zoom, zoom);
    const int sweep = moment.sweep;

    QRectF picture({}, board.proportions().scaled(QSizeF(1, 1) * (frameSize.height() - 12), Qt::KeepAspectRatio));
    picture.moveCenter(QPointF(1, 1) * (frameSize.height() / 2.0 - 2));
    board.paint(painter, picture, QRectF({}, frameSize), momentScene(*run, moment, {display.mode, display.digitFilter}),
                {}, theme);

    const int left = frameSize.height() + 16;
    const auto say = [&](int baseline, int pixels, const QColor& colour, const QString& text) {
        painter.setFont(sized(theme.font, pixels, pixels > 20));
        painter.setPen(colour);
        painter.drawText(left, baseline, text);
    };
    const bool solved = !run->problem->domain().hasObjective() && run->problem->isFeasible(moment.state);
    say(56, 36, solved ? theme.success : theme.on, QStringLiteral("E = ") + format::value(moment.energy));
    say(86, 16, theme.ink,
        run->followsSchedule()
            ? tr("read %1, sweep %2, β = %3").arg(read + 1).arg(sweep).arg(format::rounded(moment.beta))
            : tr("read %1, sweep %2").arg(read + 1).arg(sweep));
    say(112, 16, solved ? theme.success : theme.muted, Descriptions::judgement(*run->problem, moment.state));
    drawEnergy(painter, QRectF(QPointF(left + 44, 160), QPointF(frameSize.width() - 28, frameSize.height() - 50)),
               chart, sweep);
    return image;
}

void Animation::drawEnergy(QPainter& painter, const QRectF& area, const Chart& chart, int sweep) const
{
    const auto share = [](const Axis& axis, double value) {
        return (axis.placeOf(value) - axis.placeOf(axis.low)) / (axis.placeOf(axis.high) - axis.placeOf(axis.low));
    };
    const auto pixel = [&](double x, double y) {
        return area.bottomLeft() + QPointF(share(chart.x, x) * area.width(), -share(chart.y, y) * area.height());
    };
    painter.setFont(sized(theme.font, 12));
    painter.setPen(theme.muted);
    for (const double tick : chart.y.tickValues(6)) {
        const QPointF start = pixel(chart.x.low, tick);
        painter.fillRect(QRectF(start, QSizeF(area.width(), 1)), theme.recessed);
        painter.drawText(QRectF(start - QPointF(66, 10), QSizeF(60, 20)), Qt::AlignRight | Qt::AlignVCenter,
                         chart.y.tickText(tick));
    }
    for (const double tick : chart.x.tickValues(4))
        painter.drawText(QRectF(pixel(tick, chart.y.low) + QPointF(-40, 4), QSizeF(80, 20)), Qt::AlignCenter,
                         chart.x.tickText(tick));

    painter.setFont(sized(theme.font, 14));
    painter.drawText(area.topLeft() + QPointF(-44, -14), chart.y.title());
    painter.drawText(QRectF(area.bottomLeft() + QPointF(0, 22), QSizeF(area.width(), 22)), Qt::AlignCenter,
                     chart.x.title());
    const Series& curve = chart.series.back();
    QPolygonF past;
    for (std::size_t index = 0; index < curve.x.size() && curve.x[index] <= sweep; ++index)
        past << pixel(curve.x[index], curve.y[index]);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.on, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(theme.on);
    painter.drawPolyline(past);
    if (!past.isEmpty())
        painter.drawEllipse(past.back(), 3, 3);
}

} // namespace annealscope
