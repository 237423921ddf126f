// The kernels without tables. They estimate each threshold in single precision, and leave a draw
// that falls within the estimate's error to the exact rule, so rounding never decides a verdict.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

inline constexpr int wordReads = 64;

/// `Fields` keeps the fields of 64 reads: see fields-inl.h.
template <class Fields>
class EstimatingBatch final : public VectorBatch {
public:
    EstimatingBatch(const std::shared_ptr<const LaneModel>& source, const Plan& plan)
        : VectorBatch(source, plan, 1, wordReads), m_fields(model())
    {
    }

private:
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

    /// The chance that flips() compares the draw with, from beta * field / ln 2.
    template <Acceptance Rule>
    static HWY_INLINE Vector<float> chance(Vector<float> exponent, std::uint64_t on)
    {
        const auto far = hn::Set(floats, 40);
        if constexpr (Rule == Acceptance::Gibbs) {
            const auto odds = halvings(hn::Clamp(exponent, hn::Neg(far), far));
            return hn::Div(odds, hn::Add(odds, hn::Set(floats, 1)));
        } else {
            // Downhill the estimate may pass 1: such a flip is then never in doubt.
            const auto cost = hn::IfThenElse(maskOf(floats, on), hn::Neg(exponent), exponent);
            return halvings(hn::Clamp(cost, hn::Neg(far), far));
        }
    }

    HWY_NOINLINE std::uint64_t settle(std::uint64_t flipped, std::uint64_t doubtful, int variable, std::uint64_t visit)
    {
        for (; doubtful != 0; doubtful &= doubtful - 1) {
            const int lane = std::countr_zero(doubtful);
            const std::uint64_t bit = std::uint64_t{1} << lane;
            const bool on = (bits()[variable] & bit) != 0;
            const bool verdict = flipsExactly(lane, visit, Generator::headOf(m_heads[0][lane], m_heads[1][lane]),
                                              model().field(variable, m_fields.level(variable, lane, on)), on);
            flipped = verdict ? flipped | bit : flipped & ~bit;
        }
        return flipped;
    }

    template <Acceptance Rule>
    std::uint64_t sweepBy()
    {
        // A head stands for the numbers within half a step of its middle; the rest covers the estimate's error.
        const auto margin = hn::Set(floats, 1.25F);
        const hn::Rebind<std::int8_t, Tag<float>> someBytes;
        const double scale = beta() * std::numbers::log2e;
        const std::uint64_t live = liveLanes(0);
        std::uint64_t* const states = bits();
        std::int8_t* const highs = m_heads[0];
        std::int8_t* const lows = m_heads[1];
        std::uint64_t visit = firstVisit();
        std::uint64_t flipCount = 0;

        for (const int variable : order()) {
            for (int lane = 0; Generators & generators : m_generators) {
                const Heads heads = generators.next(visit);
                hn::Store(heads.high, Tag<std::int8_t>(), highs + lane);
                hn::Store(heads.low, Tag<std::int8_t>(), lows + lane);
                lane += lanesOf<std::int8_t>;
            }

            const std::uint64_t on = states[variable];
            std::uint64_t surely = 0;
            std::uint64_t possibly = 0;
#pragma GCC unroll 8
            for (int lane = 0; lane < wordReads; lane += lanesOf<float>) {
                const auto head = hn::Add(hn::ShiftLeft<8>(hn::PromoteTo(integers, hn::Load(someBytes, highs + lane))),
                                          hn::PromoteTo(integers, hn::Load(someBytes, lows + lane)));
                const auto middle =
                    hn::Add(hn::ConvertTo(floats, head), hn::Set(floats, Generator::headOf(0, 0) + 0.5F));
                const auto threshold = chance<Rule>(m_fields.scaled(variable, lane, on >> lane, scale), on >> lane);
                const auto room = hn::MulSub(threshold, hn::Set(floats, headCount), middle);
                surely |= bitsOf(floats, hn::Gt(room, margin)) << lane;
                possibly |= bitsOf(floats, hn::Gt(room, hn::Neg(margin))) << lane;
            }

            std::uint64_t flipped = Rule == Acceptance::Gibbs ? surely ^ on : surely;
            if (HWY_UNLIKELY(surely != possibly))
                flipped = settle(flipped, surely ^ possibly, variable, visit);
            flipped &= live;
            if (flipped != 0) {
                m_fields.flip(variable, flipped & ~on, flipped & on);
                states[variable] = on ^ flipped;
                flipCount += hwy::PopCount(flipped);
            }
            ++visit;
        }
        return flipCount;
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
    }

    std::array<Generators, wordReads / lanesOf<std::int8_t>> m_generators{};
    Rows<std::int8_t, wordReads> m_heads{2}; ///< The high and the low bytes of this visit's.
    Fields m_fields;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
