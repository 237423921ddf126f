// The kernel for a model's Narrowing. Fields and chances have 16 bits, so it only bounds each chance from both sides,
// and leaves a draw between the bounds to the exact rule.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

/// With `CountsRules` a row is a rule's step times its count of bits on, and otherwise a variable's level.
template <bool CountsRules>
class NarrowBatch final : public VectorBatch {
public:
    NarrowBatch(const std::shared_ptr<const LaneModel>& source, const Plan& plan, LayerRole role)
        : VectorBatch(source, plan, role, words, 2 * lanes), m_narrowing(*model().narrowing()),
          m_drift(m_narrowing.drift(model(), plan)), m_rows(model().targetCount() + 1)
    {
        for (int variable = 0; variable < model().size(); ++variable) {
            Site site{.firstLink = m_links.size()};
            site.rows.fill(m_rows[CountsRules ? model().targetCount() : variable]); // the last row stays 0
            int own = 0;
            for (const Link& link : model().links(variable)) {
                const int step = m_narrowing.steps[m_links.size()];
                if constexpr (CountsRules) {
                    site.rows[m_links.size() - site.firstLink] = m_rows[link.target];
                    site.steps[m_links.size() - site.firstLink] = twice(step);
                    own += step;
                }
                m_links.push_back({static_cast<std::uint32_t>(link.target), twice(step)});
            }
            site.endLink = m_links.size();
            site.whenOff = twice(m_narrowing.bases[variable]);
            site.whenOn = twice(own - m_narrowing.bases[variable]);
            m_sites.push_back(site);
        }
    }

private:
    static constexpr int lanes = lanesOf<std::int16_t>;
    static constexpr int words = 2;
    static constexpr int vectors = 2 * words; // a visit waits for the one before, and more vectors fill the wait
    static constexpr int slots = CountsRules ? LaneModel::tableLinks : 1;
    static constexpr int perHalving = 2048;
    static constexpr Tag<std::int16_t> shorts{};
    static constexpr Tag<std::uint16_t> naturals{};
    using Shorts = Vector<std::int16_t>;
    using Naturals = Vector<std::uint16_t>;
    using Mask = hn::Mask<Tag<std::int16_t>>;

    /// A word is the cheapest size to broadcast.
    static constexpr std::uint32_t twice(int number) { return static_cast<std::uint16_t>(number) * 0x0001'0001U; }

    struct NarrowLink {
        std::uint32_t row;
        std::uint32_t step;
    };

    struct Site {
        std::array<std::int16_t*, slots> rows{};
        std::array<std::uint32_t, slots> steps{};
        std::uint32_t whenOff = 0; ///< A flip costs this plus the rows,
        std::uint32_t whenOn = 0;  ///< or this less them.
        std::size_t firstLink = 0;
        std::size_t endLink = 0;
    };

    /// What one sweep's beta and pull come to.
    struct Scale {
        Shorts error;
        Shorts pull;
        Shorts downhill; ///< Below this a flip is certain.
        Shorts hopeless; ///< From this cost on, the chance is less than one head.
        Naturals whole;  ///< Halvings of the chance for each quantum, in parts of perHalving.
        Naturals fraction;
        Naturals shrink; ///< From the upper bound of a chance to the lower.
    };

    [[nodiscard]] Scale scaleNow() const
    {
        constexpr double top = 32767;
        const double halvings = std::min(beta() * m_narrowing.quantum * std::numbers::log2e, top / perHalving);
        const double pulled = pull().before ? pull().strength / m_narrowing.quantum : 0;
        const double doubt = m_narrowing.error + (pulled < top ? std::abs(pulled - std::round(pulled)) : 0);
        // The polynomial is too large by up to 8 parts in 10,000, with the rounding of its argument.
        const bool isTiny = doubt * beta() * m_narrowing.quantum < 1e-5 && doubt < 1;
        const double error = isTiny ? 0 : std::ceil(doubt);
        const double hopeless = std::min(std::ceil(16 / halvings), top);
        const bool saturates = pulled + Narrowing::reach > top && hopeless + error > top - Narrowing::reach;
        const double shrink = saturates ? 0 : (1 - 8.2e-4) * std::exp2(-halvings * (error + doubt));
        const auto signedly = [](double value) HWY_ATTR { return hn::Set(shorts, static_cast<std::int16_t>(value)); };
        const auto naturally = [](double value)
                                   HWY_ATTR { return hn::Set(naturals, static_cast<std::uint16_t>(value)); };
        return {signedly(error),
                signedly(std::min(std::round(pulled), top)),
                signedly(-2 * error),
                signedly(hopeless),
                naturally(halvings * perHalving),
                naturally(std::fmod(halvings * perHalving, 1) * 65536),
                naturally(shrink * 65536)};
    }

    /// The chance of a flip in heads, from the least that it can cost. It is at most 3 too small.
    static HWY_INLINE Naturals chanceOf(Shorts cost, const Scale& scale)
    {
        const Naturals uphill = hn::BitCast(naturals, hn::Min(hn::Max(cost, hn::Zero(shorts)), scale.hopeless));
        const Naturals halvings = hn::Min(hn::Add(hn::Mul(uphill, scale.whole), hn::MulHigh(uphill, scale.fraction)),
                                          hn::Set(naturals, 16 * perHalving - 1));
        const Naturals part = hn::ShiftLeft<5>(halvings);
        Naturals power = hn::Set(naturals, 2557);
        power = hn::Sub(hn::Set(naturals, 15079), hn::MulHigh(part, power));
        power = hn::Sub(hn::Set(naturals, 45290), hn::MulHigh(part, power));
        return hn::Shr(hn::Not(hn::MulHigh(part, power)), hn::ShiftRight<11>(halvings));
    }

    static HWY_INLINE Mask maskIn(const std::uint64_t* state, int vector)
    {
        return maskOf(shorts, state[vector / 2] >> (vector % 2 * lanes));
    }

    [[nodiscard]] double ruleLevel(int variable, int lane, bool on) const
    {
        double level = 0;
        for (std::size_t link = m_sites[variable].firstLink; const auto& [rule, step] : model().links(variable)) {
            // A row may have wrapped round, but not what the other members add to it.
            const int narrowStep = m_narrowing.steps[link++];
            const int others = static_cast<std::int16_t>(m_rows[rule][lane] - (on ? narrowStep : 0)) / narrowStep;
            level += step * others;
        }
        return level;
    }

    /// The lanes of the vector, among the doubtful, that flip.
    HWY_NOINLINE std::uint64_t settle(std::uint64_t doubtful, int variable, int vector, std::uint64_t visit)
    {
        std::uint64_t flipped = 0;
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            const int lane = vector * lanes + std::countr_zero(doubtful);
            const bool on = (bits()[variable * words + vector / 2] >> (lane % (2 * lanes)) & 1U) != 0;
            const auto level = CountsRules ? std::optional(ruleLevel(variable, lane, on)) : std::nullopt;
            if (flipsExactly(lane, visit, m_heads[lane], variable, level, m_drift))
                flipped |= std::uint64_t{1} << (lane % lanes);
        }
        return flipped;
    }

