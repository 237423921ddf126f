#include "shell/files/pictures.h"

#include "io/text/error.h"
#include "views/kit/theme.h"
#include "views/plots/plot.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QImageWriter>
#include <QPainter>
#include <QPdfWriter>

namespace annealscope {
namespace {

constexpr int captionFlags = Qt::AlignHCenter | Qt::TextWordWrap;

QSize sizeWith(const QWidget& view, const QString& caption)
{
    return view.size() + QSize(0, view.fontMetrics().boundingRect(view.rect(), captionFlags, caption).height() + 4);
}

void renderOn(QPaintDevice& device, QWidget& view, const QString& caption)
{
    // In a picture of its own, a plot has no neighbour to name its axis.
    auto* plot = qobject_cast<Plot*>(&view);
    const bool lacksLabel = plot && plot->isXLabelHidden();
    if (lacksLabel)
        plot->setXLabelHidden(false);
    QPainter painter(&device);
    const QRect whole({}, sizeWith(view, caption));
    painter.fillRect(whole, Theme::of(&view).surface);
    painter.setFont(view.font());
    painter.setPen(Theme::of(&view).muted);
    painter.drawText(whole.adjusted(0, view.height(), 0, 0), captionFlags, caption);
    view.render(&painter, {}, {}, QWidget::DrawChildren);
    if (lacksLabel)
        plot->setXLabelHidden(true);
}

} // namespace

QImage renderImage(QWidget& view, const QString& caption)
{
    constexpr double leastPixels = 1600; // enough for the width of a printed page
    const double ratio =
        std::max(2 * view.devicePixelRatioF(), std::ceil(leastPixels / std::max(view.width(), view.height())));
    QImage image(sizeWith(view, caption) * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    renderOn(image, view, caption);
    image.setDevicePixelRatio(1);
    return image;
}

QByteArray renderPdf(QWidget& view, const QString& caption)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QCoreApplication::applicationName());
    writer.setTitle(view.accessibleName());
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(sizeWith(view, caption), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    renderOn(writer, view, caption);
    return buffer.data();
}

void writePng(QIODevice& out, const QImage& image)
{
    // Through memory, since Qt's writer leaks when a device refuses, as that of a stopped save does.
    QBuffer encoded;
    if (QImageWriter writer(&encoded, "png"); !writer.write(image))
        throw FileError(writer.errorString());
    out.write(encoded.data());
}

} // namespace annealscope
