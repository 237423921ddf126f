// Numbers of 16 bits, laid out for lookups by a shuffle of bytes.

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

class alignas(64) PagedTable {
public:
    static constexpr int anyPages = 0;

    [[nodiscard]] int pages() const { return m_pages; }

    /// `Pages` is 1 or 2 if the table has no more, or else anyPages.
    template <int Pages>
    [[nodiscard]] HWY_INLINE DrawHeads lookUp(Vector<std::uint8_t> entry) const
    {
        const Tag<std::uint8_t> entries;
        if constexpr (Pages == 1)
            return lookUpInPage(0, hn::BitCast(bytes, entry));
        const Bytes index = hn::And(hn::BitCast(bytes, entry), hn::Set(bytes, pageSize - 1));
        DrawHeads found = lookUpInPage(0, index);
        const auto takeFrom = [&](int page, hn::Mask<Tag<std::int8_t>> beyond) HWY_ATTR {
            const DrawHeads further = lookUpInPage(page, index);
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

protected:
    static constexpr int pageSize = 16; // what one instruction can look up
    static constexpr int entryCount = 2 * (LaneModel::maxTableLevel + 1);
    static constexpr Tag<std::int8_t> bytes{};
    using Page = std::array<std::int8_t, pageSize>;

    static HWY_INLINE Bytes lookUpIn(const std::int8_t* page, Bytes index)
    {
        return hn::TableLookupBytes(hn::LoadDup128(bytes, page), index);
    }

    /// The table then ends with this entry.
    void put(int entry, int number)
    {
        m_high[entry] = static_cast<std::int8_t>(number >> 8);
        m_low[entry] = static_cast<std::int8_t>(number);
        m_pages = entry / pageSize + 1;
    }

    /// The chance in heads, rounded down and short of certainty.
    static int inHeads(double chance) { return std::min(static_cast<int>(chance * headCount), headCount - 1); }

private:
    [[nodiscard]] HWY_INLINE DrawHeads lookUpInPage(int page, Bytes index) const
    {
        return {lookUpIn(&m_high[page * pageSize], index), lookUpIn(&m_low[page * pageSize], index)};
    }

    alignas(pageSize) std::array<std::int8_t, entryCount> m_high{};
    std::array<std::int8_t, entryCount> m_low{};
    int m_pages = 1;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
