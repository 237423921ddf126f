// Kernel::RuleTable. A read is a byte lane, a variable's level is the sum of its four rules' rows,
// and the threshold for the draw's head is looked up by level.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

class TableBatch final : public VectorBatch {
public:
    TableBatch(const std::shared_ptr<const LaneModel>& source, const Plan& plan)
        : VectorBatch(source, plan, vectors, lanes), m_rows(model().targetCount() + spareRows)
    {
        std::vector<int> ruleSizes(model().targetCount());
        for (int variable = 0; variable < model().size(); ++variable) {
            for (const Link& link : model().links(variable))
                ++ruleSizes[link.target];
        }
        std::map<double, int> tableOfLinear;
        for (int variable = 0; variable < model().size(); ++variable) {
            const auto [found, isNew] = tableOfLinear.try_emplace(model().qubo().linear(variable), m_tables.size());
            if (isNew)
                m_tables.emplace_back();
            m_tables[found->second].variables.push_back(variable);
            addSite(variable, found->second, ruleSizes);
        }
    }

private:
    using Bytes = Vector<std::int8_t>;

    // A visit waits for the one before it, through their common rule. A second vector fills the wait.
    static constexpr int vectors = 2;
    static constexpr int lanes = lanesOf<std::int8_t>;
    static constexpr int slots = LaneModel::mostTableLinks;
    static constexpr int pageSize = 16; // what one instruction can look up
    static constexpr int spareRows = 8;
    static constexpr Tag<std::int8_t> bytes{};
    static constexpr Tag<std::uint16_t> pairs{};

    /// For the variables that have one linear term: the two bytes of the threshold, by level.
    struct Table {
        alignas(pageSize) std::array<std::int8_t, LaneModel::mostTableLevel + 1> high{};
        alignas(pageSize) std::array<std::int8_t, LaneModel::mostTableLevel + 1> low{};
        int topLevel = 0;
        std::vector<int> variables;
    };

    /// A variable. Its bytes are repeated to fill a word, which is the cheapest size to broadcast.
    struct Site {
        std::array<std::uint32_t, slots> rows{}; ///< As offsets.
        std::array<std::uint32_t, slots> steps{};
        std::uint32_t ownLevel = 0;  ///< What it adds to the sum of its rows when it is on.
        std::uint32_t lastBelow = 0; ///< The last level at which its field is negative.
        std::uint32_t table = 0;
    };

    void addSite(int variable, int table, std::span<const int> ruleSizes)
    {
        Site site{.table = static_cast<std::uint32_t>(table)};
        // Unused slots lead to rows that stay zero; to several, so that visits do not queue for one.
        site.rows.fill((model().targetCount() + variable % spareRows) * vectors * lanes);
        int topLevel = 0;
        for (int slot = 0; const auto& [rule, wholeStep] : model().links(variable)) {
            const auto step = static_cast<int>(wholeStep);
            site.rows[slot] = rule * vectors * lanes;
            site.steps[slot++] = step * 0x0001'0001U;
            site.ownLevel += step * 0x0101'0101U;
            topLevel += step * (ruleSizes[rule] - 1);
        }
        int lastBelow = -1;
        while (lastBelow < topLevel && model().field(variable, lastBelow + 1) < 0)
            ++lastBelow;
        site.lastBelow = static_cast<std::uint8_t>(lastBelow) * 0x0101'0101U;
        m_tables[table].topLevel = std::max(m_tables[table].topLevel, topLevel);
        m_sites.push_back(site);
    }

    /// Under Metropolis's rule a table has the chance of whichever flip goes uphill, and under Gibbs's
    /// that of ending up on. Tables end where the thresholds have fallen to zero for good.
    void fillTables()
    {
        m_tableBeta = beta();
        m_pages = 1;
        for (Table& table : m_tables) {
            table.high.fill(-128);
            table.low.fill(-128);
            for (int level = 0; level <= table.topLevel; ++level) {
                const double field = model().field(table.variables.front(), level);
                const double cost = acceptance() == Acceptance::Gibbs ? field : std::abs(field);
                const double chance = acceptanceProbability(acceptance(), beta(), cost);
                const int threshold = std::min(static_cast<int>(chance * headCount), headCount - 1);
                table.high[level] = static_cast<std::int8_t>(threshold / 256 - 128);
                table.low[level] = static_cast<std::int8_t>(threshold % 256 - 128);
                m_pages = std::max(m_pages, level / pageSize + 1);
                if (threshold == 0 && field >= 0)
                    break;
            }
        }
    }

    template <class D>
    static HWY_INLINE hn::Vec<D> spread(D tag, std::uint32_t word)
    {
        return hn::BitCast(tag, hn::Set(Tag<std::uint32_t>(), word));
    }

    /// One vector of a variable's four rows.
    struct Counts {
        std::array<std::int8_t*, slots> places;
        std::array<Bytes, slots> values;

        HWY_INLINE Counts(std::int8_t* rows, const Site& site)
        {
            for (int slot = 0; slot < slots; ++slot) {
                places[slot] = rows + site.rows[slot];
                values[slot] = hn::Load(bytes, places[slot]);
            }
        }

        [[nodiscard]] HWY_INLINE Bytes level(const Site& site, hn::Mask<Tag<std::int8_t>> on) const
        {
            const Bytes others = hn::Sub(values[3], hn::IfThenElseZero(on, spread(bytes, site.ownLevel)));
            return hn::Add(hn::Add(hn::Add(values[2], others), values[1]), values[0]);
        }

