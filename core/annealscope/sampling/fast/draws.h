#pragma once

#include <cstdint>

// The fast engine's random numbers. They depend only on the seed, the read and the visit, so a read is the same on any
// thread, in any lane and in a replay.
//
// A draw has 53 bits. Its head, the first 16, comes from a generator that is cheap in vectors. The head alone nearly
// always decides whether the draw is below the chance of a flip. The other 37 bits, the tail, come from a hash, so a
// kernel computes them only for the rare head that is too near the threshold.
//
// Sources: SFC64 is from Chris Doty-Humphrey's PractRand. The hash is SplitMix64, after Steele, Lea and Flood, "Fast
// splittable pseudorandom number generators" (2014).

namespace annealscope::fast {

inline constexpr int readsPerGenerator = 8;
/// So many consecutive reads share a random order of visits. No batch is wider.
inline constexpr int readsPerOrder = 128;
inline constexpr int headCount = 1 << 16;

/// The generator SFC64, with the visit's number as its counter. Eight reads share one, and each takes its own byte of
/// every word.
struct Generator {
    std::uint64_t a = 0;
    std::uint64_t b = 0;
    std::uint64_t c = 0;

    /// Steps the generator and returns the read's head. The high byte comes from the generator's output. The low byte
    /// decides only one draw in 256, so it is taken from a word of the state, which costs nothing.
    int nextHead(std::uint64_t visit, int read)
    {
        const std::uint64_t high = a + b + visit;
        const std::uint64_t low = c;
        *this = {b ^ (b >> 11), c + (c << 3), ((c << 24) | (c >> 40)) + high};
        const int shift = 8 * (read % readsPerGenerator);
        return headOf(static_cast<std::int8_t>(high >> shift), static_cast<std::int8_t>(low >> shift));
    }

    /// Joins two bytes into a head from 0 to 65535. They are signed because x86 compares only signed bytes.
    static constexpr int headOf(std::int8_t high, std::int8_t low) { return (high + 128) * 256 + low + 128; }
};

/// The head that a flip is judged by. For a variable that is on, the generator's head is mirrored. A small head from
/// the generator then always means "ends up on", and a kernel gets the new bit from one comparison.
constexpr int headFor(bool on, int head)
{
    return on ? headCount - 1 - head : head;
}

/// The random numbers of one layer, as functions of the seed and a place in the run. A visit's number counts from the
/// start of the read, not of the sweep.
class Draws {
public:
    /// Plain annealing has the number 0. Rungs and slices count from 1, and annealing with multipliers has 1.
    explicit Draws(std::uint32_t seed, int layer = 0) : m_seed(seed + (static_cast<std::uint64_t>(layer) << 32U)) {}

    [[nodiscard]] Generator generator(int read) const
    {
        const int group = read / readsPerGenerator;
        return {hash(Use::Generator, group, 0), hash(Use::Generator, group, 1), hash(Use::Generator, group, 2)};
    }

    /// A variable's random start. Bit 0 is for this read, bit 1 for the next, and so on up to the next read whose
    /// number is a multiple of 64.
    [[nodiscard]] std::uint64_t startBits(int read, int variable) const
    {
        return hash(Use::Start, read / 64, variable) >> (read % 64);
    }

    /// The variable of a visit under Order::Random. The lanes of a vector must visit the same variable, so
    /// readsPerOrder reads share the order.
    [[nodiscard]] int variable(int read, std::uint64_t visit, int size) const
    {
        return static_cast<int>(hash(Use::Order, read / readsPerOrder, visit) % size);
    }

    /// The whole draw, in [0, 1): this head followed by the visit's tail.
    [[nodiscard]] double number(int read, std::uint64_t visit, int head) const
    {
        const auto high = static_cast<std::uint64_t>(head);
        return static_cast<double>((high << 37) | (hash(Use::Tail, read, visit) >> 27)) * 0x1p-53;
    }

    /// One read's random numbers for what a method decides besides flips, such as a swap of rungs.
    struct Choices {
        std::uint64_t key = 0;

        /// The number at this place of the sequence, in [0, 1).
        [[nodiscard]] double at(std::uint64_t place) const
        {
            return static_cast<double>(static_cast<std::int64_t>(splitMix(key, place) >> 11)) * 0x1p-53;
        }
    };

    [[nodiscard]] Choices choices(int read) const { return {keyOf(Use::Choice, read)}; }

private:
    enum class Use : std::uint8_t { Generator, Start, Order, Tail, Choice };

    /// SplitMix64's output at the given place of its sequence.
    static constexpr std::uint64_t splitMix(std::uint64_t start, std::uint64_t place)
    {
        std::uint64_t word = start + (place + 1) * 0x9e3779b97f4a7c15;
        word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
        return word ^ (word >> 31);
    }

    [[nodiscard]] std::uint64_t keyOf(Use use, std::uint64_t owner) const
    {
        return splitMix(splitMix(m_seed, static_cast<std::uint64_t>(use)), owner);
    }

    [[nodiscard]] std::uint64_t hash(Use use, std::uint64_t owner, std::uint64_t place) const
    {
        return splitMix(keyOf(use, owner), place);
    }

    std::uint64_t m_seed;
};

} // namespace annealscope::fast
