// What the kernels share: rows of lanes, the random generators in vectors, and VectorBatch, which holds the states and
// judges by the exact rule whatever a kernel leaves in doubt.
//
// batch.cpp includes every -inl.h file once for each instruction set, so they have no include guards.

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

/// The mask as a word, with a bit for each lane.
template <class D>
HWY_INLINE std::uint64_t bitsOf(D tag, hn::Mask<D> mask)
{
#if HWY_TARGET == HWY_WASM // Highway 1.0.3 would spend two multiplications on this
    if constexpr (sizeof(hn::TFromD<D>) == 1)
        return wasm_i8x16_bitmask(mask.raw);
#endif
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

template <class D>
HWY_INLINE bool anyOf(D tag, hn::Mask<D> mask)
{
#if HWY_TARGET == HWY_WASM // Highway 1.0.3 would take the vector apart, half by half
    return wasm_i8x16_bitmask(hn::VecFromMask(tag, mask).raw) != 0;
#else
    return !hn::AllFalse(tag, mask);
#endif
}

/// The inverse of bitsOf(). Bits past the last lane are ignored.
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

    /// Trades with `other` the lanes whose bits are set in `words`. Each word stands for `lanesPerWord` lanes.
    void exchange(Rows& other, std::span<const std::uint64_t> words, int lanesPerWord)
    {
        assert(m_rows.size() == other.m_rows.size() && std::ssize(words) * lanesPerWord >= Width);
        using Bits = hwy::MakeUnsigned<Lane>;
        const Tag<Bits> tag;
        for (int lane = 0; lane < Width; lane += lanesOf<Bits>) {
            const std::uint64_t traded = words[lane / lanesPerWord] >> (lane % lanesPerWord) & lowBits(lanesOf<Bits>);
            const auto mask = maskOf(tag, traded);
            for (std::size_t row = 0; traded != 0 && row < m_rows.size(); ++row) {
                auto* const own = reinterpret_cast<Bits*>((*this)[row] + lane);
                auto* const theirs = reinterpret_cast<Bits*>(other[row] + lane);
                const auto first = hn::Load(tag, own);
                const auto second = hn::Load(tag, theirs);
                hn::Store(hn::IfThenElse(mask, second, first), tag, own);
                hn::Store(hn::IfThenElse(mask, first, second), tag, theirs);
            }
        }
    }

private:
    struct alignas(std::min<std::size_t>(64, Width * sizeof(Lane))) Row {
        std::array<Lane, Width> lanes{};
    };

    std::vector<Row> m_rows;
};

/// The two bytes of each lane's head, or of the threshold that it is compared with.
struct DrawHeads {
    Vector<std::int8_t> high;
    Vector<std::int8_t> low;
};

HWY_INLINE Vector<std::uint64_t> rotatedBy24(Vector<std::uint64_t> words)
{
#if HWY_TARGET <= HWY_AVX3 || HWY_TARGET == HWY_WASM // a browser would build the shuffle anew each time
    return hn::RotateRight<40>(words);
#else // these have no rotation, and one shuffle of bytes does the work of two shifts and an or
    alignas(16) static constexpr std::array<std::uint8_t, 16> from{5,  6,  7,  0, 1, 2,  3,  4,
                                                                   13, 14, 15, 8, 9, 10, 11, 12};
    const Tag<std::uint8_t> bytes;
    return hn::BitCast(Tag<std::uint64_t>(),
                       hn::TableLookupBytes(hn::BitCast(bytes, words), hn::LoadDup128(bytes, from.data())));
#endif
}

/// The Generators of one vector of byte lanes. Each 64-bit lane is one Generator, and serves eight reads.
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

    [[nodiscard]] HWY_INLINE DrawHeads peek(std::uint64_t visit) const
    {
        const auto high = hn::Add(hn::Add(a, b), hn::Set(Tag<std::uint64_t>(), visit));
        return {hn::BitCast(Tag<std::int8_t>(), high), hn::BitCast(Tag<std::int8_t>(), c)};
    }

    HWY_INLINE DrawHeads next(std::uint64_t visit)
    {
        const DrawHeads heads = peek(visit);
        a = hn::Xor(b, hn::ShiftRight<11>(b));
        b = hn::Add(c, hn::ShiftLeft<3>(c));
        c = hn::Add(rotatedBy24(c), hn::BitCast(Tag<std::uint64_t>(), heads.high));
        return heads;
    }
};

/// The part of a batch that does not depend on how fields are kept.
class VectorBatch : public KernelBatch {
public:
    [[nodiscard]] int width() const final { return m_states.words * m_states.readsPerWord; }
    [[nodiscard]] const BatchStates& current() const final { return m_states; }
    void setPull(const Pull<BatchStates>& pull) final
    {
        assert(!pull.before || (pull.after && m_role.force == LayerRole::Force::Neighbours));
        assert(!pull.tilts || m_role.force == LayerRole::Force::Tilts);
        m_pull = pull;
    }

