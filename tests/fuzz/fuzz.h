#pragma once

#include "io/text/error.h"

#include <cstdint>
#include <cstdlib>
#include <optional>

namespace annealscope {

/// What the reader makes of the bytes; nothing if it refuses them, which is the only way it may fail.
template <class Read>
auto tryReading(const std::uint8_t* data, std::size_t size, const Read& read)
    -> std::optional<decltype(read(QString()))>
{
    try {
        return read(QString::fromUtf8(QByteArrayView(data, static_cast<qsizetype>(size))));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

inline void require(bool holds)
{
    if (!holds)
        std::abort();
}

} // namespace annealscope
