// The table kernel, for Kernel::RuleTable and Kernel::RuleProduct. It is the one that anneals a Sudoku.
//
// In a model of exactly-one rules, a variable's level is a small whole number: the sum of its four rules' counts. So a
// sweep meets only a few different chances, and they are put into a table whenever beta changes (threshold_table-inl.h
// or product_table-inl.h). A visit adds four rows of bytes, looks up each lane's threshold, compares it with the head
// of the draw, and stores the rows again. It needs no floating point. A head that is too near its threshold to decide
// is a tie, and goes to VectorBatch::flipsExactly().
//
// A read is a byte lane, and a batch is two or four vectors wide. Each rule has a row with a byte for each read, which
// holds the rule's step times its count of members on; under RuleProduct it holds the plain count. Each variable has a
// Site with the addresses of its four rows, its bits and its table. With vectors of 16 lanes it also has a row of its
// own, which repeats its bits as bytes of -1 and 0.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

template <class Table>
class TableBatch final : public VectorBatch {
public:
    TableBatch(const std::shared_ptr<const LaneModel>& source, const Plan& plan, LayerRole role)
        : VectorBatch(source, plan, role, vectors, lanes),
          m_rows(model().targetCount() + (hasOwnRows ? model().size() : 0)), m_sites(model().size()),
          m_tables(model().groups().size()), m_shuffled(plan.order == Order::Random ? model().size() : 0)
    {
        for (std::size_t table = 0; table < m_tables.size(); ++table) {
            for (const int variable : model().groups()[table].variables)
                m_sites[variable] = siteOf(variable, m_tables[table]);
        }
        for (int variable = 0; variable < model().size(); ++variable)
            m_hasSteps |= std::ranges::any_of(model().links(variable),
                                              [](const Link& link) { return !isProduct && link.step != 1; });
    }

private:
    static constexpr bool isProduct = std::is_same_v<Table, ProductTable>;
    static constexpr int lanes = lanesOf<std::int8_t>;
    // A visit must wait for the one before it to store the rule that they share. Further vectors fill the wait.
    static constexpr int vectors = std::min(4, readsPerOrder / lanes);
    // The number of vectors whose instructions are interleaved. Only AVX-512 has enough registers for two.
    static constexpr int together = lanes == 64 ? 2 : 1;
    // With 16 lanes, making a vector from bits takes up to eight instructions, and loading a row takes one.
    static constexpr bool hasOwnRows = lanes == 16;
    static constexpr int slots = LaneModel::tableLinks;
    static constexpr Tag<std::int8_t> bytes{};
    static constexpr Tag<std::uint8_t> unsignedBytes{};
    static constexpr Tag<std::uint16_t> pairs{};

    /// A variable, with every address that a visit needs. They are computed beforehand, because the processor may hold
    /// a load back until it knows the addresses of earlier stores.
    struct Site {
        std::array<std::int8_t*, slots> rows{};
        std::uint64_t* state = nullptr;
        std::int8_t* ownRow = nullptr; ///< Only if hasOwnRows.
        const Table* table = nullptr;
        std::array<std::uint32_t, slots> steps{}; ///< Each is repeated in both halves of the word.
        /// Minus the sum of its steps, as a repeated byte. Where the variable is on, this turns the sum of its rows
        /// into its level.
        std::uint32_t lessOwn = 0;
        int variable = 0;

        /// GCC keeps a copy in registers only if it is made member by member.
        [[nodiscard]] HWY_INLINE Site copy() const
        {
            return {{rows[0], rows[1], rows[2], rows[3]},     state,   ownRow,  table,
                    {steps[0], steps[1], steps[2], steps[3]}, lessOwn, variable};
        }
    };

    /// The bits of the two layers that pull on this one, or null.
    using Neighbours = std::array<const std::uint64_t*, 2>;

    /// One vector's visit, before anything is changed. Its functions fill it in place, because GCC would copy a
    /// returned one through memory.
    struct Trial {
        std::array<Bytes, slots> counts;
        hn::Mask<Tag<std::int8_t>> wasOn;
        Bytes before; ///< wasOn as a vector of -1 and 0.
        Bytes leads;  ///< Negative where the variable ends up on. With a ThresholdTable, 0 marks a tie.
        std::array<Vector<std::uint16_t>, 2> excess; ///< Only with a ProductTable: see its flips().

