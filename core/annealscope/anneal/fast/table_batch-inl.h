// Kernel::RuleTable. A read is a byte lane, a variable's level is the sum of its four rules' rows,
// and the threshold for the draw's head is looked up by level.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

class TableBatch final : public VectorBatch {
public:
    TableBatch(const std::shared_ptr<const LaneModel>& source, const Plan& plan)
        : VectorBatch(source, plan, vectors, lanes), m_rows(model().targetCount()), m_sites(model().size()),
          m_tables(model().groups().size())
    {
        for (std::uint32_t table = 0; table < m_tables.size(); ++table) {
            for (const int variable : model().groups()[table].variables)
                m_sites[variable] = siteOf(variable, table);
        }
        for (int variable = 0; variable < model().size(); ++variable)
            m_hasSteps |= std::ranges::any_of(model().links(variable), [](const Link& link) { return link.step != 1; });
    }

private:
    using Bytes = Vector<std::int8_t>;

    // A visit waits for the one before it, through their common rule. A second vector fills the wait.
    static constexpr int vectors = 2;
    static constexpr int lanes = lanesOf<std::int8_t>;
    static constexpr int slots = LaneModel::tableLinks;
    static constexpr int pageSize = 16; // what one instruction can look up
    static constexpr Tag<std::int8_t> bytes{};
    static constexpr Tag<std::uint16_t> pairs{};

    /// For a TableGroup: the head below which a variable ends up on.
    /// The entries for a variable that is on come first, by level, and then those for one that is off.
    /// Each part ends where the thresholds have fallen to zero for good.
    struct alignas(1024) Table { // a power of two is quicker to index
        static constexpr int entries = 2 * (LaneModel::mostTableLevel + 1);

        std::array<std::int8_t, entries> high{};
        std::array<std::int8_t, entries> low{};
        std::uint32_t lastOn = 0; ///< These three are repeated bytes, as in Site.
        std::uint32_t firstOff = 0;
        std::uint32_t lastOff = 0;
    };

    /// A variable. Small numbers are repeated to fill a word, which is the cheapest size to broadcast.
    struct Site {
        std::array<std::uint32_t, slots> rows{};  ///< As offsets.
        std::array<std::uint32_t, slots> steps{}; ///< As pairs of bytes.
        std::uint32_t lessOwn = 0;                ///< Takes its own share out of the sum of its rows.
        std::uint32_t table = 0;
    };

