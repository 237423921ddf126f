#pragma once

#include <QImage>
#include <QWidget>

// A view as a picture.
namespace annealscope {

/// At twice the screen's resolution, so that it stays sharp on a slide.
[[nodiscard]] QImage renderImage(QWidget& view, const QString& caption);
/// One page of the view's size, with lines and text as vectors.
[[nodiscard]] QByteArray renderPdf(QWidget& view, const QString& caption);
/// Throws FileError.
void writePng(QIODevice& out, const QImage& image);

} // namespace annealscope
