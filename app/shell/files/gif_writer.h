#pragma once

#include <QIODevice>
#include <QImage>

struct GifFileType;

namespace annealscope {

/// An endless animation whose frames share fewer than 256 colours. Each step says whether it was written.
class GifWriter {
public:
    GifWriter(QIODevice& out, QSize size, QList<QRgb> colours);
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;
    ~GifWriter() { (void)finish(); }

    /// The delay is in hundredths of a second.
    [[nodiscard]] bool add(const QImage& frame, int delay);
    [[nodiscard]] bool finish();

private:
    [[nodiscard]] bool start();

    GifFileType* m_gif;
    QSize m_size;
    QList<QRgb> m_colours;
    QImage m_shown;
};

} // namespace annealscope