        HWY_INLINE void change(const Site& site, Vector<std::uint16_t> sign) const
        {
            for (int slot = 0; slot < slots; ++slot) {
                const auto sum =
                    hn::Add(hn::BitCast(pairs, values[slot]), hn::Mul(sign, spread(pairs, site.steps[slot])));
                hn::Store(hn::BitCast(bytes, sum), bytes, places[slot]);
            }
        }
    };

    static HWY_INLINE Heads lookUp(const Table& table, int page, Bytes index)
    {
        return {hn::TableLookupBytes(hn::LoadDup128(bytes, &table.high[page * pageSize]), index),
                hn::TableLookupBytes(hn::LoadDup128(bytes, &table.low[page * pageSize]), index)};
    }

    static HWY_INLINE Heads thresholds(const Table& table, int pages, Bytes level)
    {
        const Bytes lastOfPage = hn::Set(bytes, pageSize - 1);
        Heads found = lookUp(table, 0, hn::Min(level, lastOfPage));
        for (int page = 1; HWY_UNLIKELY(page < pages); ++page) {
            const auto beyond = hn::Gt(level, lastOfPage);
            if (HWY_LIKELY(hn::AllFalse(bytes, beyond)))
                break;
            level = hn::IfThenElseZero(beyond, hn::Sub(level, hn::Set(bytes, pageSize)));
            const Heads further = lookUp(table, page, hn::Min(level, lastOfPage));
            found = {hn::IfThenElse(beyond, further.high, found.high), hn::IfThenElse(beyond, further.low, found.low)};
        }
        return found;
    }

    HWY_NOINLINE std::uint64_t breakTies(std::uint64_t flipped, std::uint64_t ties, int variable, int vector,
                                         std::uint64_t visit)
    {
        const std::uint64_t on = bits()[vectors * variable + vector];
        for (; ties != 0; ties &= ties - 1) {
            const int lane = std::countr_zero(ties);
            const std::uint64_t bit = std::uint64_t{1} << lane;
            const bool verdict =
                flipsExactly(vector * lanes + lane, visit, Generator::headOf(m_tied[0][lane], m_tied[1][lane]),
                             model().field(variable, m_tied[2][lane]), (on & bit) != 0);
            flipped = verdict ? flipped | bit : flipped & ~bit;
        }
        return flipped;
    }

    template <Acceptance Rule>
    std::uint64_t sweepBy()
    {
        // Locals, since a store of bytes could otherwise change any member.
        std::array<Generators, vectors> generators = m_generators;
        const std::array live{liveLanes(0), liveLanes(1)};
        const Site* const sites = m_sites.data();
        const Table* const tables = m_tables.data();
        std::int8_t* const rows = m_rows[0];
        std::uint64_t* const states = bits();
        const int pages = m_pages;
        std::uint64_t visit = firstVisit();
        std::uint64_t flipCount = 0;

        for (const int variable : order()) {
            const Site& site = sites[variable];
#pragma GCC unroll 2
            for (int vector = 0; vector < vectors; ++vector) {
                std::uint64_t& state = states[vectors * variable + vector];
                const auto on = maskOf(bytes, state);
                const Counts counts(rows + vector * lanes, site);
                const Bytes level = counts.level(site, on);
                const Heads limit = thresholds(tables[site.table], pages, level);
                const Heads head = generators[vector].next(visit);

                const auto sameHigh = hn::Eq(head.high, limit.high);
                const auto below =
                    hn::Or(hn::Lt(head.high, limit.high), hn::And(sameHigh, hn::Lt(head.low, limit.low)));
                auto flip = hn::Xor(below, on);
                if constexpr (Rule == Acceptance::Metropolis)
                    flip = hn::Or(below, hn::Not(hn::Xor(on, hn::Gt(level, spread(bytes, site.lastBelow)))));
                if (const auto ties = hn::And(sameHigh, hn::Eq(head.low, limit.low));
                    HWY_UNLIKELY(!hn::AllFalse(bytes, ties))) {
                    hn::Store(head.high, bytes, m_tied[0]);
                    hn::Store(head.low, bytes, m_tied[1]);
                    hn::Store(level, bytes, m_tied[2]);
                    flip = maskOf(bytes, breakTies(bitsOf(bytes, flip), bitsOf(bytes, ties), variable, vector, visit));
                }

                const Bytes one = hn::Set(bytes, 1);
                const auto after = hn::Xor(on, flip);
                counts.change(site, hn::Sub(hn::BitCast(pairs, hn::IfThenElseZero(after, one)),
                                            hn::BitCast(pairs, hn::IfThenElseZero(on, one))));
                const std::uint64_t flipped = bitsOf(bytes, flip);
                state ^= flipped;
                flipCount += hwy::PopCount(flipped & live[vector]);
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
                Counts(m_rows[0] + vector * lanes, site).change(site, changeOf<std::uint8_t>(*on++, 0));
        }
    }

    std::uint64_t sweepLanes() override
    {
        if (beta() != m_tableBeta)
            fillTables();
        return acceptance() == Acceptance::Gibbs ? sweepBy<Acceptance::Gibbs>() : sweepBy<Acceptance::Metropolis>();
    }

    /// A variable that is on adds its linear term and half of the rest of its field.
    void addEnergies(double* energies) override
    {
        constexpr std::size_t mostAtOnce = 255; // so that the sums fit in their lanes
        for (const Table& table : m_tables) {
            const std::span variables(table.variables);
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
            const auto level =
                hn::BitCast(pairs, hn::IfThenElseZero(on, Counts(m_rows[0] + vector * lanes, site).level(site, on)));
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
    Rows<std::int8_t, lanes> m_tied{3};        ///< The two bytes of the heads, and the levels, for breakTies.
    std::vector<Site> m_sites;
    std::vector<Table> m_tables;
    double m_tableBeta = -1;
    int m_pages = 1;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
