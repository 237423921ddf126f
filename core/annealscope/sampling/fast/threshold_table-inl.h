// The acceptance thresholds of Kernel::RuleTable.
//
// For each level, the table has the head below which the variable ends up on. It is made of parts, each indexed by
// level: first the part for a variable that is on, and then the part for one that is off. Under SQA's pull there are
// three such pairs, for none, one and two neighbouring slices that have the variable on. Thresholds fall as the level
// rises, so a part ends at its first zero, and higher levels use that last entry. That keeps a cold table short.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

/// The thresholds of one TableGroup.
class ThresholdTable : public PagedTable {
public:
    /// Where the two parts end and begin when there is no pull. Each is an entry's number, as a repeated byte.
    std::uint32_t lastOn = 0;
    std::uint32_t firstOff = 0;
    std::uint32_t lastOff = 0;

    /// True if all six parts fit the table at any beta.
    [[nodiscard]] static bool canBePulled(const LaneModel& model)
    {
        return std::ranges::all_of(
            model.groups(), [](const TableGroup& group) { return pulledParts * (group.topLevel + 1) <= entryCount; });
    }

    void fill(const LaneModel& model, const TableGroup& group, Acceptance acceptance, double beta,
              std::optional<double> pull)
    {
        assert(model.kernel() == Kernel::RuleTable && group.topLevel <= LaneModel::maxTableLevel);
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
                // To save calls of exp(), an uphill chance is the one before it times a factor. It is computed afresh
                // if it lies so near a whole number of heads that the rounding could change the threshold.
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

    /// Each lane's entry, from its part and its level.
    [[nodiscard]] HWY_INLINE Vector<std::uint8_t> entriesOf(Bytes parts, Bytes levels) const
    {
        const Tag<std::uint8_t> entries;
        return hn::Min(hn::BitCast(entries, hn::Add(levels, lookUpIn(m_firsts.data(), parts))),
                       hn::BitCast(entries, lookUpIn(m_lasts.data(), parts)));
    }

private:
    static constexpr int pulledParts = 6;

    alignas(pageSize) Page m_firsts{}; ///< The first entry of each part, and below it the last.
    Page m_lasts{};
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