    static constexpr std::uint32_t repeated(int byte) { return static_cast<std::uint8_t>(byte) * 0x0101'0101U; }

    template <class D>
    static HWY_INLINE hn::Vec<D> spread(D tag, std::uint32_t word)
    {
        return hn::BitCast(tag, hn::Set(Tag<std::uint32_t>(), word));
    }

    [[nodiscard]] Site siteOf(int variable, std::uint32_t table) const
    {
        Site site{.table = table};
        int own = 0;
        for (int slot = 0; slot < slots; ++slot) {
            const Link& link = model().links(variable)[slot];
            const auto step = static_cast<int>(link.step);
            site.rows[slot] = link.target * vectors * lanes;
            site.steps[slot] = step * 0x0001'0001U;
            own += step;
        }
        site.lessOwn = repeated(-own);
        return site;
    }

    /// Returns the part's last entry.
    int fillPart(Table& table, const TableGroup& group, int first, bool on) const
    {
        for (int level = 0;; ++level) {
            const double field = model().field(group.variables.front(), level);
            const double chance = acceptanceProbability(acceptance(), beta(), on ? -field : field);
            const int heads = std::min(static_cast<int>(chance * headCount), headCount - 1);
            const int threshold = headFor(on, heads);
            table.high[first + level] = static_cast<std::int8_t>(threshold / 256 - 128);
            table.low[first + level] = static_cast<std::int8_t>(threshold % 256 - 128);
            if (threshold == 0 || level == group.topLevel)
                return first + level;
        }
    }

    void fillTables()
    {
        m_tableBeta = beta();
        m_pages = 1;
        for (std::size_t index = 0; index < m_tables.size(); ++index) {
            Table& table = m_tables[index];
            const int lastOn = fillPart(table, model().groups()[index], 0, true);
            const int lastOff = fillPart(table, model().groups()[index], lastOn + 1, false);
            table.lastOn = repeated(lastOn);
            table.firstOff = repeated(lastOn + 1);
            table.lastOff = repeated(lastOff);
            m_pages = std::max(m_pages, lastOff / pageSize + 1);
        }
    }

    /// One vector of a variable's four rows.
    struct Counts {
        std::array<std::int8_t*, slots> places;
        std::array<Bytes, slots> values;

        Counts() = default;
        HWY_INLINE Counts(std::int8_t* rows, const Site& site)
        {
            for (int slot = 0; slot < slots; ++slot) {
                places[slot] = rows + site.rows[slot];
                values[slot] = hn::Load(bytes, places[slot]);
            }
        }

        /// The first row is added last, as it is the one that the visit before has just changed.
        [[nodiscard]] HWY_INLINE Bytes plus(Bytes offset) const
        {
            return hn::Add(hn::Add(hn::Add(offset, values[3]), hn::Add(values[2], values[1])), values[0]);
        }

        /// `before` and `after` are -1 in the lanes that are on.
        template <bool HasSteps>
        HWY_INLINE void change(const Site& site, Bytes before, Bytes after) const
        {
            for (int slot = 0; slot < slots; ++slot) {
                Bytes sum = hn::Add(values[slot], hn::Sub(before, after));
                if constexpr (HasSteps) {
                    const auto sign = hn::Sub(hn::BitCast(pairs, hn::Neg(after)), hn::BitCast(pairs, hn::Neg(before)));
                    sum = hn::BitCast(bytes, hn::Add(hn::BitCast(pairs, values[slot]),
                                                     hn::Mul(sign, spread(pairs, site.steps[slot]))));
                }
                hn::Store(sum, bytes, places[slot]);
            }
        }
    };

    static HWY_INLINE Heads lookUp(const Table& table, int page, Bytes index)
    {
        return {hn::TableLookupBytes(hn::LoadDup128(bytes, &table.high[page * pageSize]), index),
                hn::TableLookupBytes(hn::LoadDup128(bytes, &table.low[page * pageSize]), index)};
    }

    static HWY_INLINE Heads lookUpInPages(const Table& table, int pages, Vector<std::uint8_t> entry)
    {
        const Bytes index = hn::And(hn::BitCast(bytes, entry), hn::Set(bytes, pageSize - 1));
        Heads found = lookUp(table, 0, index);
        const auto takeFrom = [&](int page) HWY_ATTR {
            const auto beyond = hn::RebindMask(bytes, hn::Gt(entry, hn::Set(Tag<std::uint8_t>(), page * pageSize - 1)));
            const Heads further = lookUp(table, page, index);
            found = {hn::IfThenElse(beyond, further.high, found.high), hn::IfThenElse(beyond, further.low, found.low)};
        };
        takeFrom(1);
        // Even hot reads seldom get this far.
        if (HWY_UNLIKELY(
                !hn::AllFalse(Tag<std::uint8_t>(), hn::Gt(entry, hn::Set(Tag<std::uint8_t>(), 2 * pageSize - 1))))) {
            for (int page = 2; page < pages; ++page)
                takeFrom(page);
        }
        return found;
    }

    static HWY_INLINE hn::Mask<Tag<std::int8_t>> isNegative(Bytes values)
    {
#if HWY_TARGET == HWY_AVX3
        return hn::MaskFromVec(values); // takes the sign bits there, sooner than a comparison
#else
        return hn::Lt(values, hn::Zero(bytes));
#endif
    }

    /// `leads` has each head's distance above its threshold. Makes the zeros among them negative
    /// where the whole draw leaves the variable on.
    HWY_NOINLINE void breakTies(std::int8_t* leads, int variable, std::uint64_t visit)
    {
        const Site& site = m_sites[variable];
        const Table& table = m_tables[site.table];
        for (int vector = 0; vector < vectors; ++vector) {
            std::uint64_t ties = bitsOf(bytes, hn::Eq(hn::Load(bytes, leads + vector * lanes), hn::Zero(bytes)));
            for (; ties != 0; ties &= ties - 1) {
                const int lane = vector * lanes + std::countr_zero(ties);
                const bool on = ((bits()[vectors * variable + vector] >> (lane % lanes)) & 1U) != 0;
                auto level = static_cast<std::uint8_t>(on ? site.lessOwn : 0);
                for (const std::uint32_t row : site.rows)
                    level += m_rows[0][row + lane];
                const int entry = on ? std::min<int>(level, table.lastOn & 255U)
                                     : std::min<int>(level + (table.firstOff & 255U), table.lastOff & 255U);
                const int head = headFor(on, Generator::headOf(table.high[entry], table.low[entry]));
                if (flipsExactly(lane, visit, head, model().field(variable, level), on) != on)
                    leads[lane] = -1;
            }
        }
    }

    /// The two vectors go through each step together, so that the processor sees both at once.
    template <bool HasSteps, bool HasPages>
    std::uint64_t sweepBy()
    {
        // Locals, since a store of bytes could otherwise change any member.
        std::array<Generators, vectors> generators = m_generators;
        const std::array live{liveLanes(0), liveLanes(1)};
        const Site* const sites = m_sites.data();
        const Table* const tables = m_tables.data();
        std::int8_t* const rows = m_rows[0];
        std::uint64_t* const states = bits();
        std::uint64_t visit = firstVisit();
        std::uint64_t flipCount = 0;
        const Tag<std::uint8_t> entries;

        for (const std::size_t variable : order()) {
            const Site site = sites[variable];
            const Table& table = tables[site.table];
            std::uint64_t* const state = states + vectors * variable;
            std::array<Counts, vectors> counts;
            std::array<Bytes, vectors> before;
            std::array<Bytes, vectors> leads;
#pragma GCC unroll 2
            for (int vector = 0; vector < vectors; ++vector) {
                const auto on = maskOf(bytes, state[vector]);
                before[vector] = hn::VecFromMask(bytes, on);
                counts[vector] = Counts(rows + vector * lanes, site);
                const Bytes first = hn::IfThenElse(on, spread(bytes, site.lessOwn), spread(bytes, table.firstOff));
                const Bytes last = hn::IfThenElse(on, spread(bytes, table.lastOn), spread(bytes, table.lastOff));
                const auto entry =
                    hn::Min(hn::BitCast(entries, counts[vector].plus(first)), hn::BitCast(entries, last));
                const Heads limit =
                    HasPages ? lookUpInPages(table, m_pages, entry) : lookUp(table, 0, hn::BitCast(bytes, entry));
                const Heads head = generators[vector].next(visit);
                leads[vector] = hn::IfThenElse(hn::Eq(head.high, limit.high), hn::SaturatedSub(head.low, limit.low),
                                               hn::SaturatedSub(head.high, limit.high));
            }

            const auto nearest = hn::Min(hn::BitCast(entries, leads[0]), hn::BitCast(entries, leads[1]));
            if (HWY_UNLIKELY(!hn::AllFalse(entries, hn::Eq(nearest, hn::Zero(entries))))) {
                std::int8_t* const tied = m_tied[0];
                hn::Store(leads[0], bytes, tied);
                hn::Store(leads[1], bytes, tied + lanes);
                breakTies(tied, static_cast<int>(variable), visit);
                leads = {hn::Load(bytes, tied), hn::Load(bytes, tied + lanes)};
            }

#pragma GCC unroll 2
            for (int vector = 0; vector < vectors; ++vector) {
                const auto on = isNegative(leads[vector]);
                counts[vector].change<HasSteps>(site, before[vector], hn::VecFromMask(bytes, on));
                const std::uint64_t after = bitsOf(bytes, on);
                flipCount += hwy::PopCount((state[vector] ^ after) & live[vector]);
                state[vector] = after;
            }
            ++visit;
        }
        m_generators = generators;
        return flipCount;
    }

    void startLanes() override
    {
        seed(m_generators);
        m_rows.clear();
        for (const std::uint64_t* on = bits(); const Site& site : m_sites) {
            for (int vector = 0; vector < vectors; ++vector)
                Counts(m_rows[0] + vector * lanes, site)
                    .change<true>(site, hn::Zero(bytes), hn::VecFromMask(bytes, maskOf(bytes, *on++)));
        }
    }

    std::uint64_t sweepLanes() override
    {
        if (beta() != m_tableBeta)
            fillTables();
        if (m_hasSteps)
            return m_pages > 1 ? sweepBy<true, true>() : sweepBy<true, false>();
        return m_pages > 1 ? sweepBy<false, true>() : sweepBy<false, false>();
    }

    /// A variable that is on adds its linear term and half of the rest of its field.
    void addEnergies(double* energies) override
    {
        constexpr std::size_t mostAtOnce = 255; // so that the sums fit in their lanes
        for (const TableGroup& group : model().groups()) {
            const std::span variables(group.variables);
            for (std::size_t first = 0; first < variables.size(); first += mostAtOnce) {
                for (int vector = 0; vector < vectors; ++vector)
                    addEnergiesOf(variables.subspan(first, std::min(mostAtOnce, variables.size() - first)), vector,
                                  energies + vector * lanes);
            }
        }
    }

    void addEnergiesOf(std::span<const int> variables, int vector, double* energies)
    {
        Bytes onCount = hn::Zero(bytes);
        auto both = hn::Zero(pairs);
        auto odd = hn::Zero(pairs);
        for (const int variable : variables) {
            const Site& site = m_sites[variable];
            const auto on = maskOf(bytes, bits()[vectors * variable + vector]);
            const auto level = hn::BitCast(
                pairs,
                hn::IfThenElseZero(on, Counts(m_rows[0] + vector * lanes, site).plus(spread(bytes, site.lessOwn))));
            onCount = hn::Sub(onCount, hn::VecFromMask(bytes, on));
            both = hn::Add(both, level);
            odd = hn::Add(odd, hn::ShiftRight<8>(level));
        }
        std::array<std::uint8_t, lanes> onCounts{};
        std::array<std::array<std::uint16_t, lanes / 2>, 2> levels{};
        hn::StoreU(hn::BitCast(Tag<std::uint8_t>(), onCount), Tag<std::uint8_t>(), onCounts.data());
        hn::StoreU(hn::Sub(both, hn::ShiftLeft<8>(odd)), pairs, levels[0].data());
        hn::StoreU(odd, pairs, levels[1].data());
        const double linear = model().qubo().linear(variables.front());
        const double halfUnit = model().unit() / 2;
        for (int pair = 0; pair < lanes / 2; ++pair) {
            energies[2 * pair] += linear * onCounts[2 * pair] + halfUnit * levels[0][pair];
            energies[2 * pair + 1] += linear * onCounts[2 * pair + 1] + halfUnit * levels[1][pair];
        }
    }

    std::array<Generators, vectors> m_generators{};
    Rows<std::int8_t, vectors * lanes> m_rows; ///< For each rule, its step times its count of bits on.
    Rows<std::int8_t, vectors * lanes> m_tied{1};
    std::vector<Site> m_sites;
    std::vector<Table> m_tables;
    double m_tableBeta = -1;
    int m_pages = 1;
    bool m_hasSteps = false; ///< Other than 1.
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
