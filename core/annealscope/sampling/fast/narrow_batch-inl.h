// The narrow kernel, for Metropolis's rule on a model that can be rounded to 16 bits (narrowing.h).
//
// A vector holds twice as many 16-bit lanes as floats. The rounded fields are slightly wrong, but by a known amount, so
// NarrowRule can bound each chance from both sides. A draw outside the bounds is decided at once, and the rare one
// between them goes to VectorBatch::flipsExactly().
//
// Levels are found in one of three ways. In a model of rules, each rule has a row that holds its step times its count
// of members on, and a level is the sum of four rows. In a model of pairs, each variable has a row that holds its
// level, and a flip pushes its steps to the neighbours' rows. But in a hot sweep some lane flips at nearly every visit,
// and it is then cheaper to leave the rows stale and sum each level afresh, four neighbours at a look-up.
//
// A batch is two words wide, where a word is the reads of one vector of bytes. m_on has a byte for each variable and
// read. A word's 16-bit levels fill two vectors, called halves: that of its even lanes, and that of its odd ones.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

/// `CountsRules` is the model's LaneModel::countsRules().
template <bool CountsRules>
class NarrowBatch final : public VectorBatch {
public:
    NarrowBatch(const std::shared_ptr<const LaneModel>& source, const Plan& plan, LayerRole role)
        : VectorBatch(source, plan, role, words, lanes), m_narrowing(*model().narrowing()),
          m_drift(m_narrowing.drift(model(), plan)), m_on(model().size()), m_levels(model().targetCount() + 1)
    {
        assert(plan.acceptance == Acceptance::Metropolis && model().countsRules() == CountsRules);
    }

private:
    static constexpr int lanes = lanesOf<std::int8_t>;
    static constexpr int words = 2; // each visit waits for the one before, and a second vector fills the wait
    static constexpr int halves = 2 * words;
    static constexpr int rowSize = words * lanes;
    static constexpr int quadLinks = Narrowing::quadLinks;
    static constexpr Tag<std::int8_t> bytes{};
    static_assert(quadLinks == LaneModel::tableLinks);

    using Site = Narrowing::Site;
    using Step = Narrowing::Step;
    using Levels = std::array<Widened, words>;

    /// The addresses that a sweep needs. It keeps them in a local, or the compiler would load the members again after
    /// every store of bytes.
    struct Memory {
        const Site* sites;
        const Step* steps;
        const Narrowing::Quad* quads;
        std::int8_t* on;
        std::int16_t* levels;

        [[nodiscard]] std::int8_t* onOf(std::size_t variable, int word) const
        {
            return on + variable * rowSize + word * lanes;
        }
        [[nodiscard]] std::int16_t* levelsOf(std::size_t row, int half) const
        {
            return levels + row * rowSize + half * (lanes / 2);
        }

        /// The variable's levels, from the rows. In a model of rules they include its own steps where it is on.
        [[nodiscard]] HWY_INLINE Levels kept(int variable) const
        {
            Levels found;
#pragma GCC unroll 4
            for (int half = 0; half < halves; ++half) {
                Shorts& level = found[half / 2][half % 2];
                level = hn::Load(
                    shorts,
                    levelsOf(CountsRules ? steps[variable * quadLinks + quadLinks - 1].target : variable, half));
                // The first rule is added last, as it is the one that the visit before has just changed.
#pragma GCC unroll 4
                for (int slot = CountsRules ? quadLinks - 2 : -1; slot >= 0; --slot)
                    level = hn::Add(level, hn::Load(shorts, levelsOf(steps[variable * quadLinks + slot].target, half)));
            }
            return found;
        }