        HWY_INLINE void load(const Site& site, int vector)
        {
            for (int slot = 0; slot < slots; ++slot)
                counts[slot] = hn::Load(bytes, site.rows[slot] + vector * lanes);
            wasOn = hasOwnRows ? hn::MaskFromVec(hn::Load(bytes, site.ownRow + vector * lanes))
                               : maskOf(bytes, site.state[vector]);
            before = hn::VecFromMask(bytes, wasOn);
        }

        /// The first row is added last, as it is the one that the visit before has just changed.
        [[nodiscard]] HWY_INLINE Bytes countsPlus(Bytes offset) const
        {
            return hn::Add(hn::Add(hn::Add(offset, counts[3]), hn::Add(counts[2], counts[1])), counts[0]);
        }

        [[nodiscard]] HWY_INLINE Vector<std::uint8_t> entries(const Site& site) const
        {
            const Table& table = *site.table;
            const Bytes first = hn::IfThenElse(wasOn, spread(bytes, site.lessOwn), spread(bytes, table.firstOff));
            const Bytes last = hn::IfThenElse(wasOn, spread(bytes, table.lastOn), spread(bytes, table.lastOff));
            return hn::Min(hn::BitCast(unsignedBytes, countsPlus(first)), hn::BitCast(unsignedBytes, last));
        }

        /// Each lane's entry in the table when two neighbouring layers pull on this one.
        [[nodiscard]] HWY_INLINE Vector<std::uint8_t> entries(const Site& site, const Neighbours& neighbours,
                                                              int vector) const
        {
            const int word = site.variable * vectors + vector;
            const Bytes lessOn = hn::Add(hn::VecFromMask(bytes, maskOf(bytes, neighbours[0][word])),
                                         hn::VecFromMask(bytes, maskOf(bytes, neighbours[1][word])));
            const Bytes parts = hn::Sub(hn::Add(before, hn::Set(bytes, 1)), hn::Add(lessOn, lessOn));
            return site.table->entriesOf(parts, countsPlus(hn::And(before, spread(bytes, site.lessOwn))));
        }

        template <int Pages, bool IsPulled>
        HWY_INLINE void judge(const Site& site, const Neighbours& neighbours, int vector, const DrawHeads& head)
        {
            if constexpr (isProduct) {
                const Bytes common = hn::Add(hn::Add(counts[2], counts[1]), counts[0]);
                leads = hn::Xor(before, site.table->template flips<Pages>(before, common, counts[3], head, excess));
            } else {
                const DrawHeads limit =
                    site.table->template lookUp<Pages>(IsPulled ? entries(site, neighbours, vector) : entries(site));
                leads = hn::IfThenElse(hn::Eq(head.high, limit.high), hn::SaturatedSub(head.low, limit.low),
                                       hn::SaturatedSub(head.high, limit.high));
            }
        }

        [[nodiscard]] HWY_INLINE bool eitherHasTies(const Trial& other) const
        {
            if constexpr (isProduct) {
                const auto nearest = hn::Min(hn::Min(excess[0], excess[1]), hn::Min(other.excess[0], other.excess[1]));
                return anyOf(bytes, hn::MaskFromVec(ProductTable::isInDoubt(nearest)));
            }
            const auto nearest = hn::Min(hn::BitCast(unsignedBytes, leads), hn::BitCast(unsignedBytes, other.leads));
            return anyOf(unsignedBytes, hn::Eq(nearest, hn::Zero(unsignedBytes)));
        }

        [[nodiscard]] std::uint64_t ties() const
        {
            if constexpr (isProduct)
                return bitsOf(bytes, hn::MaskFromVec(ProductTable::inOrder(ProductTable::isInDoubt(excess[0]),
                                                                           ProductTable::isInDoubt(excess[1]))));
            return bitsOf(bytes, hn::Eq(leads, hn::Zero(bytes)));
        }

