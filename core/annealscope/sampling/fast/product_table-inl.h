// The chances of Kernel::RuleProduct, for Metropolis's rule.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

/// For a TableGroup. The count of the odd rule says at which count of the common ones the field turns positive, and
/// what the chance of the cheapest uphill flip is. Each further count multiplies that by the same factor.
class ProductTable : public PagedTable {
public:
    void fill(const LaneModel& model, const TableGroup& group, double beta)
    {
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

    /// -1 in the lanes that flip. The counts include the variable's own. `excess` gets each head less its chance.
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
        // See Generator::headOf() and headFor(). This leaves the head signed.
        const DrawHeads head{hn::Xor(drawn.high, on), hn::Xor(hn::Xor(drawn.low, hn::Set(bytes, -128)), on)};

        const Bytes lower =
            isBelow(hn::InterleaveLower(bytes, head.low, head.high), hn::InterleaveLower(bytes, first.low, first.high),
                    hn::InterleaveLower(bytes, further.low, further.high), excess[0]);
        const Bytes upper =
            isBelow(hn::InterleaveUpper(bytes, head.low, head.high), hn::InterleaveUpper(bytes, first.low, first.high),
                    hn::InterleaveUpper(bytes, further.low, further.high), excess[1]);
        return hn::Or(inOrder(lower, upper), hn::VecFromMask(bytes, hn::Lt(steps, hn::Zero(bytes))));
    }

    /// Both factors and their product are rounded down, so a head that is just above it may yet pass.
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

    alignas(pageSize) Page m_turns{}; ///< These three are by the odd count: first for a variable that is off, then on.
    Page m_highs{};
    Page m_lows{};
    std::uint32_t m_firstOn = 0; ///< Less its own count.
    std::uint32_t m_last = 0;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
