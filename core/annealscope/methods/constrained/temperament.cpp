#include "annealscope/methods/constrained/temperament.h"

#include <array>

namespace annealscope::constrained {

// A random search over these numbers, on some thirty models of different shapes, picked a set that complements itself.
// Stored experiments replay by them, so a change here needs a new name for the method.
const Temperament& temperamentOf(std::uint32_t key)
{
    // clang-format off
    static constexpr auto table = std::to_array<Temperament>({
        // gait                  hot  cold every reviews growth easing fading tolerance floor base curve afresh
        {{6,  4, 32, 0.05, 0.8}, 3.5, 7.9, 0.2,  2000,   0.06,  0.36,  11,    10,       0.45, 0.6, 0.1,  true},
        {{6,  1, 16, 0.4,  0.8}, 3.5, 7.9, 1,    2000,   0.095, 0.29,  3.7,   300,      0.45, 0.6, 0,    true},
        {{6,  2, 32, 0.05, 0.3}, 1.3, 7.9, 0.8,  600,    0.075, 0.24,  0.3,   10,       1.5,  0.6, 0.5,  true},
        {{6,  4, 32, 0.05, 0.8}, 3.5, 7.9, 0.2,  2000,   0.06,  1.1,   11,    10,       0.45, 0.6, 0.1,  false},
        {{10, 2, 6,  0.4,  0.6}, 3.5, 6.3, 0.23, 200,    0.15,  1.4,   3.7,   300,      0.45, 0.2, 0.5,  true},
        {{6,  3, 8,  0.3,  0.5}, 2.5, 7,   1,    200,    0.05,  0.5,   1,     50,       1,    0.2, 0,    false},
        {{6,  4, 16, 0.4,  0.8}, 4,   7.9, 0.8,  200,    0.045, 0.29,  2.9,   300,      3.5,  0.6, 0,    false},
        {{24, 4, 3,  0.05, 0.8}, 2.2, 8.5, 0.8,  2000,   0.02,  0.36,  4.5,   10,       0.45, 0.6, 0.1,  true},
    });
    // clang-format on
    return table[key % table.size()];
}

} // namespace annealscope::constrained