        /// `after` is -1 in the lanes that end up on.
        template <bool HasSteps>
        HWY_INLINE void storeCounts(const Site& site, int vector, Bytes after) const
        {
            if constexpr (hasOwnRows)
                hn::Store(after, bytes, site.ownRow + vector * lanes);
            for (int slot = 0; slot < slots; ++slot) {
                Bytes sum = hn::Add(counts[slot], hn::Sub(before, after));
                if constexpr (HasSteps) {
                    // x86 cannot multiply bytes, so two lanes are changed at once as 16 bits: see changeOf().
                    const auto sign = hn::Sub(hn::BitCast(pairs, hn::Neg(after)), hn::BitCast(pairs, hn::Neg(before)));
                    sum = hn::BitCast(bytes, hn::Add(hn::BitCast(pairs, counts[slot]),
                                                     hn::Mul(sign, spread(pairs, site.steps[slot]))));
                }
                hn::Store(sum, bytes, site.rows[slot] + vector * lanes);
            }
        }

        /// Stores the new bits and rows, and returns the lanes that flipped.
        template <bool HasSteps>
        [[nodiscard]] HWY_INLINE std::uint64_t carryOut(const Site& site, int vector) const
        {
#if HWY_TARGET == HWY_AVX3
            const auto on =
                hn::MaskFromVec(leads); // with AVX-512 this takes the sign bits, and is quicker than a comparison
#else
            const auto on = isProduct ? hn::MaskFromVec(leads) : hn::Lt(leads, hn::Zero(bytes));
#endif
            storeCounts<HasSteps>(site, vector, hn::VecFromMask(bytes, on));
            const std::uint64_t after = bitsOf(bytes, on);
            return std::exchange(site.state[vector], after) ^ after;
        }
    };

    /// How far a sweep has come.
    struct Progress {
        std::size_t place = 0;
        int vector = 0;
        std::uint64_t flips = 0;
    };

    [[nodiscard]] Site siteOf(int variable, const Table& table)
    {
        assert(model().links(variable).size() == slots);
        Site site{.state = bits() + vectors * variable, .table = &table, .variable = variable};
        if constexpr (hasOwnRows)
            site.ownRow = m_rows[model().targetCount() + variable];
        std::array<Link, slots> links;
        std::ranges::copy(model().links(variable), links.begin());
        if constexpr (isProduct)
            std::swap(*std::ranges::find(links, model().twoSteps().odd, &Link::step), links.back());
        int own = 0;
        for (int slot = 0; slot < slots; ++slot) {
            const Link& link = links[slot];
            const int step = isProduct ? 1 : static_cast<int>(link.step);
            site.rows[slot] = m_rows[link.target];
            site.steps[slot] = step * 0x0001'0001U;
            own += step;
        }
        site.lessOwn = repeated(-own);
        return site;
    }

    [[nodiscard]] std::span<const Site> sitesInOrder() const { return m_shuffled.empty() ? m_sites : m_shuffled; }

    [[nodiscard]] Neighbours neighbours() const
    {
        return pull().before ? Neighbours{pull().before->bits.data(), pull().after->bits.data()} : Neighbours();
    }

    /// Sweeps on from m_progress until the sweep ends or a lane ties, and notes in m_progress where it stopped. Ties
    /// are left to the caller, because a call inside this loop would force its vectors out of the registers.
    template <bool HasSteps, int Pages, bool IsPulled = false>
    HWY_NOINLINE void sweepUntilTie()
    {
        assert(m_progress.vector == 0 && m_progress.place <= m_sites.size());
        // The members are copied to locals, or the compiler would load them again after every store of bytes.
        std::uint64_t visit = firstVisit() + m_progress.place;
        std::uint64_t flips = m_progress.flips;
        const Neighbours pulling = neighbours();
        using All = std::array<Generators, vectors>;
        std::conditional_t<together == vectors, All, All&> generators = m_generators; // a copy if it fits in registers
        for (const Site& stored : sitesInOrder().subspan(m_progress.place)) {
            const Site site = stored.copy();
#pragma GCC unroll 4
            for (int first = 0; first < vectors; first += together) {
                std::array<Trial, together> trials;
#pragma GCC unroll 2
                for (int each = 0; each < together; ++each) {
                    trials[each].load(site, first + each);
                    trials[each].template judge<Pages, IsPulled>(site, pulling, first + each,
                                                                 generators[first + each].peek(visit));
                }
                if (HWY_UNLIKELY(trials.front().eitherHasTies(trials.back()))) {
                    m_generators = generators;
                    m_progress = {static_cast<std::size_t>(visit - firstVisit()), first, flips};
                    return;
                }
#pragma GCC unroll 2
                for (int vector = first; vector < first + together; ++vector)
                    generators[vector].next(visit);
#pragma GCC unroll 2
                for (int each = 0; each < together; ++each)
                    flips += hwy::PopCount(trials[each].template carryOut<HasSteps>(site, first + each)
                                           & m_live[first + each]);
            }
            ++visit;
        }
        m_generators = generators;
        m_progress = {m_sites.size(), 0, flips};
    }

