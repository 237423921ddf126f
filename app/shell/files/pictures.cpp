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

void renderOn(QPaintDevice& device, QWidget& view)
{
    // In a picture of its own, a plot has no neighbour to name its axis.
    auto* plot = qobject_cast<Plot*>(&view);
    const bool lacksLabel = plot && plot->isXLabelHidden();
    if (lacksLabel)
        plot->setXLabelHidden(false);
    QPainter painter(&device);
    painter.fillRect(view.rect(), Theme::of(&view).surface);
    view.render(&painter, {}, {}, QWidget::DrawChildren);
    if (lacksLabel)
        plot->setXLabelHidden(true);
}

} // namespace

QImage renderImage(QWidget& view)
{
    const double ratio = 2 * view.devicePixelRatioF();
    QImage image(view.size() * ratio, QImage::Format_RGB32);
    image.setDevicePixelRatio(ratio);
    renderOn(image, view);
    image.setDevicePixelRatio(1);
    return image;
}

QByteArray renderPdf(QWidget& view)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setCreator(QCoreApplication::applicationName());
    writer.setTitle(view.accessibleName());
    writer.setResolution(72);
    writer.setPageLayout({QPageSize(view.size(), {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    renderOn(writer, view);
    return buffer.data();
}

void writePng(QIODevice& out, const QImage& image)
{
    if (QImageWriter writer(&out, "png"); !writer.write(image))
        throw FileError(writer.errorString());
}

} // namespace annealscope