    /// `signs` are 1 in the lanes that turn on and -1 in those that turn off.
    HWY_INLINE void addSteps(const Site& site, const std::array<Shorts, vectors>& signs)
    {
        const auto addTo = [&](std::int16_t* row, std::uint32_t step) HWY_ATTR {
            const Shorts steps = spread(shorts, step);
#pragma GCC unroll 4
            for (int vector = 0; vector < vectors; ++vector)
                hn::Store(hn::Add(hn::Load(shorts, row + vector * lanes), hn::Mul(signs[vector], steps)), shorts,
                          row + vector * lanes);
        };
        if constexpr (CountsRules) {
#pragma GCC unroll 4
            for (int slot = 0; slot < slots; ++slot)
                addTo(site.rows[slot], site.steps[slot]);
        } else {
            std::int16_t* const first = m_rows[0];
            for (const auto [row, step] : std::span(m_links.data() + site.firstLink, m_links.data() + site.endLink))
                addTo(first + std::size_t{row} * vectors * lanes, step);
        }
    }

    template <bool IsPulled>
    HWY_INLINE Shorts leastCost(const Site& site, int variable, int vector, Mask on, const Scale& scale) const
    {
        Shorts level = hn::Load(shorts, site.rows[slots - 1] + vector * lanes);
#pragma GCC unroll 4
        for (int slot = slots - 2; slot >= 0; --slot)
            level = hn::Add(level, hn::Load(shorts, site.rows[slot] + vector * lanes));
        Shorts cost = hn::IfThenElse(on, hn::Sub(hn::Sub(spread(shorts, site.whenOn), scale.error), level),
                                     hn::Add(hn::Sub(spread(shorts, site.whenOff), scale.error), level));
        if constexpr (IsPulled) {
            const Mask leavesBefore = hn::Xor(on, maskIn(pull().before->bits.data() + variable * words, vector));
            const Mask leavesAfter = hn::Xor(on, maskIn(pull().after->bits.data() + variable * words, vector));
            cost = hn::SaturatedAdd(cost, hn::Sub(hn::IfThenZeroElse(leavesBefore, scale.pull),
                                                  hn::IfThenElseZero(leavesAfter, scale.pull)));
        }
        return cost;
    }