    template <bool HasSteps>
    void sweepUntilTie()
    {
        if (!isProduct && pull().before)
            return sweepUntilTie<HasSteps, PagedTable::anyPages, !isProduct>();
        switch (m_pages) {
        case 1: sweepUntilTie<HasSteps, 1>(); break;
        case 2: sweepUntilTie<HasSteps, 2>(); break;
        default: sweepUntilTie<HasSteps, PagedTable::anyPages>();
        }
    }

    void finishTiedVisit()
    {
        Progress at = m_progress;
        const Site& site = sitesInOrder()[at.place];
        const std::uint64_t visit = firstVisit() + at.place;
        for (int vector = at.vector; vector < vectors; ++vector) {
            Trial trial{};
            trial.load(site, vector);
            const DrawHeads heads = m_generators[vector].next(visit);
            pull().before ? trial.template judge<PagedTable::anyPages, true>(site, neighbours(), vector, heads)
                          : trial.template judge<PagedTable::anyPages, false>(site, {}, vector, heads);
            breakTies(trial, heads, site.variable, vector, visit);
            at.flips += hwy::PopCount(trial.template carryOut<true>(site, vector) & m_live[vector]);
        }
        m_progress = {at.place + 1, 0, at.flips};
    }

    /// Judges the tied lanes by the whole draw, and writes the verdicts into the trial's leads.
    void breakTies(Trial& trial, const DrawHeads& heads, int variable, int vector, std::uint64_t visit)
    {
        std::array<std::int8_t, lanes> leads{};
        std::array<std::int8_t, lanes> highs{};
        std::array<std::int8_t, lanes> lows{};
        hn::StoreU(trial.leads, bytes, leads.data());
        hn::StoreU(heads.high, bytes, highs.data());
        hn::StoreU(heads.low, bytes, lows.data());
        for (std::uint64_t ties = trial.ties(); ties != 0; ties &= ties - 1) {
            const int place = std::countr_zero(ties);
            const int lane = vector * lanes + place;
            const bool on = (bits()[variable * vectors + vector] >> place & 1U) != 0;
            double level = 0;
            for (const auto& [rule, step] : model().links(variable)) {
                const int row = static_cast<std::uint8_t>(m_rows[rule][lane]);
                level += isProduct ? step * (row - (on ? 1 : 0)) : row - (on ? step : 0);
            }
            const int head = headFor(on, Generator::headOf(highs[place], lows[place]));
            leads[place] = flipsExactly(lane, visit, head, variable, level) != on ? -1 : 0;
        }
        trial.leads = hn::LoadU(bytes, leads.data());
    }

    void exchangeFields(VectorBatch& twin, std::span<const std::uint64_t> traded) override
    {
        m_rows.exchange(static_cast<TableBatch&>(twin).m_rows, traded, lanes);
    }

    void startLanes() override
    {
        seed(m_generators);
        m_rows.clear();
        for (int vector = 0; vector < vectors; ++vector) {
            m_live[vector] = liveLanes(vector);
            for (const Site& site : m_sites) {
                Trial trial{};
                trial.load(site, vector);
                trial.before = hn::Zero(bytes);
                trial.template storeCounts<true>(site, vector,
                                                 hn::VecFromMask(bytes, maskOf(bytes, site.state[vector])));
            }
        }
    }

