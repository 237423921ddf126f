// The chances of Kernel::RuleProduct, under Metropolis's rule.
//
// A variable's field is linear + odd * m + common * n, where m counts the other members that are on in its odd rule,
// and n those in its common rules. A table by both counts would be too large, but the exponential splits into two
// factors. For each m, one page gives the turn, which is the n at which the field stops being negative, and the chance
// of the cheapest uphill flip. Each further step of n uphill multiplies that chance by exp(-beta * common), whose
// powers are in the PagedTable.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

/// The two tables of one TableGroup.
class ProductTable : public PagedTable {
public:
    void fill(const LaneModel& model, const TableGroup& group, double beta)
    {
        assert(model.kernel() == Kernel::RuleProduct && model.twoSteps().topOdd + 1 < pageSize);
        constexpr int commonLinks = LaneModel::tableLinks - 1;
        const auto [common, odd, topOdd] = model.twoSteps();
        for (int entry = 0; entry < pageSize; ++entry) {
            const bool on = entry > topOdd;
            const double field = model.field(group.variables.front(), odd * (on ? entry - topOdd - 1 : entry));
            const double turn = std::clamp(std::ceil(-field / common), 0.0, group.topLevel + 1.0);
            const double cost = on ? -(field + common * (turn - 1)) : field + common * turn;
            const int chance = inHeads(std::exp(-beta * std::max(cost, 0.0)));
            m_turns[entry] = static_cast<std::int8_t>(turn + (on ? commonLinks : 0));
            m_highs[entry] = static_cast<std::int8_t>(chance >> 8);
            m_lows[entry] = static_cast<std::int8_t>(chance);
        }
        m_firstOn = repeated(topOdd);

        const double factor = std::exp(-beta * common);
        double power = 1;
        for (int steps = 0; steps <= group.topLevel; ++steps, power *= factor) {
            put(steps, inHeads(power));
            m_last = repeated(steps);
            if (inHeads(power) == 0)
                break;
        }
    }

    /// Returns -1 in the lanes that flip. The counts include the variable itself. `excess` receives each head less its
    /// chance, for isInDoubt().
    template <int Pages>
    HWY_INLINE Bytes flips(Bytes on, Bytes commonCount, Bytes oddCount, const DrawHeads& drawn,
                           std::array<Vector<std::uint16_t>, 2>& excess) const
    {
        const Tag<std::uint8_t> entries;
        const Bytes entry =
            hn::Min(hn::Add(oddCount, hn::And(on, spread(bytes, m_firstOn))), hn::Set(bytes, pageSize - 1));
        const Bytes steps = hn::Xor(hn::Sub(commonCount, lookUpIn(m_turns.data(), entry)), on); // negative if downhill
        const DrawHeads first{lookUpIn(m_highs.data(), entry), lookUpIn(m_lows.data(), entry)};
        const DrawHeads further = lookUp<Pages>(hn::Min(hn::BitCast(entries, steps), spread(entries, m_last)));
        // Joins the head as Generator::headOf() and headFor() do, but less 2^15, for a signed comparison.
        const DrawHeads head{hn::Xor(drawn.high, on), hn::Xor(hn::Xor(drawn.low, hn::Set(bytes, -128)), on)};

        const Bytes lower =
            isBelow(hn::InterleaveLower(bytes, head.low, head.high), hn::InterleaveLower(bytes, first.low, first.high),
                    hn::InterleaveLower(bytes, further.low, further.high), excess[0]);
        const Bytes upper =
            isBelow(hn::InterleaveUpper(bytes, head.low, head.high), hn::InterleaveUpper(bytes, first.low, first.high),
                    hn::InterleaveUpper(bytes, further.low, further.high), excess[1]);
        return hn::Or(inOrder(lower, upper), hn::VecFromMask(bytes, hn::Lt(steps, hn::Zero(bytes))));
    }

    /// -1 where a head is from 0 to 3 above its chance. Both factors and their product were rounded down, so such a
    /// head may yet accept the flip.
    [[nodiscard]] static HWY_INLINE Bytes isInDoubt(Vector<std::uint16_t> excess)
    {
        const Tag<std::uint16_t> unsignedTag;
        return hn::BitCast(bytes,
                           hn::VecFromMask(unsignedTag, hn::Eq(hn::ShiftRight<2>(excess), hn::Zero(unsignedTag))));
    }

    /// Takes lanes of 16 bits that are 0 or -1 back to the bytes that they were interleaved from.
    [[nodiscard]] static HWY_INLINE Bytes inOrder(Bytes lower, Bytes upper)
    {
        alignas(pageSize) static constexpr Page places{0, 2, 4, 6, 8, 10, 12, 14, 1, 3, 5, 7, 9, 11, 13, 15};
        return hn::TableLookupBytes(hn::OddEven(upper, lower), hn::LoadDup128(bytes, places.data()));
    }

private:
    static HWY_INLINE Bytes isBelow(Bytes head, Bytes first, Bytes further, Vector<std::uint16_t>& excess)
    {
        const Tag<std::uint16_t> unsignedTag;
        const Tag<std::int16_t> signedTag;
        const auto chance = hn::Xor(hn::MulHigh(hn::BitCast(unsignedTag, first), hn::BitCast(unsignedTag, further)),
                                    hn::Set(unsignedTag, 0x8000));
        excess = hn::Sub(hn::BitCast(unsignedTag, head), chance);
        return hn::BitCast(
            bytes, hn::VecFromMask(signedTag, hn::Lt(hn::BitCast(signedTag, head), hn::BitCast(signedTag, chance))));
    }

    /// The turn, and the two bytes of the cheapest uphill flip's chance. All three are indexed by the odd rule's count:
    /// first the entries for a variable that is off, and then those for one that is on.
    alignas(pageSize) Page m_turns{};
    Page m_highs{};
    Page m_lows{};
    std::uint32_t m_firstOn = 0; ///< Added to the odd count of a variable that is on, to give its entry.
    /// The last entry of the powers. Like m_firstOn, it is a repeated byte.
    std::uint32_t m_last = 0;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
