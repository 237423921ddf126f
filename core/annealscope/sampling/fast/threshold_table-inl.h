// The acceptance thresholds of Kernel::RuleTable.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

/// For a TableGroup: the head below which a variable ends up on.
/// The entries for a variable that is on come first, by level, and then those for one that is off. Under a pull there
/// are three such pairs of parts, by the neighbours that are on. Each part ends where the thresholds have fallen to
/// zero for good.
class ThresholdTable : public PagedTable {
public:
    std::uint32_t lastOn = 0; ///< These three are entries, as repeated bytes.
    std::uint32_t firstOff = 0;
    std::uint32_t lastOff = 0;

    [[nodiscard]] static bool canBePulled(const LaneModel& model)
    {
        return std::ranges::all_of(
            model.groups(), [](const TableGroup& group) { return pulledParts * (group.topLevel + 1) <= entryCount; });
    }

    void fill(const LaneModel& model, const TableGroup& group, Acceptance acceptance, double beta,
              std::optional<double> pull)
    {
        const double factor = std::exp(-beta * model.unit());
        int entry = 0;
        for (int part = 0; part < (pull ? pulledParts : 2); ++part) {
            const bool on = part % 2 == 0;
            const int neighboursOn = part / 2;
            m_firsts[part] = static_cast<std::int8_t>(entry);
            double chance = 1;
            for (int level = 0, head = 1; head != 0 && level <= group.topLevel; ++level) {
                const double field =
                    model.field(group.variables.front(), level) + pull.value_or(0) * (1 - neighboursOn);
                const double cost = on ? -field : field;
                // Most of these exponentials follow from the one before, unless its rounding could decide a head.
                const bool follows =
                    acceptance == Acceptance::Metropolis && !on && chance < 1 && beta * model.unit() * level < 1000;
                chance *= factor;
                if (!follows || std::abs(chance * headCount - std::floor(chance * headCount) - 0.5) > 0.4999)
                    chance = acceptance == Acceptance::Metropolis && cost <= 0
                                 ? 1
                                 : acceptanceProbability(acceptance, beta, cost);
                head = headFor(on, inHeads(chance));
                put(entry++, head ^ 0x8080); // see Generator::headOf()
            }
            m_lasts[part] = static_cast<std::int8_t>(entry - 1);
        }
        lastOn = repeated(m_lasts[0]);
        firstOff = repeated(m_firsts[1]);
        lastOff = repeated(m_lasts[1]);
    }

    [[nodiscard]] HWY_INLINE Vector<std::uint8_t> entriesOf(Bytes parts, Bytes levels) const
    {
        const Tag<std::uint8_t> entries;
        return hn::Min(hn::BitCast(entries, hn::Add(levels, lookUpIn(m_firsts.data(), parts))),
                       hn::BitCast(entries, lookUpIn(m_lasts.data(), parts)));
    }

private:
    static constexpr int pulledParts = 6;

    alignas(pageSize) Page m_firsts{}; ///< The entries of each part.
    Page m_lasts{};
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