    std::uint64_t sweepLanes() override
    {
        if (std::exchange(m_tableBeta, beta()) != beta() || pull().before) {
            m_pages = 1;
            for (std::size_t index = 0; index < m_tables.size(); ++index) {
                const TableGroup& group = model().groups()[index];
                if constexpr (isProduct)
                    m_tables[index].fill(model(), group, beta());
                else
                    m_tables[index].fill(model(), group, acceptance(), beta(),
                                         pull().before ? std::optional(pull().strength) : std::nullopt);
                m_pages = std::max(m_pages, m_tables[index].pages());
            }
        }
        for (std::size_t place = 0; place < m_shuffled.size(); ++place)
            m_shuffled[place] = m_sites[order()[place]];
        for (m_progress = {};; finishTiedVisit()) {
            m_hasSteps ? sweepUntilTie<!isProduct>() : sweepUntilTie<false>();
            if (m_progress.place == m_sites.size())
                return m_progress.flips;
        }
    }

    /// A variable that is on adds its linear term and half of the rest of its field.
    void addEnergies(double* energies) override
    {
        constexpr std::size_t maxAtOnce = 255; // so that the sums fit in their lanes
        for (const TableGroup& group : model().groups()) {
            const std::span variables(group.variables);
            for (std::size_t first = 0; first < variables.size(); first += maxAtOnce) {
                const std::span some = variables.subspan(first, std::min(maxAtOnce, variables.size() - first));
                const auto [common, odd, topOdd] = model().twoSteps();
                for (int vector = 0; vector < vectors; ++vector) {
                    addEnergiesOf<false>(some, vector, isProduct ? common : model().unit(), energies + vector * lanes);
                    if constexpr (isProduct)
                        addEnergiesOf<true>(some, vector, odd, energies + vector * lanes);
                }
            }
        }
    }

    /// Adds the energies of these variables, which share a linear term. RuleProduct takes two passes: one for the
    /// common rules and the linear terms, and one for the odd rules.
    template <bool OfOddRules>
    void addEnergiesOf(std::span<const int> variables, int vector, double unit, double* energies)
    {
        assert(!variables.empty() && variables.size() <= 255); // or a lane of onCount could overflow
        Bytes onCount = hn::Zero(bytes);
        auto both = hn::Zero(pairs);
        auto odd = hn::Zero(pairs);
        for (const int variable : variables) {
            const Site& site = m_sites[variable];
            Trial trial;
            trial.load(site, vector);
            const Bytes all = trial.countsPlus(spread(bytes, site.lessOwn));
            const Bytes ofOdd = isProduct ? hn::Add(trial.counts[3], trial.before) : hn::Zero(bytes);
            const auto level = hn::BitCast(pairs, hn::And(trial.before, OfOddRules ? ofOdd : hn::Sub(all, ofOdd)));
            onCount = hn::Sub(onCount, trial.before);
            both = hn::Add(both, level);
            odd = hn::Add(odd, hn::ShiftRight<8>(level));
        }
        std::array<std::uint8_t, lanes> onCounts{};
        std::array<std::array<std::uint16_t, lanes / 2>, 2> levels{};
        hn::StoreU(hn::BitCast(unsignedBytes, onCount), unsignedBytes, onCounts.data());
        hn::StoreU(hn::Sub(both, hn::ShiftLeft<8>(odd)), pairs, levels[0].data());
        hn::StoreU(odd, pairs, levels[1].data());
        const double linear = OfOddRules ? 0 : model().qubo().linear(variables.front());
        const double halfUnit = unit / 2;
        for (int pair = 0; pair < lanes / 2; ++pair) {
            energies[2 * pair] += linear * onCounts[2 * pair] + halfUnit * levels[0][pair];
            energies[2 * pair + 1] += linear * onCounts[2 * pair + 1] + halfUnit * levels[1][pair];
        }
    }

    std::array<Generators, vectors> m_generators{};
    std::array<std::uint64_t, vectors> m_live{};
    Rows<std::int8_t, vectors * lanes> m_rows; ///< The rules' rows, and then any of the variables' own.
    std::vector<Site> m_sites;
    std::vector<Table> m_tables;
    std::vector<Site> m_shuffled; ///< This sweep's visits, if their order is random.
    Progress m_progress;
    double m_tableBeta = -1;
    int m_pages = 1;
    bool m_hasSteps = false; ///< True if any step is not 1.
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