        /// The variable's levels, summed afresh. The bits of four neighbours make an index into a Quad, which has the
        /// sum of their steps. Low and high bytes are added up apart, and joined at the end.
        [[nodiscard]] HWY_INLINE Levels summed(const Site& site) const
        {
            const Tag<std::uint8_t> entries;
            std::array<Naturals, words> lows{hn::Zero(naturals), hn::Zero(naturals)};
            std::array<Naturals, words> oddLows = lows;
            std::array<Vector<std::uint8_t>, words> highs{hn::Zero(entries), hn::Zero(entries)};
            const Narrowing::Quad* quad = quads + site.firstStep / quadLinks;
            for (const Step* step = steps + site.firstStep; step < steps + site.endStep; step += quadLinks, ++quad) {
#pragma GCC unroll 2
                for (int word = 0; word < words; ++word) {
                    Bytes index = hn::Load(bytes, onOf(step[quadLinks - 1].target, word));
#pragma GCC unroll 4
                    for (int slot = quadLinks - 2; slot >= 0; --slot)
                        index = hn::Add(hn::Add(index, index), hn::Load(bytes, onOf(step[slot].target, word)));
                    const auto entry = hn::BitCast(entries, index);
                    const auto low =
                        hn::BitCast(naturals, hn::TableLookupBytes(hn::LoadDup128(entries, quad->low.data()), entry));
                    lows[word] = hn::Add(lows[word], low);
                    oddLows[word] = hn::Add(oddLows[word], hn::ShiftRight<8>(low));
                    highs[word] =
                        hn::Add(highs[word], hn::TableLookupBytes(hn::LoadDup128(entries, quad->high.data()), entry));
                }
            }
            Levels found;
#pragma GCC unroll 2
            for (int word = 0; word < words; ++word) {
                const Naturals high = hn::BitCast(naturals, highs[word]);
                found[word] = {hn::BitCast(shorts, hn::Add(lows[word], hn::ShiftLeft<8>(hn::Sub(high, oddLows[word])))),
                               hn::BitCast(shorts, hn::Add(oddLows[word], hn::And(high, hn::Set(naturals, 0xff00))))};
            }
            return found;
        }

        /// Adds a step to its target's row. `signs` is 1 in the lanes that turn on, -1 in those that turn off, and else
        /// 0.
        HWY_INLINE void push(const Step& step, int half, Shorts signs) const
        {
            std::int16_t* const row = levelsOf(step.target, half);
            hn::Store(hn::Add(hn::Load(shorts, row), hn::Mul(signs, spread(shorts, step.size))), shorts, row);
        }
    };

    [[nodiscard]] Memory memory()
    {
        return {m_narrowing.sites.data(), m_narrowing.steps.data(), m_narrowing.quads.data(), m_on[0], m_levels[0]};
    }

    /// Where a lane is in a row of levels.
    static constexpr int placeOf(int lane) { return lane / lanes * lanes + lane % 2 * (lanes / 2) + lane % lanes / 2; }

    /// One lane's exact level in a model of rules. The counts are recovered by dividing the rows by their steps.
    [[nodiscard]] double ruleLevel(int variable, int lane) const
    {
        double level = 0;
        for (std::size_t link = m_narrowing.sites[variable].firstStep;
             const auto& [rule, step] : model().links(variable)) {
            // A row may have overflowed its 16 bits, but the share of the other members always fits.
            const int size = static_cast<std::int16_t>(m_narrowing.steps[link++].size);
            const int others =
                static_cast<std::int16_t>(m_levels[rule][placeOf(lane)] - m_on[variable][lane] * size) / size;
            level += step * others;
        }
        return level;
    }

