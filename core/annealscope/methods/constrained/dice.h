#pragma once

#include <cstdint>

// The constrained method's chance, made of the four basic operations alone. A library's exp() may differ in its last
// bit from one platform to the next, and one such bit would send a read another way.

namespace annealscope::constrained {

/// SplitMix64, after Steele, Lea and Flood, "Fast splittable pseudorandom number generators" (2014).
class Dice {
public:
    explicit Dice(std::uint64_t seed) : m_state(seed) { m_state = next(); }

    std::uint64_t next()
    {
        std::uint64_t word = m_state += 0x9e3779b97f4a7c15;
        word = (word ^ (word >> 30U)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27U)) * 0x94d049bb133111eb;
        return word ^ (word >> 31U);
    }
    /// From 0 to count - 1.
    int below(int count) { return static_cast<int>(((next() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U); }
    /// In [0, 1).
    double fraction() { return static_cast<double>(static_cast<std::int64_t>(next() >> 11U)) * 0x1p-53; }

private:
    std::uint64_t m_state;
};

/// exp(-x), to five digits for x from -20 to 20.
[[nodiscard]] inline double decayOf(double x)
{
    const double y = x / 256;
    double value = 1 - y * (1 - y * (1.0 / 2 - y * (1.0 / 6 - y * (1.0 / 24))));
    for (int squaring = 0; squaring < 8; ++squaring)
        value *= value;
    return value;
}

} // namespace annealscope::constrained
