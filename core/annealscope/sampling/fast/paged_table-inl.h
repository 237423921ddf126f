// A table of up to 256 numbers of 16 bits, in which every byte lane of a vector can look up its own entry.
//
// One shuffle instruction looks up among 16 bytes, so the table is cut into pages of 16 entries, with the high and the
// low bytes in separate arrays. A look-up shuffles each page in turn, and keeps the result in the lanes whose entry is
// on that page. Most tables need only one or two pages.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

using Bytes = Vector<std::int8_t>;

/// The byte, four times over. Small numbers are kept so, as a 32-bit word is the cheapest to spread over a vector.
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

    /// Each lane's entry. `Pages` is 1 or 2 if the table has no more pages than that, and otherwise anyPages.
    template <int Pages>
    [[nodiscard]] HWY_INLINE DrawHeads lookUp(Vector<std::uint8_t> entry) const
    {
        const Tag<std::uint8_t> entries;
        if constexpr (Pages == 1)
            return lookUpInPage(0, hn::BitCast(bytes, entry));
#if HWY_TARGET == HWY_WASM // its shuffle gives 0 for an entry beyond the page, so there is nothing to select
        if constexpr (Pages == 2) {
            const DrawHeads first = lookUpInPage(0, hn::BitCast(bytes, entry));
            const DrawHeads second = lookUpInPage(1, hn::Sub(hn::BitCast(bytes, entry), hn::Set(bytes, pageSize)));
            return {hn::Or(first.high, second.high), hn::Or(first.low, second.low)};
        }
#endif
        const Bytes index = hn::And(hn::BitCast(bytes, entry), hn::Set(bytes, pageSize - 1));
        DrawHeads found = lookUpInPage(0, index);
        const auto takeFrom = [&](int page, hn::Mask<Tag<std::int8_t>> beyond) HWY_ATTR {
            const DrawHeads further = lookUpInPage(page, index);
            found = {hn::IfThenElse(beyond, further.high, found.high), hn::IfThenElse(beyond, further.low, found.low)};
        };
        takeFrom(1, hn::Gt(hn::BitCast(bytes, entry), hn::Set(bytes, pageSize - 1)));
        // Even hot reads seldom need more than two pages.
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

    /// Stores an entry, and makes its page the last. So entries must be put in ascending order.
    void put(int entry, int number)
    {
        assert(entry >= 0 && entry < entryCount);
        m_high[entry] = static_cast<std::int8_t>(number >> 8);
        m_low[entry] = static_cast<std::int8_t>(number);
        m_pages = entry / pageSize + 1;
    }

    /// The chance times 2^16, rounded down, and at most the greatest head.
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
