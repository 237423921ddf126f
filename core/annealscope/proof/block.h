#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

// Whoever goes through every state of a model takes the 1,024 states of its lowest ten bits at once.

namespace annealscope::block {

inline constexpr int bits = 10;
inline constexpr int size = 1 << bits;

/// A set of the block's states, with a bit for each state.
using Set = std::array<std::uint64_t, size / 64>;
/// A number for each of the block's states.
using Table = std::array<double, size>;

/// The states of a block that has only so many bits.
[[nodiscard]] inline Set allStatesOf(int width)
{
    Set all{};
    for (int state = 0; state < 1 << width; ++state)
        all[state / 64] |= std::uint64_t{1} << (state % 64);
    return all;
}

template <class Visit>
void forEach(const Set& states, const Visit& visit)
{
    for (unsigned index = 0; index < states.size(); ++index) {
        for (std::uint64_t word = states[index]; word != 0; word &= word - 1)
            visit(index * 64 + std::countr_zero(word));
    }
}

/// For one table and any bound: the set of the states whose number is below the bound. It keeps a set of 128 bytes for
/// each distinct number.
class Order {
public:
    explicit Order(const Table& numbers)
    {
        std::array<int, size> order{};
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](int state) { return numbers[state]; });
        for (const int state : order) {
            if (m_values.empty() || m_values.back() != numbers[state]) {
                m_values.push_back(numbers[state]);
                m_below.push_back(m_below.back());
            }
            m_below.back()[state / 64] |= std::uint64_t{1} << (state % 64);
        }
    }

    [[nodiscard]] const Set& below(double bound) const
    {
        return m_below[std::ranges::lower_bound(m_values, bound) - m_values.begin()];
    }
    [[nodiscard]] const Set& atMost(double bound) const
    {
        return m_below[std::ranges::upper_bound(m_values, bound) - m_values.begin()];
    }

private:
    /// The distinct numbers, in ascending order.
    std::vector<double> m_values;
    /// Set i has the states whose number is less than m_values[i]. The last set has all.
    std::vector<Set> m_below{Set()};
};

} // namespace annealscope::block
