// Metropolis's rule in 16-bit lanes, for the narrow kernel.
//
// The chance exp(-beta * dE) is written as 2^-h, where h is called the halvings. The whole part of h is a shift, and
// its fraction goes through a cubic polynomial. Computed from the least that the flip can cost, this is an upper bound
// on the chance. A factor that covers all errors turns it into a lower bound. A head above the upper bound refuses the
// flip, one below the lower bound accepts it, and one between them is left in doubt.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

using Shorts = Vector<std::int16_t>;
using Naturals = Vector<std::uint16_t>;

inline constexpr Tag<std::int16_t> shorts;
inline constexpr Tag<std::uint16_t> naturals;

/// The lanes of a vector of bytes, with 16 bits each: the even ones, and then the odd.
using Widened = std::array<Shorts, 2>;

HWY_INLINE Widened widened(Bytes signedBytes)
{
    const Shorts both = hn::BitCast(shorts, signedBytes);
    return {hn::ShiftRight<8>(hn::ShiftLeft<8>(both)), hn::ShiftRight<8>(both)};
}

/// The inverse of widened(), for lanes that are 0 or -1.
HWY_INLINE Bytes narrowed(const Widened& masks)
{
    const Tag<std::int8_t> bytes;
    return hn::OddEven(hn::BitCast(bytes, masks[1]), hn::BitCast(bytes, masks[0]));
}

HWY_INLINE Shorts isLess(Shorts first, Shorts second)
{
    return hn::VecFromMask(shorts, hn::Lt(first, second));
}

/// Judges the flips of one sweep. It holds that sweep's beta and pull, converted to quanta.
class NarrowRule {
public:
    struct Verdict {
        Shorts flips;  ///< -1 where the flip is accepted or in doubt.
        Shorts doubts; ///< -1 where it is in doubt.
    };

    /// A head below this never surely refuses a flip, however much the flip costs.
    static constexpr int leastSureHead = 4;

    /// The most by which a rounded cost can be wrong.
    Shorts error;
    /// The pull's strength.
    Shorts pull;
    Shorts hopeless; ///< From this cost on, the chance is less than one head.

    /// A field is pulled by up to `mostPulls` times the strength.
    NarrowRule(const Narrowing& narrowing, double beta, double pullStrength, int mostPulls)
    {
        constexpr double top = 32767;
        const double halvings = std::min(beta * narrowing.quantum * std::numbers::log2e, top / perHalving);
        const double pulled = pullStrength / narrowing.quantum;
        const double rounded = std::min(std::round(pulled), top);
        // A pull that is cut short is still greater than any field.
        const double doubt = narrowing.error + (pulled < top ? mostPulls * std::abs(pulled - rounded) : 0);

        const bool isTiny = doubt * beta * narrowing.quantum < 1e-5 && doubt < 1;
        const double allowance = isTiny ? 0 : std::ceil(doubt);
        const double last = std::min(std::ceil(16 / halvings), top);
        const bool saturates = mostPulls * pulled + Narrowing::reach > top && last + allowance > top - Narrowing::reach;
        // The polynomial is too large by up to 8 parts in 10,000, with the rounding of its argument.
        const double shrink = saturates ? 0 : (1 - 8.2e-4) * std::exp2(-halvings * (allowance + doubt));

        error = hn::Set(shorts, static_cast<std::int16_t>(allowance));
        pull = hn::Set(shorts, static_cast<std::int16_t>(rounded));
        hopeless = hn::Set(shorts, static_cast<std::int16_t>(last));
        m_downhill = hn::Set(shorts, static_cast<std::int16_t>(-2 * allowance));
        m_whole = hn::Set(naturals, static_cast<std::uint16_t>(halvings * perHalving));
        m_fraction = hn::Set(naturals, static_cast<std::uint16_t>(std::fmod(halvings * perHalving, 1) * 65536));
        m_shrink = hn::Set(naturals, static_cast<std::uint16_t>(shrink * 65536));
    }

    /// `cost` is the least that the flip can cost. Heads and chances are halved, to count pairs of heads, so that they
    /// fit the signed lanes that x86 can compare.
    [[nodiscard]] HWY_INLINE Verdict judge(Shorts cost, Naturals head) const
    {
        const Naturals chance = chanceOf(cost);
        const Shorts pair = hn::BitCast(shorts, hn::ShiftRight<1>(head));
        const Shorts flips = isLess(hn::Sub(pair, hn::Set(shorts, leastSureHead / 2)), hn::BitCast(shorts, chance));
        const Shorts surely = isLess(
            pair, hn::Sub(hn::BitCast(shorts, hn::MulHigh(chance, m_shrink)), hn::Set(shorts, leastSureHead / 2)));
        return {flips, hn::AndNot(hn::Or(surely, isLess(cost, m_downhill)), flips)};
    }

private:
    static constexpr int perHalving = 2048;

    /// The chance of a flip, counted in pairs of heads. It may be too small, but by less than two pairs.
    [[nodiscard]] HWY_INLINE Naturals chanceOf(Shorts cost) const
    {
        const Naturals uphill = hn::BitCast(naturals, hn::Min(hn::Max(cost, hn::Zero(shorts)), hopeless));
        const Naturals halvings = hn::Min(hn::Add(hn::Mul(uphill, m_whole), hn::MulHigh(uphill, m_fraction)),
                                          hn::Set(naturals, 16 * perHalving - 1));
        const Naturals part = hn::ShiftLeft<5>(halvings);
        Naturals power = hn::Set(naturals, 2557);
        power = hn::Sub(hn::Set(naturals, 15079), hn::MulHigh(part, power));
        power = hn::Sub(hn::Set(naturals, 45290), hn::MulHigh(part, power));
        return hn::MulHigh(hn::Not(hn::MulHigh(part, power)), halvedSoOften(hn::ShiftRight<11>(halvings)));
    }

    /// 2^15 >> count. Few processors shift each 16-bit lane by its own count, so both bytes are looked up.
    static HWY_INLINE Naturals halvedSoOften(Naturals count)
    {
        alignas(16) static constexpr std::array<std::uint8_t, 16> lowBytes{0,   0,  0,  0,  0, 0, 0, 0,
                                                                           128, 64, 32, 16, 8, 4, 2, 1};
        const Tag<std::uint8_t> bytes;
        const Naturals places = hn::Xor(hn::Mul(count, hn::Set(naturals, 0x0101)), hn::Set(naturals, 0x0800));
        return hn::BitCast(naturals,
                           hn::TableLookupBytes(hn::LoadDup128(bytes, lowBytes.data()), hn::BitCast(bytes, places)));
    }

    Shorts m_downhill; ///< Below this a flip is certain.
    Naturals m_whole;  ///< The halvings for each quantum of cost, times perHalving: the whole part.
    /// The fraction of the same number, times 2^16.
    Naturals m_fraction;
    Naturals m_shrink; ///< The factor from a chance's upper bound to its lower, times 2^16.
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
