#include "views/model/matrix_canvas.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/fills.h"
#include "views/kit/gestures.h"

#include <QKeyEvent>

namespace annealscope {
namespace {

constexpr double minSizeWithNumbers = 15;
constexpr double minEntriesInView = 8;
constexpr int maxNamedUnzoomed = 64;

} // namespace

MatrixCanvas::MatrixCanvas()
{
    setObjectName(QStringLiteral("matrix"));
    markAsPicture(this, tr("Q matrix"));
}

void MatrixCanvas::setModel(const ShownModel& shown, bool isSymmetric)
{
    if (shown == m_shown && isSymmetric == m_isSymmetric)
        return;
    if (m_shown.problem && m_shown.problem->source() != shown.problem->source())
        zoomOut();
    m_shown = shown;
    m_isSymmetric = isSymmetric;
    m_largestPositive = m_largestNegative = 0;
    const auto include = [this](double value) {
        m_largestPositive = std::max(m_largestPositive, value);
        m_largestNegative = std::min(m_largestNegative, value);
    };
    for (int index = 0; index < side(); ++index)
        include(shown.model().linear(index));
    shown.model().forEachPair(
        [&](int, int, double coefficient) { include(isSymmetric ? coefficient / 2 : coefficient); });
    if (!QRect(0, 0, side(), side()).contains(m_cursor))
        m_cursor = {};
    m_image = {};
    constexpr int mostMeasured = 200;
    const QFontMetricsF metrics(nameFont());
    double widest = 0;
    for (int index = 0; index < side(); index += 1 + side() / mostMeasured)
        widest = std::max(widest, metrics.horizontalAdvance(shown.nameAt(index)));
    setGutter(std::min(widest, 14 * metrics.averageCharWidth()) + 8, side() <= maxNamedUnzoomed);
    setPicture({1, 1}, side() / minEntriesInView);
}

void MatrixCanvas::setHighlight(const Focus& focus)
{
    if (std::exchange(m_focus, focus).passage != focus.passage)
        m_image = {};
    // Pointing at the board brings the bit's row into a zoomed view.
    if (focus.bit && !underMouse() && !hasFocus() && m_shown.indexOf(*focus.bit) >= 0)
        bringIntoView(rectOf(QPoint(1, 1) * m_shown.indexOf(*focus.bit)));
    update();
}

double MatrixCanvas::entry(int first, int second) const
{
    if (first == second)
        return m_shown.model().linear(first);
    return m_shown.model().quadratic(first, second) * (m_isSymmetric ? 0.5 : first < second ? 1 : 0);
}

QRectF MatrixCanvas::rectOf(QPoint place) const
{
    return {pictureRect().topLeft() + QPointF(place) * entrySize(), QSizeF(entrySize(), entrySize())};
}

std::optional<QPoint> MatrixCanvas::placeAt(QPointF position) const
{
    const QPointF exact = (position - pictureRect().topLeft()) / entrySize();
    const QPoint place(qFloor(exact.x()), qFloor(exact.y()));
    return QRect(0, 0, side(), side()).contains(place) ? std::optional(place) : std::nullopt;
}

QRect MatrixCanvas::placesInView() const
{
    const QRectF view(-pictureRect().topLeft() / entrySize(), QSizeF(size()) / entrySize());
    return view.toAlignedRect() & QRect(0, 0, side(), side());
}

QColor MatrixCanvas::colourOf(double value, const Theme& theme) const
{
    return mix(theme.surface, value < 0 ? theme.on : theme.difference,
               0.25 + 0.75 * value / (value < 0 ? m_largestNegative : m_largestPositive));
}

QImage MatrixCanvas::paintEntries(const QRect& places, int pixels, const Theme& theme) const
{
    // Where several entries share a pixel the last one shows, so that none fades away.
    const double shrink = std::min(1.0, static_cast<double>(pixels) / places.width());
    QImage image(qCeil(places.width() * shrink), qCeil(places.height() * shrink), QImage::Format_RGB32);
    image.fill(theme.surface);
    const bool dims = m_focus.passage && entrySize() < minSizeWithNumbers;
    double lastValue = 0;
    QRgb colour = 0;
    const auto plot = [&](int first, int second, double value) {
        if (value == 0 || second < places.left() || second > places.right())
            return;
        if (std::exchange(lastValue, value) != value)
            colour = colourOf(value, theme).rgb();
        const QPoint pixel(static_cast<int>((second - places.left()) * shrink),
                           static_cast<int>((first - places.top()) * shrink));
        // A lit entry must not be covered by a dim one that shares its pixel.
        if (!dims || isLit(first, second))
            image.setPixel(pixel, colour);
        else if (image.pixel(pixel) == theme.surface.rgb())
            image.setPixel(pixel, theme.recessed.rgb());
    };
    for (int first = places.top(); first <= places.bottom(); ++first) {
        for (const auto& [second, coefficient] : m_shown.model().neighbours(first))
            plot(first, second, m_isSymmetric ? coefficient / 2 : first < second ? coefficient : 0);
    }
    for (int index = places.top(); index <= places.bottom(); ++index)
        plot(index, index, m_shown.model().linear(index));
    return image;
}

void MatrixCanvas::paintEvent(QPaintEvent* /*event*/)
{
    const QRect places = placesInView();
    if (places.isEmpty())
        return;
    const Theme theme = Theme::of(this);
    QPainter painter(this);
    const QRectF target = rectOf(places.topLeft()) | rectOf(places.bottomRight());
    const std::pair key(places, std::max(1, qFloor(target.width() * devicePixelRatioF())));
    if (std::exchange(m_imageKey, key) != key || m_image.isNull())
        m_image = paintEntries(places, key.second, theme);
    painter.drawImage(target, m_image);
    outline(painter, pictureRect() & QRectF(rect()), theme.line, 1);
    drawHighlight(painter, theme);
    if (entrySize() >= minSizeWithNumbers) {
        drawNumbers(painter, places, theme);
        drawPassage(painter, places, theme);
        drawNames(painter, places, theme);
    }
}

void MatrixCanvas::drawNumbers(QPainter& painter, const QRect& places, const Theme& theme) const
{
    const QRectF all = rectOf(places.topLeft()) | rectOf(places.bottomRight());
    const QColor seam = mix(theme.surface, theme.line, 0.5);
    for (int second = places.left(); second <= places.right(); ++second)
        painter.fillRect(QRectF(rectOf({second, 0}).left(), all.top(), 1, all.height()), seam);
    const double usual = std::clamp(entrySize() * 0.4, 9.0, 22.0);
    const QFontMetricsF metrics(sized(font(), usual));
    for (int first = places.top(); first <= places.bottom(); ++first) {
        painter.fillRect(QRectF(all.left(), rectOf({0, first}).top(), all.width(), 1), seam);
        for (int second = places.left(); second <= places.right(); ++second) {
            const double value = entry(first, second);
            if (value == 0)
                continue;
            // A long number is set smaller, so that it stays clear of its neighbours, and rounded if that is too small.
            const auto sizeOf = [&](const QString& text) {
                return std::floor(usual * std::min(1.0, (entrySize() - 6) / metrics.horizontalAdvance(text)));
            };
            QString text = format::value(value);
            if (sizeOf(text) < 9 && text != format::rounded(value))
                text = u'≈' + format::rounded(value);
            const double pixels = sizeOf(text);
            if (pixels < 7)
                continue;
            if (painter.font().pixelSize() != qRound(pixels))
                painter.setFont(sized(font(), pixels));
            painter.setPen(theme.inkOn(colourOf(value, theme)));
            painter.drawText(rectOf({second, first}), Qt::AlignCenter, text);
        }
    }
}

QFont MatrixCanvas::nameFont() const
{
    return sized(font(), std::min(11 * Theme::of(this).scale, minSizeWithNumbers - 1));
}

void MatrixCanvas::drawNames(QPainter& painter, const QRect& places, const Theme& theme) const
{
    // On the right and at the bottom, where they hide no corner that a zoom starts from.
    painter.setFont(nameFont());
    painter.setPen(theme.muted);
    const double length = gutter();
    const auto drawName = [&](int index, const QRectF& plate) {
        tint(painter, plate, faded(theme.surface, 0.94));
        const QString name = m_shown.nameAt(index);
        painter.drawText(plate, Qt::AlignCenter,
                         painter.fontMetrics().elidedText(name, Qt::ElideMiddle, qFloor(length)));
    };
    const double right = std::min(pictureRect().right() + length, static_cast<double>(width()));
    for (int first = places.top(); first <= places.bottom(); ++first)
        drawName(first, {right - length, rectOf({0, first}).top(), length, entrySize()});
    const double bottom = std::min(pictureRect().bottom() + length, static_cast<double>(height()));
    const bool isUpright = entrySize() >= length;
    painter.rotate(isUpright ? 0 : -90);
    for (int second = places.left(); second <= places.right(); ++second) {
        const double left = rectOf({second, 0}).left();
        drawName(second, isUpright ? QRectF(left, bottom - length, entrySize(),
                                            std::min(length, 1.5 * painter.fontMetrics().height()))
                                   : QRectF(-bottom, left, length, entrySize()));
    }
    painter.rotate(isUpright ? 0 : 90);
}

/// A `var` statement has no terms, and lights its bits' own entries.
bool MatrixCanvas::isLit(int first, int second) const
{
    if (!m_focus.passage || !m_focus.fits(*m_shown.problem))
        return false;
    const auto& [index, problem, bits, terms] = *m_focus.passage;
    const int bit = m_shown.bitAt(first);
    if (first != second)
        return terms && (m_isSymmetric || first < second) && terms->quadratic(bit, m_shown.bitAt(second)) != 0;
    const bool isDeclaration = !terms || (terms->pairCount() == 0 && terms->linear(bit) == 0);
    return isDeclaration ? std::ranges::binary_search(bits, bit) : terms->linear(bit) != 0;
}

void MatrixCanvas::drawPassage(QPainter& painter, const QRect& places, const Theme& theme) const
{
    for (int first = places.top(); m_focus.passage && first <= places.bottom(); ++first) {
        for (int second = places.left(); second <= places.right(); ++second) {
            if (isLit(first, second))
                outline(painter, rectOf({second, first}).adjusted(1, 1, 0, 0), theme.attention,
                        std::clamp(entrySize() / 16, 1.0, 3.0));
        }
    }
}

void MatrixCanvas::drawHighlight(QPainter& painter, const Theme& theme) const
{
    if (!m_focus.bit)
        return;
    const QPoint place(m_shown.indexOf(m_focus.partner.value_or(*m_focus.bit)), m_shown.indexOf(*m_focus.bit));
    if (place.x() < 0 || place.y() < 0)
        return;
    const double grow = std::max(0.0, 1.5 - entrySize() / 2);
    const QRectF entryRect = rectOf(place).adjusted(-grow, -grow, grow, grow);
    const QRectF picture = pictureRect() & QRectF(rect());
    const QColor band = faded(theme.attention, entrySize() < 4 ? 0.4 : 0.16);
    tint(painter, QRectF(picture.left(), entryRect.top(), picture.width(), entryRect.height()), band);
    tint(painter, QRectF(entryRect.left(), picture.top(), entryRect.width(), picture.height()), band);
    outline(painter, entryRect.adjusted(-2, -2, 2, 2), theme.ink, 2);
}

void MatrixCanvas::pointAt(std::optional<QPointF> position)
{
    const std::optional<QPoint> place = position ? placeAt(*position) : std::nullopt;
    emit pointed(place ? m_shown.focusOn(place->y(), place->x()) : Focus());
}

void MatrixCanvas::clickAt(QPointF position)
{
    m_cursor = placeAt(position).value_or(m_cursor);
}

void MatrixCanvas::keyPressEvent(QKeyEvent* event)
{
    const QPoint step = arrowStep(*event);
    if (step.isNull() || side() == 0) {
        ZoomView::keyPressEvent(event);
        return;
    }
    m_cursor += step * (event->modifiers().testFlag(Qt::ShiftModifier) ? 9 : 1);
    m_cursor = {std::clamp(m_cursor.x(), 0, side() - 1), std::clamp(m_cursor.y(), 0, side() - 1)};
    bringIntoView(rectOf(m_cursor));
    announceCurrentItem(this);
    emit pointed(m_shown.focusOn(m_cursor.y(), m_cursor.x()));
}

SpokenItem MatrixCanvas::item(int index) const
{
    constexpr int mostSpoken = 50;
    const auto spoken = [&](int column) {
        return QString(m_shown.nameAt(column) + QStringLiteral(": ") + format::value(entry(index, column)));
    };
    const int first = index == m_cursor.y() ? m_cursor.x() : index;
    QStringList entries{spoken(first)};
    if (first != index)
        entries << spoken(index);
    for (const Coupling& coupling : m_shown.model().neighbours(index)) {
        if (entries.size() < mostSpoken && coupling.variable != first && entry(index, coupling.variable) != 0)
            entries << spoken(coupling.variable);
    }
    return {m_shown.nameAt(index), entries.join(u"; "), rectOf({0, index}) | rectOf({side() - 1, index})};
}

} // namespace annealscope
