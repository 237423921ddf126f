// The estimating kernel, which takes any model under either rule of acceptance.
//
// It keeps the levels of 64 reads exactly. At a visit it computes each lane's chance of a flip in single precision,
// with a polynomial in place of exp(), and compares that with the head of the lane's draw. A head that lies within the
// estimate's error is left to VectorBatch::flipsExactly(), so rounding never decides a verdict.
//
// A variable's bits are one 64-bit word, with a bit for each read. Its levels, or its rules' counts, are rows of 64
// lanes, whose type depends on the model: see fields-inl.h.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

inline constexpr int wordReads = 64;

/// `Fields` keeps the fields of 64 reads: see fields-inl.h.
template <class Fields>
class EstimatingBatch final : public VectorBatch {
public:
    EstimatingBatch(const std::shared_ptr<const LaneModel>& source, const Plan& plan, LayerRole role)
        : VectorBatch(source, plan, role, 1, wordReads), m_fields(model())
    {
    }

private:
    static constexpr Tag<std::int8_t> bytes{};
    static constexpr Tag<float> floats{};
    static constexpr Tag<std::int32_t> integers{};

    /// 2^-x, to 4 parts in a million, for x in [-100, 100].
    static HWY_INLINE Vector<float> halvings(Vector<float> x)
    {
        // Adding 1.5 * 2^23 rounds to a whole number, and leaves that in the lowest bits.
        const auto magic = hn::Set(floats, 0x1.8p23F);
        const auto whole = hn::Sub(magic, x);
        const auto rest = hn::Sub(hn::Sub(magic, whole), x);
        auto power = hn::Set(floats, 0.009570102F);
        for (const float coefficient : {0.05591786F, 0.24024744F, 0.6931218F, 0.9999993F})
            power = hn::MulAdd(power, rest, hn::Set(floats, coefficient));
        return hn::BitCast(floats,
                           hn::Add(hn::BitCast(integers, power), hn::ShiftLeft<23>(hn::BitCast(integers, whole))));
    }

    /// The chance of a flip, from beta * dE / ln 2. Downhill it may pass 1, and is then never in doubt.
    template <Acceptance Rule>
    static HWY_INLINE Vector<float> chance(Vector<float> cost)
    {
        const auto odds = halvings(hn::Clamp(cost, hn::Set(floats, -40), hn::Set(floats, 40)));
        return Rule == Acceptance::Gibbs ? hn::Div(odds, hn::Add(odds, hn::Set(floats, 1))) : odds;
    }

