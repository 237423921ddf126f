#pragma once

#include <QIcon>

#include <cstdint>

namespace annealscope {

enum class Glyph : std::uint8_t { Play, Pause, Start, End, Back, Forward };

[[nodiscard]] QIcon glyphIcon(Glyph glyph, const QColor& colour);

} // namespace annealscope
