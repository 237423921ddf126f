#pragma once

#include <cstdint>

// The fast engine's random numbers.
//
// A draw has 53 bits. Its head, the first 16, comes from a generator and nearly always decides
// alone. Its tail comes from a hash, so a kernel need not compute it unless the head ties.

namespace annealscope::fast {

inline constexpr int readsPerGenerator = 8;
inline constexpr int readsPerOrder = 128;
inline constexpr int headCount = 1 << 16;

/// Chris Doty-Humphrey's SFC64, whose counter is the visit's number. Each of eight reads has one
/// byte of every word.
struct Generator {
    std::uint64_t a = 0;
    std::uint64_t b = 0;
    std::uint64_t c = 0;

    /// The head's high byte is the output's. The low byte matters once in 256 draws, so a word of
    /// the state is good enough for it, and costs nothing.
    int nextHead(std::uint64_t visit, int read)
    {
        const std::uint64_t high = a + b + visit;
        const std::uint64_t low = c;
        *this = {b ^ (b >> 11), c + (c << 3), ((c << 24) | (c >> 40)) + high};
        const int shift = 8 * (read % readsPerGenerator);
        return headOf(static_cast<std::int8_t>(high >> shift), static_cast<std::int8_t>(low >> shift));
    }

    /// The bytes are signed because that is how x86 compares them.
    static constexpr int headOf(std::int8_t high, std::int8_t low) { return (high + 128) * 256 + low + 128; }
};

/// A variable that is on takes its head from the other end, so that a small one from the generator
/// always means "ends up on": a kernel then has the new state from one comparison.
constexpr int headFor(bool on, int head)
{
    return on ? headCount - 1 - head : head;
}

/// Everything that is a function of the seed and a place in the run. Visits count on across sweeps.
class Draws {
public:
    /// KernelBatch 0 is plain annealing's. The layers of a ladder or a ring of slices count from 1.
    explicit Draws(std::uint32_t seed, int layer = 0) : m_seed(seed + (static_cast<std::uint64_t>(layer) << 32U)) {}

    [[nodiscard]] Generator generator(int read) const
    {
        const int group = read / readsPerGenerator;
        return {hash(Use::Generator, group, 0), hash(Use::Generator, group, 1), hash(Use::Generator, group, 2)};
    }

    /// A variable's random start in this read, as the lowest bit, and in those up to the next multiple of 64.
    [[nodiscard]] std::uint64_t startBits(int read, int variable) const
    {
        return hash(Use::Start, read / 64, variable) >> (read % 64);
    }

    /// For Order::Random. The lanes of a vector must visit the same variable, so reads share this.
    [[nodiscard]] int variable(int read, std::uint64_t visit, int size) const
    {
        return static_cast<int>(hash(Use::Order, read / readsPerOrder, visit) % size);
    }

    /// In [0, 1).
    [[nodiscard]] double number(int read, std::uint64_t visit, int head) const
    {
        const auto high = static_cast<std::uint64_t>(head);
        return static_cast<double>((high << 37) | (hash(Use::Tail, read, visit) >> 27)) * 0x1p-53;
    }

    /// One read's numbers for the choices of a method's own, such as a swap.
    struct Choices {
        std::uint64_t key = 0;

        /// In [0, 1).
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