    template <bool IsPulled>
    HWY_NOINLINE std::uint64_t sweepBy()
    {
        const Scale scale = scaleNow();
        const std::array live{liveLanes(0), liveLanes(1)};
        std::uint64_t* const states = bits();
        std::uint64_t visit = firstVisit();
        std::uint64_t flipCount = 0;
        for (const int variable : order()) {
            const Site& site = m_sites[variable];
            std::uint64_t* const state = states + variable * words;
            std::array<Mask, vectors> flips;
            std::array<Mask, vectors> doubts;
            Heads drawn{};
#pragma GCC unroll 4
            for (int vector = 0; vector < vectors; ++vector) {
                if (vector % 2 == 0)
                    drawn = m_generators[vector / 2].next(visit);
                const Tag<std::int8_t> bytes;
                const auto raw = vector % 2 == 0 ? hn::InterleaveLower(bytes, drawn.low, drawn.high)
                                                 : hn::InterleaveUpper(bytes, drawn.low, drawn.high);
                const Mask on = maskIn(state, vector);
                // See Generator::headOf() and headFor().
                const Naturals head =
                    hn::BitCast(naturals, hn::Xor(hn::BitCast(shorts, raw), hn::IfThenElse(on, hn::Set(shorts, 0x7f7f),
                                                                                           hn::Set(shorts, ~0x7f7f))));
                hn::Store(head, naturals, &m_heads[vector * lanes]);

                const Shorts cost = leastCost<IsPulled>(site, variable, vector, on, scale);
                const Naturals chance = chanceOf(cost, scale);
                const Naturals margin = hn::Set(naturals, 3);
                const auto surely = hn::Lt(hn::SaturatedAdd(head, margin), hn::MulHigh(chance, scale.shrink));
                const auto surelyNot = hn::Gt(hn::SaturatedSub(head, margin), chance);
                flips[vector] = hn::Or(hn::RebindMask(shorts, surely), hn::Lt(cost, scale.downhill));
                doubts[vector] = hn::Not(hn::Or(flips[vector], hn::RebindMask(shorts, surelyNot)));
            }
            if (HWY_UNLIKELY(
                    !hn::AllFalse(shorts, hn::Or(hn::Or(doubts[0], doubts[1]), hn::Or(doubts[2], doubts[3]))))) {
#pragma GCC unroll 4
                for (int vector = 0; vector < vectors; ++vector) {
                    if (const std::uint64_t doubtful = bitsOf(shorts, doubts[vector]); doubtful != 0)
                        flips[vector] =
                            hn::Or(flips[vector], maskOf(shorts, settle(doubtful, variable, vector, visit)));
                }
            }
            ++visit;

            std::array<Shorts, vectors> signs;
            std::array<std::uint64_t, words> flipped{};
#pragma GCC unroll 4
            for (int vector = 0; vector < vectors; ++vector) {
                signs[vector] = hn::IfThenElseZero(
                    flips[vector], hn::IfThenElse(maskIn(state, vector), hn::Set(shorts, -1), hn::Set(shorts, 1)));
                flipped[vector / 2] |= bitsOf(shorts, flips[vector]) << (vector % 2 * lanes);
            }
            if (!CountsRules && (flipped[0] | flipped[1]) == 0)
                continue;
            addSteps(site, signs);
            for (int word = 0; word < words; ++word) {
                state[word] ^= flipped[word];
                flipCount += hwy::PopCount(flipped[word] & live[word]);
            }
        }
        return flipCount;
    }

    void startLanes() override
    {
        seed(m_generators, true);
        m_rows.clear();
        for (int variable = 0; variable < model().size(); ++variable) {
            std::array<Shorts, vectors> signs;
            for (int vector = 0; vector < vectors; ++vector)
                signs[vector] = hn::IfThenElseZero(maskIn(bits() + variable * words, vector), hn::Set(shorts, 1));
            addSteps(m_sites[variable], signs);
        }
    }

    std::uint64_t sweepLanes() override { return pull().before ? sweepBy<true>() : sweepBy<false>(); }

    void exchangeFields(VectorBatch& twin, std::span<const std::uint64_t> traded) override
    {
        m_rows.exchange(static_cast<NarrowBatch&>(twin).m_rows, traded, 2 * lanes);
    }

    /// The rows are too coarse for this, so it goes through the model's terms.
    void addEnergies(double* energies) override
    {
        const Qubo& qubo = model().qubo();
        for (int word = 0; word < words; ++word) {
            const std::uint64_t* const state = bits() + word;
            std::array<double, 2 * lanes> sums{};
            const auto addTerm = [&](std::uint64_t on, double coefficient) HWY_ATTR {
#if HWY_HAVE_FLOAT64
                const Tag<double> doubles;
#pragma GCC unroll 8
                for (int lane = 0; lane < 2 * lanes; lane += lanesOf<double>)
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
            std::ranges::copy(sums, energies + word * 2 * lanes);
        }
    }

    std::array<Generators, words> m_generators{};
    alignas(64) std::array<std::uint16_t, vectors * lanes> m_heads{}; ///< Of this visit.
    const Narrowing& m_narrowing;
    double m_drift;
    Rows<std::int16_t, vectors * lanes> m_rows;
    std::vector<Site> m_sites;
    std::vector<NarrowLink> m_links;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
