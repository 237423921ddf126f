#pragma once

#include "annealscope/qubo/qubo.h"

#include <QString>

#include <optional>

// A state as text: one 0 or 1 a variable.

namespace annealscope {

[[nodiscard]] inline QString bitsText(StateView state)
{
    QString text;
    for (const std::uint8_t bit : state)
        text += bit ? u'1' : u'0';
    return text;
}

[[nodiscard]] inline std::optional<State> parseBits(QStringView text, int count)
{
    if (text.size() != count || text.count(u'0') + text.count(u'1') != count)
        return std::nullopt;
    State state;
    for (const QChar bit : text)
        state.push_back(bit == u'1');
    return state;
}

} // namespace annealscope