    /// Judges the word's doubtful lanes by the exact rule, and returns those that do not flip. It reads m_heads.
    HWY_NOINLINE std::uint64_t refusedAmong(std::uint64_t doubtful, int variable, int word, std::uint64_t visit)
    {
        std::uint64_t refused = 0;
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            const int place = std::countr_zero(doubtful);
            const int lane = word * lanes + place;
            const auto level = CountsRules ? std::optional(ruleLevel(variable, lane)) : std::nullopt;
            if (!flipsExactly(lane, visit, m_heads[placeOf(lane)], variable, level, m_drift))
                refused |= std::uint64_t{1} << place;
        }
        return refused;
    }

    /// One word's visit, before anything is changed.
    struct Trial {
        Bytes on; ///< -1 in the lanes where the variable is on, and 0 elsewhere.
        Widened wasOn;
        Widened costs; ///< The least that the flip can cost.
        std::array<Naturals, 2> heads;

        HWY_INLINE void weigh(const Site& site, const Widened& levels, const NarrowRule& rule)
        {
            wasOn = widened(on);
#pragma GCC unroll 2
            for (int half = 0; half < 2; ++half)
                costs[half] = hn::Add(hn::Xor(levels[half], wasOn[half]),
                                      hn::IfThenElse(hn::MaskFromVec(wasOn[half]),
                                                     hn::Sub(spread(shorts, site.whenOn), rule.error),
                                                     hn::Sub(spread(shorts, site.base), rule.error)));
        }

        HWY_INLINE void addPulls(Bytes pulls, const NarrowRule& rule)
        {
            const Widened signs = widened(hn::Sub(hn::Xor(pulls, on), on));
#pragma GCC unroll 2
            for (int half = 0; half < 2; ++half)
                costs[half] = hn::SaturatedAdd(costs[half], hn::Mul(signs[half], rule.pull));
        }

        /// Joins the drawn bytes into 16-bit heads, as Generator::headOf() and headFor() do.
        HWY_INLINE void take(const DrawHeads& drawn)
        {
            const Bytes reversal = hn::Xor(on, hn::Set(bytes, -128));
            const Bytes high = hn::Xor(drawn.high, reversal);
            const Bytes low = hn::Xor(drawn.low, reversal);
            heads = {hn::BitCast(naturals,
                                 hn::OddEven(hn::BitCast(bytes, hn::ShiftLeft<8>(hn::BitCast(naturals, high))), low)),
                     hn::BitCast(naturals,
                                 hn::OddEven(high, hn::BitCast(bytes, hn::ShiftRight<8>(hn::BitCast(naturals, low)))))};
        }
    };

    static HWY_INLINE Bytes pullsOf(std::uint64_t before, std::uint64_t after)
    {
        return hn::Add(
            hn::Add(hn::VecFromMask(bytes, maskOf(bytes, before)), hn::VecFromMask(bytes, maskOf(bytes, after))),
            hn::Set(bytes, 1));
    }

    /// True if surely no lane flips: every chance is below one head, and no head is that small. Most visits of a cold
    /// sweep end here.
    static HWY_INLINE bool areHopeless(const std::array<Trial, words>& trials, const NarrowRule& rule)
    {
        const auto& [first, second] = trials;
        const Shorts cost = hn::Min(hn::Min(first.costs[0], first.costs[1]), hn::Min(second.costs[0], second.costs[1]));
        const Naturals head =
            hn::Min(hn::Min(first.heads[0], first.heads[1]), hn::Min(second.heads[0], second.heads[1]));
        return !anyOf(shorts,
                      hn::Or(hn::Lt(cost, rule.hopeless), hn::Lt(hn::BitCast(shorts, hn::ShiftRight<1>(head)),
                                                                 hn::Set(shorts, NarrowRule::leastSureHead / 2))));
    }

    /// Returns -1 in the lanes that flip, and 0 in the others.
    HWY_INLINE Widened decide(const Trial& trial, const NarrowRule& rule, int variable, int word, std::uint64_t visit)
    {
        const NarrowRule::Verdict even = rule.judge(trial.costs[0], trial.heads[0]);
        const NarrowRule::Verdict odd = rule.judge(trial.costs[1], trial.heads[1]);
        if (HWY_LIKELY(!anyOf(bytes, hn::MaskFromVec(hn::BitCast(bytes, hn::Or(even.doubts, odd.doubts))))))
            return {even.flips, odd.flips};
        hn::Store(trial.heads[0], naturals, &m_heads[word * lanes]);
        hn::Store(trial.heads[1], naturals, &m_heads[word * lanes + lanes / 2]);
        const std::uint64_t flipped = bitsOf(bytes, hn::MaskFromVec(narrowed({even.flips, odd.flips})));
        const std::uint64_t doubtful = bitsOf(bytes, hn::MaskFromVec(narrowed({even.doubts, odd.doubts})));
        return widened(hn::VecFromMask(bytes, maskOf(bytes, flipped ^ refusedAmong(doubtful, variable, word, visit))));
    }

    template <bool SumsAfresh>
    HWY_NOINLINE std::uint64_t sweepBy()
    {
        const std::uint64_t* const before = pull().before ? pull().before->bits.data() : nullptr;
        const std::uint64_t* const after = before ? pull().after->bits.data() : nullptr;
        const std::int8_t* const tilts = pull().tilts;
        const NarrowRule rule(m_narrowing, beta(), pull().strength, mostPulls());
        const Memory at = memory();
        const std::array live{liveLanes(0), liveLanes(1)};
        std::uint64_t* const states = bits();
        std::uint64_t visit = firstVisit() - 1;
        std::uint64_t flipCount = 0;
        std::size_t pushes = 0;
        const bool maySkip = !SumsAfresh && !m_isBusy;
        for (const int variable : order()) {
            ++visit;
            const Site& site = at.sites[variable];
            const Levels levels = SumsAfresh ? at.summed(site) : at.kept(variable);
            std::array<Trial, words> trials;
#pragma GCC unroll 2
            for (int word = 0; word < words; ++word) {
                trials[word].on = hn::Neg(hn::Load(bytes, at.onOf(variable, word)));
                trials[word].take(m_generators[word].next(visit));
                trials[word].weigh(site, levels[word], rule);
                if (before)
                    trials[word].addPulls(pullsOf(before[variable * words + word], after[variable * words + word]),
                                          rule);
                else if (tilts)
                    trials[word].addPulls(hn::LoadU(bytes, tilts + variable * rowSize + word * lanes), rule);
            }
            if (maySkip && areHopeless(trials, rule))
                continue;

            std::array<Shorts, halves> signs;
            unsigned changed = 0; // a bit for each half
#pragma GCC unroll 2
            for (int word = 0; word < words; ++word) {
                const Trial& trial = trials[word];
                const Widened flips = decide(trial, rule, variable, word, visit);
                const Bytes flipBytes = narrowed(flips);
                const std::uint64_t flipped = bitsOf(bytes, hn::MaskFromVec(flipBytes));
                hn::Store(hn::Neg(hn::Xor(trial.on, flipBytes)), bytes, at.onOf(variable, word));
                states[variable * words + word] ^= flipped;
                flipCount += hwy::PopCount(flipped & live[word]);
#pragma GCC unroll 2
                for (int half = 0; half < 2; ++half) {
                    signs[2 * word + half] = hn::And(flips[half], hn::Or(trial.wasOn[half], hn::Set(shorts, 1)));
                    changed |= unsigned{(flipped & 0x5555'5555'5555'5555U << half) != 0} << (2 * word + half);
                }
            }

            pushes += hwy::PopCount(changed);
            if constexpr (CountsRules) {
#pragma GCC unroll 4
                for (int slot = 0; slot < quadLinks; ++slot) {
                    const Step step = at.steps[variable * quadLinks + slot];
#pragma GCC unroll 4
                    for (int half = 0; half < halves; ++half)
                        at.push(step, half, signs[half]);
                }
            } else {

                for (; !SumsAfresh && changed != 0; changed &= changed - 1) {
                    const int half = std::countr_zero(changed);
                    const Shorts own = signs[half];
                    for (const Step& step : std::span(at.steps + site.firstStep, at.steps + site.endStep))
                        at.push(step, half, own);
                }
            }
        }
        // Summing afresh costs about as much as one push a visit, so the next sweep does it if this one had nearly that
        // many. The limit for going back is lower, so that the choice does not change at every sweep.
        m_isBusy = 10 * pushes > (SumsAfresh ? 6 : 9) * order().size();
        return flipCount;
    }

    void startLanes() override
    {
        seed(m_generators);
        m_levels.clear();
        m_isBusy = m_areLevelsStale = !CountsRules;
        const Memory at = memory();
        for (int variable = 0; variable < model().size(); ++variable) {
            for (int word = 0; word < words; ++word) {
                const Bytes on = hn::IfThenElseZero(maskOf(bytes, bits()[variable * words + word]), hn::Set(bytes, 1));
                hn::Store(on, bytes, at.onOf(variable, word));
                for (int slot = 0; CountsRules && slot < quadLinks; ++slot) {
                    at.push(at.steps[variable * quadLinks + slot], 2 * word, widened(on)[0]);
                    at.push(at.steps[variable * quadLinks + slot], 2 * word + 1, widened(on)[1]);
                }
            }
        }
    }

    void refreshLevels()
    {
        const Memory at = memory();
        for (int variable = 0; m_areLevelsStale && variable < model().size(); ++variable) {
            const Levels levels = at.summed(at.sites[variable]);
            for (int half = 0; half < halves; ++half)
                hn::Store(levels[half / 2][half % 2], shorts, at.levelsOf(variable, half));
        }
        m_areLevelsStale = false;
    }

    std::uint64_t sweepLanes() override
    {
        if constexpr (!CountsRules) {
            if (m_isBusy) {
                m_areLevelsStale = true;
                return sweepBy<true>();
            }
            refreshLevels();
        }
        return sweepBy<false>();
    }

    void exchangeFields(VectorBatch& other, std::span<const std::uint64_t> traded) override
    {
        auto& twin = static_cast<NarrowBatch&>(other);
        m_on.exchange(twin.m_on, traded, lanes);
        m_areLevelsStale = twin.m_areLevelsStale = m_areLevelsStale || twin.m_areLevelsStale;
        if (m_areLevelsStale)
            return;
        std::array<std::uint64_t, words> places{};
        for (int lane = 0; lane < rowSize; ++lane)
            places[lane / lanes] |= (traded[lane / lanes] >> (lane % lanes) & 1U) << (placeOf(lane) % lanes);
        m_levels.exchange(twin.m_levels, places, lanes);
    }

    void addEnergies(double* energies) override
    {
        if (!m_narrowing.isExact)
            return addEnergiesOfTerms(energies);
        refreshLevels();
        constexpr int mostAtOnce = 1 << 15; // so that the sums fit in their lanes
        for (int first = 0; first < model().size(); first += mostAtOnce)
            addEnergiesOfLevels(first, std::min(first + mostAtOnce, model().size()), energies);
    }

    /// For an exact narrowing. A variable that is on adds half of its linear term and half of its field.
    void addEnergiesOfLevels(int first, int end, double* energies)
    {
        assert(m_narrowing.isExact && !m_areLevelsStale);
        const Tag<std::int32_t> integers;
        std::array<Vector<std::int32_t>, 2 * halves> sums;
        sums.fill(hn::Zero(integers));
        const Memory at = memory();
        for (int variable = first; variable < end; ++variable) {
            const Site& site = at.sites[variable];
            const Levels levels = at.kept(variable);
#pragma GCC unroll 4
            for (int half = 0; half < halves; ++half) {
                const Shorts on = widened(hn::Neg(hn::Load(bytes, at.onOf(variable, half / 2))))[half % 2];
                const Shorts field =
                    hn::Sub(levels[half / 2][half % 2], hn::Sub(spread(shorts, site.whenOn), hn::Set(shorts, 1)));
                for (const Shorts share : {field, spread(shorts, site.base)}) {
                    const auto both = hn::BitCast(integers, hn::And(on, share));
                    sums[2 * half] = hn::Add(sums[2 * half], hn::ShiftRight<16>(hn::ShiftLeft<16>(both)));
                    sums[2 * half + 1] = hn::Add(sums[2 * half + 1], hn::ShiftRight<16>(both));
                }
            }
        }
        for (int index = 0; index < 2 * halves; ++index) {
            std::array<std::int32_t, lanes / 4> found{};
            hn::StoreU(sums[index], integers, found.data());
            for (int lane = index / 4 * lanes + index / 2 % 2 + index % 2 * 2; const std::int32_t sum : found)
                energies[std::exchange(lane, lane + 4)] += m_narrowing.quantum / 2 * sum;
        }
    }

    /// Adds up the model's own terms, for a narrowing whose rounded levels would give wrong energies.
    void addEnergiesOfTerms(double* energies)
    {
        const Qubo& qubo = model().qubo();
        for (int word = 0; word < words; ++word) {
            const std::uint64_t* const state = bits() + word;
            std::array<double, lanes> sums{};
            const auto addTerm = [&](std::uint64_t on, double coefficient) HWY_ATTR {
#if HWY_HAVE_FLOAT64
                const Tag<double> doubles;
#pragma GCC unroll 8
                for (int lane = 0; lane < lanes; lane += lanesOf<double>)
                    hn::StoreU(hn::Add(hn::LoadU(doubles, &sums[lane]),
                                       hn::IfThenElseZero(maskOf(doubles, on >> lane), hn::Set(doubles, coefficient))),
                               doubles, &sums[lane]);
#else
                for (; on != 0; on &= on - 1)
                    sums[std::countr_zero(on)] += coefficient;
#endif
            };
            for (int variable = 0; variable < qubo.size(); ++variable) {
                const std::uint64_t on = state[variable * words];
                if (on == 0)
                    continue;
                addTerm(on, qubo.linear(variable));
                for (const auto& [other, coefficient] : qubo.neighbours(variable)) {
                    if (other > variable)
                        break;
                    if (const std::uint64_t both = on & state[other * words]; both != 0)
                        addTerm(both, coefficient);
                }
            }
            std::ranges::copy(sums, energies + word * lanes);
        }
    }

    std::array<Generators, words> m_generators{};
    alignas(64) std::array<std::uint16_t, rowSize> m_heads{}; ///< The heads of a visit that is in doubt.
    const Narrowing& m_narrowing;
    double m_drift;
    Rows<std::int8_t, rowSize> m_on; ///< 1 where a variable is on, and else 0.
    Rows<std::int16_t, rowSize> m_levels;
    /// True if the last sweep had so many flips that the next should sum its levels afresh.
    bool m_isBusy = false;
    bool m_areLevelsStale = false;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
