// What the kernels share. Like every -inl.h file here, batch.cpp includes it once for each
// instruction set, so it has no include guard.

HWY_BEFORE_NAMESPACE();
namespace annealscope::fast::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

static_assert(std::endian::native == std::endian::little, "a word's bytes and a mask's bits are taken in lane order");

template <class Lane>
using Tag = hn::ScalableTag<Lane>;
template <class Lane>
using Vector = hn::Vec<Tag<Lane>>;
template <class Lane>
inline constexpr int lanesOf = static_cast<int>(hn::MaxLanes(Tag<Lane>()));

constexpr std::uint64_t lowBits(int count)
{
    return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

template <class D>
HWY_INLINE std::uint64_t bitsOf(D tag, hn::Mask<D> mask)
{
#if HWY_TARGET == HWY_WASM // where Highway 1.0.3 takes two multiplications for it
    if constexpr (sizeof(hn::TFromD<D>) == 1)
        return wasm_i8x16_bitmask(mask.raw);
#endif
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

/// Bits past the last lane are ignored.
template <class D>
HWY_INLINE hn::Mask<D> maskOf(D tag, std::uint64_t bits)
{
#if HWY_TARGET == HWY_WASM // two loads, where a browser would build two constant vectors each time
    if constexpr (sizeof(hn::TFromD<D>) == 1) {
        static constexpr auto lanesOfByte = [] {
            std::array<std::uint64_t, 256> table{};
            for (unsigned entry = 1; entry < table.size(); ++entry)
                table[entry] = table[entry / 2] << 8U | (entry % 2 * 255);
            return table;
        }();
        return {wasm_v128_load64_lane(&lanesOfByte[bits >> 8U & 255U], wasm_v128_load64_zero(&lanesOfByte[bits & 255U]),
                                      1)};
    }
#endif
    return hn::LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
}

/// 1 in the lanes that turn on and -1 in those that turn off.
///
/// Byte lanes are changed in pairs, since x86 cannot multiply bytes. That is exact: a borrow between
/// the two cancels whenever both results fit in a byte.
template <class Lane>
HWY_INLINE auto changeOf(std::uint64_t turnOn, std::uint64_t turnOff)
{
    const Tag<Lane> tag;
    const Tag<std::conditional_t<sizeof(Lane) == 1, std::uint16_t, Lane>> wide;
    const auto one = hn::Set(tag, 1);
    return hn::Sub(hn::BitCast(wide, hn::IfThenElseZero(maskOf(tag, turnOn), one)),
                   hn::BitCast(wide, hn::IfThenElseZero(maskOf(tag, turnOff), one)));
}

/// Aligned rows of lanes, a row for each variable or rule.
template <class Lane, int Width>
class Rows {
public:
    explicit Rows(std::size_t count) : m_rows(count) {}

    [[nodiscard]] Lane* operator[](std::size_t row) { return m_rows[row].lanes.data(); }
    [[nodiscard]] const Lane* operator[](std::size_t row) const { return m_rows[row].lanes.data(); }
    void clear() { std::ranges::fill(m_rows, Row{}); }

private:
    struct alignas(std::min<std::size_t>(64, Width * sizeof(Lane))) Row {
        std::array<Lane, Width> lanes{};
    };

    std::vector<Row> m_rows;
};

struct Heads {
    Vector<std::int8_t> high;
    Vector<std::int8_t> low;
};

HWY_INLINE Vector<std::uint64_t> rotatedBy24(Vector<std::uint64_t> words)
{
#if HWY_TARGET <= HWY_AVX3 || HWY_TARGET == HWY_WASM // a browser would build the shuffle anew each time
    return hn::RotateRight<40>(words);
#else // there is no such instruction, and a shuffle of bytes is one step where shifts are three
    alignas(16) static constexpr std::array<std::uint8_t, 16> from{5,  6,  7,  0, 1, 2,  3,  4,
                                                                   13, 14, 15, 8, 9, 10, 11, 12};
    const Tag<std::uint8_t> bytes;
    return hn::BitCast(Tag<std::uint64_t>(),
                       hn::TableLookupBytes(hn::BitCast(bytes, words), hn::LoadDup128(bytes, from.data())));
#endif
}

/// The Generators of one vector of byte lanes.
struct Generators {
    Vector<std::uint64_t> a;
    Vector<std::uint64_t> b;
    Vector<std::uint64_t> c;

    void seed(const Draws& draws, int firstRead)
    {
        const Tag<std::uint64_t> tag;
        std::array<std::array<std::uint64_t, lanesOf<std::uint64_t>>, 3> words{};
        for (int lane = 0; lane < lanesOf<std::uint64_t>; ++lane) {
            const Generator generator = draws.generator(firstRead + lane * readsPerGenerator);
            words[0][lane] = generator.a;
            words[1][lane] = generator.b;
            words[2][lane] = generator.c;
        }
        a = hn::LoadU(tag, words[0].data());
        b = hn::LoadU(tag, words[1].data());
        c = hn::LoadU(tag, words[2].data());
    }

    [[nodiscard]] HWY_INLINE Heads peek(std::uint64_t visit) const
    {
        const auto high = hn::Add(hn::Add(a, b), hn::Set(Tag<std::uint64_t>(), visit));
        return {hn::BitCast(Tag<std::int8_t>(), high), hn::BitCast(Tag<std::int8_t>(), c)};
    }

    HWY_INLINE Heads next(std::uint64_t visit)
    {
        const Heads heads = peek(visit);
        a = hn::Xor(b, hn::ShiftRight<11>(b));
        b = hn::Add(c, hn::ShiftLeft<3>(c));
        c = hn::Add(rotatedBy24(c), hn::BitCast(Tag<std::uint64_t>(), heads.high));
        return heads;
    }
};

/// The part of a batch that does not depend on how fields are kept.
class VectorBatch : public Batch {
public:
    [[nodiscard]] int width() const final { return m_states.words * m_states.readsPerWord; }
    [[nodiscard]] BatchStates states() const final { return m_states; }

    void start(int firstRead) final
    {
        m_firstRead = firstRead;
        m_states.reads = std::min(width(), m_plan.reads - firstRead);
        m_firstVisit = 0;
        m_flips = 0;
        std::uint64_t* bits = m_states.bits.data();
        for (int variable = 0; variable < model().size(); ++variable) {
            for (int read = firstRead; read < firstRead + width(); read += m_states.readsPerWord) {
                const std::uint64_t start =
                    m_plan.start ? std::uint64_t{0} - (*m_plan.start)[variable] : m_draws.startBits(read, variable);
                *bits++ = start & lowBits(m_states.readsPerWord);
            }
        }
        startLanes();
    }

    void sweep(double beta) final
    {
        if (m_plan.order == Order::Random) {
            for (int place = 0; place < model().size(); ++place)
                m_order[place] = m_draws.variable(m_firstRead, m_firstVisit + place, model().size());
        }
        m_beta = beta;
        m_flips = sweepLanes();
        m_firstVisit += m_order.size();
    }

    void energies(std::span<double> found) final
    {
        // The constant comes last, so that a large one rounds the sum only once.
        std::ranges::fill(found, 0);
        addEnergies(found.data());
        for (double& energy : found)
            energy += model().qubo().offset();
    }

    void gather(SweepStatistics& statistics, int row) final
    {
        std::array<double, readsPerOrder> found;
        energies(found);
        statistics.addEnergies(row, std::span(found).first(m_states.reads));
        statistics.sums(row).flips += static_cast<double>(m_flips);

        const std::size_t words = m_states.words;
        for (int word = 0; word < m_states.words; ++word) {
            const std::uint64_t live = liveLanes(word);
            for (std::size_t index = word; std::uint32_t& count : statistics.onCounts(row)) {
                count += hwy::PopCount(m_states.bits[index] & live);
                index += words;
            }
        }
    }

protected:
    VectorBatch(std::shared_ptr<const LaneModel> model, const Plan& plan, int words, int readsPerWord)
        : m_model(std::move(model)), m_plan(plan), m_draws(plan.seed),
          m_states{words, readsPerWord, 0, std::vector<std::uint64_t>(words * m_model->size())},
          m_order(m_model->size())
    {
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    /// Sets the generators and fields up for the start states in bits().
    virtual void startLanes() = 0;
    /// Visits order() at beta(), and returns the flips in live lanes.
    virtual std::uint64_t sweepLanes() = 0;
    /// Adds each lane's energy, less the model's offset.
    virtual void addEnergies(double* energies) = 0;

    [[nodiscard]] const LaneModel& model() const { return *m_model; }
    [[nodiscard]] Acceptance acceptance() const { return m_plan.acceptance; }
    [[nodiscard]] double beta() const { return m_beta; }
    [[nodiscard]] std::span<const int> order() const { return m_order; }
    [[nodiscard]] std::uint64_t firstVisit() const { return m_firstVisit; }
    [[nodiscard]] std::uint64_t* bits() { return m_states.bits.data(); }

    /// The lanes of the word that hold reads of the plan.
    [[nodiscard]] std::uint64_t liveLanes(int word) const
    {
        return lowBits(std::max(0, m_states.reads - word * m_states.readsPerWord));
    }

    void seed(std::span<Generators> generators) const
    {
        for (int index = 0; index < std::ssize(generators); ++index)
            generators[index].seed(m_draws, m_firstRead + index * lanesOf<std::int8_t>);
    }

    /// The verdict by the whole draw, for a lane whose head is too near the threshold to decide.
    [[nodiscard]] bool flipsExactly(int lane, std::uint64_t visit, int head, double field, bool on) const
    {
        return m_draws.number(m_firstRead + lane, visit, head)
               < acceptanceProbability(acceptance(), m_beta, on ? -field : field);
    }

private:
    std::shared_ptr<const LaneModel> m_model;
    const Plan& m_plan;
    Draws m_draws;
    BatchStates m_states;
    std::vector<int> m_order;
    int m_firstRead = 0;
    double m_beta = 0;
    std::uint64_t m_firstVisit = 0;
    std::uint64_t m_flips = 0;
};

} // namespace annealscope::fast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