    /// Returns `flipped`, with the doubtful lanes judged again by the exact rule.
    HWY_NOINLINE std::uint64_t settle(std::uint64_t flipped, std::uint64_t doubtful, int variable, std::uint64_t visit)
    {
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            const int lane = std::countr_zero(doubtful);
            const std::uint64_t bit = std::uint64_t{1} << lane;
            const bool on = (bits()[variable] & bit) != 0;
            const bool verdict = flipsExactly(lane, visit, Generator::headOf(m_highs[lane], m_lows[lane]), variable,
                                              m_fields.level(variable, lane, on));
            flipped = verdict ? flipped | bit : flipped & ~bit;
        }
        return flipped;
    }

    /// Stores the visit's heads, and returns true if one of them is zero.
    HWY_INLINE bool drawHeads(std::uint64_t visit, std::uint64_t on)
    {
        const auto zeroByte = hn::Set(bytes, -128);
        bool anyZero = false;
        for (int lane = 0; lane < wordReads; lane += lanesOf<std::int8_t>) {
            const DrawHeads heads = m_generators[lane / lanesOf<std::int8_t>].next(visit);
            const auto reversed = hn::VecFromMask(bytes, maskOf(bytes, on >> lane)); // see headFor()
            const auto high = hn::Xor(heads.high, reversed);
            const auto low = hn::Xor(heads.low, reversed);
            hn::Store(high, bytes, &m_highs[lane]);
            hn::Store(low, bytes, &m_lows[lane]);
            anyZero |= anyOf(bytes, hn::Eq(hn::Max(high, low), zeroByte));
        }
        return anyZero;
    }

    /// Returns the lanes that flip, a bit each. `scale` is beta / ln 2.
    template <Acceptance Rule>
    HWY_INLINE std::uint64_t decide(int variable, std::uint64_t visit, std::uint64_t on, double scale)
    {
        std::array<Vector<float>, wordReads / lanesOf<float>> costs;
        auto cheapest = hn::Set(floats, 40);
#pragma GCC unroll 8
        for (int lane = 0; lane < wordReads; lane += lanesOf<float>) {
            auto field = m_fields.scaled(variable, lane, on >> lane, scale);
            if (pull().before) {
                const auto strength = hn::Set(floats, static_cast<float>(pull().strength * scale));
                const std::uint64_t before = pull().before->bits[variable] >> lane;
                const std::uint64_t after = pull().after->bits[variable] >> lane;
                field = hn::Add(field, hn::Sub(hn::IfThenElseZero(maskOf(floats, ~before), strength),
                                               hn::IfThenElseZero(maskOf(floats, after), strength)));
            } else if (pull().tilts) {
                const auto tilts =
                    hn::LoadU(hn::Rebind<std::int8_t, Tag<float>>(), pull().tilts + variable * wordReads + lane);
                field = hn::MulAdd(hn::ConvertTo(floats, hn::PromoteTo(integers, tilts)),
                                   hn::Set(floats, static_cast<float>(pull().strength * scale)), field);
            }
            costs[lane / lanesOf<float>] = hn::IfThenElse(maskOf(floats, on >> lane), hn::Neg(field), field);
            cheapest = hn::Min(cheapest, costs[lane / lanesOf<float>]);
        }
        // Most visits of a cold sweep end here: every chance is below 2^-16, and no draw is, since no head is zero.
        if (!drawHeads(visit, on) && greatestPull() * scale < 1e4
            && hn::AllTrue(floats, hn::Gt(cheapest, hn::Set(floats, 16.1F))))
            return 0;

        // A lane is in doubt if its chance is within this many heads of the middle of its head. Half a head is for the
        // unknown tail, and the rest for the estimate's error. That error grows under a pull, which may cancel most of
        // a field.
        const float margin = pull() ? 4 + static_cast<float>(std::min(greatestPull() * scale / 50, 1e6)) : 1.25F;
        constexpr float middleOfZero = Generator::headOf(0, 0) + 0.5F;
        const hn::Rebind<std::int8_t, Tag<float>> someBytes;
        std::uint64_t surely = 0;
        auto nearest = hn::Set(floats, headCount);
#pragma GCC unroll 8
        for (int lane = 0; lane < wordReads; lane += lanesOf<float>) {
            const auto head = hn::Add(hn::ShiftLeft<8>(hn::PromoteTo(integers, hn::Load(someBytes, &m_highs[lane]))),
                                      hn::PromoteTo(integers, hn::Load(someBytes, &m_lows[lane])));
            const auto middle = hn::Add(hn::ConvertTo(floats, head), hn::Set(floats, middleOfZero));
            auto& room = costs[lane / lanesOf<float>];
            room = hn::MulSub(chance<Rule>(room), hn::Set(floats, headCount), middle);
            surely |= bitsOf(floats, hn::Gt(room, hn::Zero(floats))) << lane;
            nearest = hn::Min(nearest, hn::Abs(room));
        }
        if (HWY_LIKELY(hn::AllTrue(floats, hn::Gt(nearest, hn::Set(floats, margin)))))
            return surely;

        std::uint64_t doubtful = 0;
#pragma GCC unroll 8
        for (int lane = 0; lane < wordReads; lane += lanesOf<float>)
            doubtful |= bitsOf(floats, hn::Le(hn::Abs(costs[lane / lanesOf<float>]), hn::Set(floats, margin))) << lane;
        return settle(surely, doubtful, variable, visit);
    }

    template <Acceptance Rule>
    std::uint64_t sweepBy()
    {
        const double scale = beta() * std::numbers::log2e;
        const std::uint64_t live = liveLanes(0);
        std::uint64_t* const states = bits();
        std::uint64_t visit = firstVisit();
        std::uint64_t flipCount = 0;
        for (const int variable : order()) {
            const std::uint64_t on = states[variable];
            if (const std::uint64_t flipped = live & decide<Rule>(variable, visit++, on, scale); flipped != 0) {
                m_fields.flip(variable, flipped & ~on, flipped & on);
                states[variable] = on ^ flipped;
                flipCount += hwy::PopCount(flipped);
            }
        }
        return flipCount;
    }

    void exchangeFields(VectorBatch& twin, std::span<const std::uint64_t> lanes) override
    {
        m_fields.rows().exchange(static_cast<EstimatingBatch&>(twin).m_fields.rows(), lanes, wordReads);
    }

    void startLanes() override
    {
        seed(m_generators);
        m_fields.clear();
        for (int variable = 0; variable < model().size(); ++variable)
            m_fields.flip(variable, bits()[variable], 0);
    }

    std::uint64_t sweepLanes() override
    {
        return acceptance() == Acceptance::Gibbs ? sweepBy<Acceptance::Gibbs>() : sweepBy<Acceptance::Metropolis>();
    }

    /// A variable that is on adds its linear term and half of the rest of its field.
    void addEnergies(double* energies) override
    {
#if HWY_HAVE_FLOAT64
        const Tag<double> doubles;
        const auto halfUnit = hn::Set(doubles, model().unit() / 2);
        for (int variable = 0; variable < model().size(); ++variable) {
            const std::uint64_t on = bits()[variable];
            const auto linear = hn::Set(doubles, model().qubo().linear(variable));
            for (int lane = 0; lane < wordReads; lane += lanesOf<double>) {
                const auto share = hn::Add(linear, hn::Mul(halfUnit, m_fields.levels(variable, lane, on >> lane)));
                const auto sum = hn::Add(hn::LoadU(doubles, energies + lane),
                                         hn::IfThenElseZero(maskOf(doubles, on >> lane), share));
                hn::StoreU(sum, doubles, energies + lane);
            }
        }
#else
        for (int variable = 0; variable < model().size(); ++variable) {
            for (std::uint64_t on = bits()[variable]; on != 0; on &= on - 1) {
                const int lane = std::countr_zero(on);
                energies[lane] +=
                    model().qubo().linear(variable) + model().unit() / 2 * m_fields.level(variable, lane, true);
            }
        }
#endif
    }

    std::array<Generators, wordReads / lanesOf<std::int8_t>> m_generators{};
    alignas(wordReads) std::array<std::int8_t, wordReads> m_highs{}; ///< Of this visit's heads.
    alignas(wordReads) std::array<std::int8_t, wordReads> m_lows{};
    Fields m_fields;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
