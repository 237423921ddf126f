// The acceptance thresholds of Kernel::RuleTable, laid out for lookups by a shuffle of bytes.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

using Bytes = Vector<std::int8_t>;

/// A word is the cheapest size to broadcast, so small numbers are kept repeated to fill one.
constexpr std::uint32_t repeated(int byte)
{
    return static_cast<std::uint8_t>(byte) * 0x0101'0101U;
}

template <class D>
HWY_INLINE hn::Vec<D> spread(D tag, std::uint32_t word)
{
    return hn::BitCast(tag, hn::Set(Tag<std::uint32_t>(), word));
}

/// For a TableGroup: the head below which a variable ends up on.
/// The entries for a variable that is on come first, by level, and then those for one that is off.
/// Each part ends where the thresholds have fallen to zero for good.
class alignas(64) ThresholdTable {
public:
    static constexpr int anyPages = 0;

    std::uint32_t lastOn = 0; ///< These three are entries, as repeated bytes.
    std::uint32_t firstOff = 0;
    std::uint32_t lastOff = 0;

    void fill(const LaneModel& model, const TableGroup& group, Acceptance acceptance, double beta)
    {
        const auto fillPart = [&](int first, bool on) {
            for (int level = 0;; ++level) {
                const double field = model.field(group.variables.front(), level);
                const double chance = acceptanceProbability(acceptance, beta, on ? -field : field);
                const int head = headFor(on, std::min(static_cast<int>(chance * headCount), headCount - 1));
                m_high[first + level] = static_cast<std::int8_t>(head / 256 - 128);
                m_low[first + level] = static_cast<std::int8_t>(head % 256 - 128);
                if (head == 0 || level == group.topLevel)
                    return first + level;
            }
        };
        const int endOfOn = fillPart(0, true);
        lastOn = repeated(endOfOn);
        firstOff = repeated(endOfOn + 1);
        lastOff = repeated(fillPart(endOfOn + 1, false));
    }

    [[nodiscard]] int pages() const { return static_cast<std::uint8_t>(lastOff) / pageSize + 1; }

    [[nodiscard]] int threshold(bool on, int level) const
    {
        const int entry =
            on ? std::min<int>(level, lastOn & 255U) : std::min<int>(level + (firstOff & 255U), lastOff & 255U);
        return Generator::headOf(m_high[entry], m_low[entry]);
    }

    /// `Pages` is 1 or 2 if the table has no more, or else anyPages.
    template <int Pages>
    [[nodiscard]] HWY_INLINE Heads lookUp(Vector<std::uint8_t> entry) const
    {
        const Tag<std::uint8_t> entries;
        if constexpr (Pages == 1)
            return lookUpInPage(0, hn::BitCast(bytes, entry));
        const Bytes index = hn::And(hn::BitCast(bytes, entry), hn::Set(bytes, pageSize - 1));
        Heads found = lookUpInPage(0, index);
        const auto takeFrom = [&](int page, hn::Mask<Tag<std::int8_t>> beyond) HWY_ATTR {
            const Heads further = lookUpInPage(page, index);
            found = {hn::IfThenElse(beyond, further.high, found.high), hn::IfThenElse(beyond, further.low, found.low)};
        };
        takeFrom(1, hn::Gt(hn::BitCast(bytes, entry), hn::Set(bytes, pageSize - 1)));
        // Even hot reads seldom get further.
        const auto further = hn::And(entry, hn::Set(entries, 256 - 2 * pageSize));
        if (Pages == anyPages && HWY_UNLIKELY(!hn::AllTrue(entries, hn::Eq(further, hn::Zero(entries))))) {
            for (int page = 2; page < pages(); ++page)
                takeFrom(page, hn::RebindMask(bytes, hn::Gt(entry, hn::Set(entries, page * pageSize - 1))));
        }
        return found;
    }

private:
    static constexpr int pageSize = 16; // what one instruction can look up
    static constexpr int entryCount = 2 * (LaneModel::maxTableLevel + 1);
    static constexpr Tag<std::int8_t> bytes{};

    [[nodiscard]] HWY_INLINE Heads lookUpInPage(int page, Bytes index) const
    {
        return {hn::TableLookupBytes(hn::LoadDup128(bytes, &m_high[page * pageSize]), index),
                hn::TableLookupBytes(hn::LoadDup128(bytes, &m_low[page * pageSize]), index)};
    }

    alignas(pageSize) std::array<std::int8_t, entryCount> m_high{};
    std::array<std::int8_t, entryCount> m_low{};
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
