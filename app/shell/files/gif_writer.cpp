#include "shell/files/gif_writer.h"

#include <gif_lib.h>

#include <array>
#include <span>
#include <utility>

namespace annealscope {
namespace {

constexpr int bitsPerPixel = 8;
/// A pixel that is as in the frame before. Long runs of it take almost no room.
constexpr int transparent = 255;

int writeBytes(GifFileType* gif, const GifByteType* bytes, int count)
{
    return static_cast<int>(static_cast<QIODevice*>(gif->UserData)->write(reinterpret_cast<const char*>(bytes), count));
}

} // namespace

GifWriter::GifWriter(QIODevice& out, QSize size, QList<QRgb> colours)
    : m_gif(EGifOpen(&out, writeBytes, nullptr)), m_size(size), m_colours(std::move(colours))
{
    Q_ASSERT(m_colours.size() <= transparent);
    if (!m_gif)
        throw std::bad_alloc();
}

bool GifWriter::start()
{
    std::array<GifColorType, transparent + 1> table{};
    std::ranges::transform(m_colours, table.begin(), [](QRgb colour) {
        return GifColorType{static_cast<GifByteType>(qRed(colour)), static_cast<GifByteType>(qGreen(colour)),
                            static_cast<GifByteType>(qBlue(colour))};
    });
    const ColorMapObject palette{transparent + 1, bitsPerPixel, false, table.data()};
    constexpr QByteArrayView looping("NETSCAPE2.0");
    constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
    EGifSetGifVersion(m_gif, true);
    return EGifPutScreenDesc(m_gif, m_size.width(), m_size.height(), bitsPerPixel, 0, &palette)
           && EGifPutExtensionLeader(m_gif, APPLICATION_EXT_FUNC_CODE)
           && EGifPutExtensionBlock(m_gif, looping.size(), looping.data())
           && EGifPutExtensionBlock(m_gif, forEver.size(), forEver.data()) && EGifPutExtensionTrailer(m_gif);
}

bool GifWriter::add(const QImage& frame, int delay)
{
    Q_ASSERT(m_gif && frame.size() == m_size);
    const QImage before = std::exchange(m_shown, frame.convertToFormat(QImage::Format_Indexed8, m_colours));
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, transparent};
    std::array<GifByteType, 4> extension{};
    EGifGCBToExtension(&control, extension.data());
    bool isWritten = (!before.isNull() || start())
                     && EGifPutExtension(m_gif, GRAPHICS_EXT_FUNC_CODE, extension.size(), extension.data())
                     && EGifPutImageDesc(m_gif, 0, 0, m_size.width(), m_size.height(), false, nullptr);
    for (int y = 0; y < m_size.height() && isWritten; ++y) {
        std::vector<GifPixelType> line(m_shown.constScanLine(y), m_shown.constScanLine(y) + m_size.width());
        if (!before.isNull()) {
            std::ranges::transform(line, std::span(before.constScanLine(y), line.size()), line.begin(),
                                   [](GifPixelType now, GifPixelType then) { return now == then ? transparent : now; });
        }
        isWritten = EGifPutLine(m_gif, line.data(), m_size.width());
    }
    return isWritten;
}

bool GifWriter::finish()
{
    return m_gif && EGifCloseFile(std::exchange(m_gif, nullptr), nullptr);
}

} // namespace annealscope
