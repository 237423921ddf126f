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
/// The entries for a variable that is on come first, by level, and then those for one that is off. Under a pull there
/// are three such pairs of parts, by the neighbours that are on. Each part ends where the thresholds have fallen to
/// zero for good.
class alignas(64) ThresholdTable {
public:
    static constexpr int anyPages = 0;
    static constexpr int pulledParts = 6;

    std::uint32_t lastOn = 0; ///< These three are entries, as repeated bytes.
    std::uint32_t firstOff = 0;
    std::uint32_t lastOff = 0;

    [[nodiscard]] static bool canBePulled(const LaneModel& model)
    {
        return std::ranges::all_of(
            model.groups(), [](const TableGroup& group) { return pulledParts * (group.topLevel + 1) <= entryCount; });
    }

    [[nodiscard]] static int partOf(bool on, int neighboursOn) { return 2 * neighboursOn + (on ? 0 : 1); }

    void fill(const LaneModel& model, const TableGroup& group, Acceptance acceptance, double beta,
              std::optional<double> pull)
    {
        int entry = 0;
        for (int part = 0; part < (pull ? pulledParts : 2); ++part) {
            const bool on = part % 2 == 0;
            const int neighboursOn = part / 2;
            m_firsts[part] = static_cast<std::uint8_t>(entry);
            for (int level = 0, head = 1; head != 0 && level <= group.topLevel; ++level, ++entry) {
                const double field =
                    model.field(group.variables.front(), level) + pull.value_or(0) * (1 - neighboursOn);
                const double chance = acceptanceProbability(acceptance, beta, on ? -field : field);
                head = headFor(on, std::min(static_cast<int>(chance * headCount), headCount - 1));
                m_high[entry] = static_cast<std::int8_t>(head / 256 - 128);
                m_low[entry] = static_cast<std::int8_t>(head % 256 - 128);
            }
            m_lasts[part] = static_cast<std::uint8_t>(entry - 1);
        }
        m_pages = (entry - 1) / pageSize + 1;
        lastOn = repeated(m_lasts[0]);
        firstOff = repeated(m_firsts[1]);
        lastOff = repeated(m_lasts[1]);
    }

    [[nodiscard]] int pages() const { return m_pages; }

    [[nodiscard]] int threshold(int part, int level) const
    {
        const int entry = std::min<int>(m_firsts[part] + level, m_lasts[part]);
        return Generator::headOf(m_high[entry], m_low[entry]);
    }

    [[nodiscard]] HWY_INLINE Vector<std::uint8_t> entriesOf(Bytes parts, Bytes levels) const
    {
        const Tag<std::uint8_t> entries;
        const auto index = hn::BitCast(entries, parts);
        return hn::Min(hn::Add(hn::BitCast(entries, levels),
                               hn::TableLookupBytes(hn::LoadDup128(entries, m_firsts.data()), index)),
                       hn::TableLookupBytes(hn::LoadDup128(entries, m_lasts.data()), index));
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
    std::array<std::uint8_t, pageSize> m_firsts{}; ///< The entries of each part.
    std::array<std::uint8_t, pageSize> m_lasts{};
    int m_pages = 1;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