    void exchange(KernelBatch& other, std::span<const std::uint64_t> lanes) final
    {
        auto& twin = static_cast<VectorBatch&>(other);
        assert(std::ssize(lanes) == m_states.words && twin.m_states.bits.size() == m_states.bits.size());
        for (std::size_t word = 0; word < lanes.size(); ++word) {
            for (std::size_t index = word; index < m_states.bits.size(); index += lanes.size()) {
                const std::uint64_t differing = (m_states.bits[index] ^ twin.m_states.bits[index]) & lanes[word];
                m_states.bits[index] ^= differing;
                twin.m_states.bits[index] ^= differing;
            }
        }
        exchangeFields(twin, lanes);
    }

    void start(int firstRead) final
    {
        assert(firstRead >= 0 && firstRead % width() == 0);
        m_firstRead = firstRead;
        m_states.reads = std::min(width(), m_plan.reads - firstRead);
        m_firstVisit = 0;
        m_flips = 0;
        std::uint64_t* bits = m_states.bits.data();
        for (int variable = 0; variable < model().size(); ++variable) {
            for (int read = firstRead; read < firstRead + width(); read += m_states.readsPerWord) {
                std::uint64_t start = m_plan.startOf(read) ? 0 : m_draws.startBits(read, variable);
                for (int lane = 0; lane < m_states.readsPerWord && m_plan.startOf(read + lane); ++lane)
                    start |= std::uint64_t{(*m_plan.startOf(read + lane))[variable]} << lane;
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
        assert(std::ssize(found) >= width());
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
    VectorBatch(std::shared_ptr<const LaneModel> model, const Plan& plan, LayerRole role, int words, int readsPerWord)
        : m_model(std::move(model)), m_plan(plan), m_role(role), m_draws(plan.seed, role.number),
          m_states{words, readsPerWord, 0, std::vector<std::uint64_t>(words * m_model->size())},
          m_order(m_model->size())
    {
        assert(readsPerWord <= 64 && readsPerOrder % (words * readsPerWord) == 0); // all lanes share one order
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    /// Sets the generators and fields up for the start states in bits().
    virtual void startLanes() = 0;
    /// Visits order() at beta(), and returns the flips in live lanes.
    virtual std::uint64_t sweepLanes() = 0;
    /// Adds each lane's energy, less the model's offset.
    virtual void addEnergies(double* energies) = 0;
    /// Trades the fields of these lanes with `twin`, which is of the same class.
    virtual void exchangeFields(VectorBatch& twin, std::span<const std::uint64_t> lanes) = 0;

    [[nodiscard]] const LaneModel& model() const { return *m_model; }
    [[nodiscard]] Acceptance acceptance() const { return m_plan.acceptance; }
    [[nodiscard]] double beta() const { return m_beta; }
    [[nodiscard]] const Pull<BatchStates>& pull() const { return m_pull; }
    [[nodiscard]] double greatestPull() const { return m_pull.strength * mostPulls(); }
    [[nodiscard]] int mostPulls() const { return m_pull.tilts ? 128 : 1; }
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

    /// Judges a flip as ScalarChain does, by the whole draw, for a lane whose head is too near the threshold to decide.
    /// `level` is exact, or for PairsReal the running sum. Without it, the level is summed afresh, and `drift` says how
    /// far ScalarChain's running sum may then be from it.
    [[nodiscard]] bool flipsExactly(int lane, std::uint64_t visit, int head, int variable, std::optional<double> level,
                                    double drift = 0) const
    {
        const std::size_t word = lane / m_states.readsPerWord;
        const auto bitOf = [&, shift = lane % m_states.readsPerWord](const BatchStates& states, std::size_t other) {
            return static_cast<int>(states.bits[other * m_states.words + word] >> shift & 1U);
        };
        if (!level || (m_role.number > 0 && model().kernel() == Kernel::PairsReal))
            level = model().levelAmong(variable, [&](int other) { return bitOf(m_states, other); });
        double field = model().field(variable, *level);
        if (m_pull.before)
            field += m_pull.strength * (1 - bitOf(*m_pull.before, variable) - bitOf(*m_pull.after, variable));
        else if (m_pull.tilts)
            field += m_pull.strength * m_pull.tilts[variable * width() + lane];
        const double number = m_draws.number(m_firstRead + lane, visit, head);
        const double chance = acceptanceProbability(acceptance(), m_beta, bitOf(m_states, variable) ? -field : field);
        if (m_role.number == 0 && std::abs(number - chance) < 2 * chance * m_beta * drift
            && (chance < 1 || std::abs(field) <= drift)) [[unlikely]]
            return flipsInReplay(lane, visit);
        return number < chance;
    }

private:
    /// Replays the read up to this visit, and returns its verdict. This is the last resort, for a draw so near its
    /// chance that the rounding of ScalarChain's running sum decides it: only the read's history gives that sum.
    [[nodiscard]] bool flipsInReplay(int lane, std::uint64_t visit) const
    {
        ScalarChain chain(m_model, m_plan, m_firstRead + lane);
        for (std::size_t sweep = 0; sweep < m_firstVisit / m_order.size(); ++sweep)
            chain.sweep(m_plan.betas.at(sweep), nullptr);
        std::vector<Proposal> log;
        chain.sweep(m_beta, &log);
        return log[visit - m_firstVisit].accepted;
    }

    std::shared_ptr<const LaneModel> m_model;
    const Plan& m_plan;
    LayerRole m_role;
    Pull<BatchStates> m_pull;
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
