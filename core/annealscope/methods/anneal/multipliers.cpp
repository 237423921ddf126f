#include "annealscope/methods/anneal/multipliers.h"

#include "annealscope/sampling/fast/batch.h"
#include "annealscope/sampling/fast/scalar_chain.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstring>

// Annealing with multipliers, on the fast engine's kernels.
//
// The penalty of an exactly-one rule gets a linear term beside its square: the rule's multiplier times (members on -
// 1). Every few sweeps the multiplier rises if several members are on, and falls if none is. A rule that stays broken
// therefore pulls ever harder, until the read leaves the state in which it was stuck.
//
// A field needs only the sum of its variable's multipliers, so the multipliers themselves are not stored. That sum is
// the variable's tilt. Tilts lie by variable and then by lane, in 16 bits, with a copy limited to a byte that the
// kernel reads as its Pull. A replay uses the same class with one lane.
//
// The idea is that of the method of multipliers of Hestenes and of Powell (both 1969). Here a multiplier moves by the
// sign of the violation, not by its size.

namespace annealscope {

namespace {

/// For each variable and lane, the sum of its rules' multipliers, counted in multiplier steps.
class Tilts {
public:
    Tilts(const Qubo& model, int width) : m_width(width), m_sums(model.size() * m_width), m_tilts(m_sums.size())
    {
        auto rulesOf = std::make_shared<std::vector<std::vector<int>>>(model.size());
        for (int index = 0; const ExactlyOne& rule : model.rules()) {
            for (const int member : rule.members) {
                if (std::ssize((*rulesOf)[member]) < steepest) // so that the sum of their changes fits in a byte
                    (*rulesOf)[member].push_back(index);
            }
            ++index;
        }
        m_rulesOf = std::move(rulesOf);
    }

    [[nodiscard]] const std::int8_t* data() const { return m_tilts.data(); }
    void clear()
    {
        std::ranges::fill(m_sums, 0);
        std::ranges::fill(m_tilts, 0);
    }

    /// Moves the multipliers by the rules that these states break. `sweeps` is the number of sweeps made so far.
    void step(const Qubo& model, const fast::BatchStates& states, int sweeps)
    {
        assert(sweeps > 0 && static_cast<std::size_t>(states.words) * states.readsPerWord == m_width);
        assert(states.bits.size() == m_rulesOf->size() * states.words);
        findExcesses(model, states);
        const auto gain = static_cast<std::int16_t>(multiplierGain(sweeps));
        std::vector<std::int8_t> changes(m_width);
        for (std::size_t first = 0; const std::vector<int>& rules : *m_rulesOf) {
            std::ranges::fill(changes, 0);
            for (const int rule : rules)
                addBytes(changes.data(), &m_excesses[rule * m_width], m_width);
            move(&m_sums[first], &m_tilts[first], changes.data(), gain, m_width);
            first += m_width;
        }
    }

private:
    /// The limit on a tilt that the kernel sees.
    static constexpr std::int16_t steepest = 127;
    /// The limit on a sum, which leaves room for one more move in 16 bits.
    static constexpr std::int16_t farthest = 24'000;
    static_assert(farthest + steepest * multiplierGain(0) <= INT16_MAX);

    static std::int16_t cutTo(std::int16_t bound, std::int16_t number)
    {
        const auto least = static_cast<std::int16_t>(-bound);
        number = number < least ? least : number;
        return number > bound ? bound : number;
    }

    /// Sets m_excesses, for each rule and lane, to 1 if several members are on, -1 if none is, and 0 if one is.
    void findExcesses(const Qubo& model, const fast::BatchStates& states)
    {
        static constexpr auto bytesOfBits = [] {
            std::array<std::uint64_t, 256> table{};
            for (unsigned bits = 1; bits < table.size(); ++bits)
                table[bits] = table[bits / 2] << 8U | bits % 2;
            return table;
        }();
        // Lanes are written eight at a time, so a narrower batch needs spare bytes at the end.
        m_excesses.resize(model.rules().size() * m_width + sizeof(std::uint64_t));
        for (std::int8_t* excess = m_excesses.data(); const ExactlyOne& rule : model.rules()) {
            for (std::size_t word = 0; word < static_cast<std::size_t>(states.words);
                 ++word, excess += states.readsPerWord) {
                std::uint64_t any = rule.fixedOn > 0 ? ~std::uint64_t{0} : 0;
                std::uint64_t several = rule.fixedOn > 1 ? ~std::uint64_t{0} : 0;
                for (const int member : rule.members) {
                    several |= any & states.bits[member * states.words + word];
                    any |= states.bits[member * states.words + word];
                }
                for (int lane = 0; lane < states.readsPerWord; lane += 8) {
                    const std::uint64_t eight =
                        bytesOfBits[several >> lane & 255U] | bytesOfBits[~any >> lane & 255U] * 255;
                    std::memcpy(excess + lane, &eight, sizeof(eight));
                }
            }
        }
    }

    // These two are functions of their own, with __restrict pointers, so that the compiler vectorises them.
    static void addBytes(std::int8_t* __restrict to, const std::int8_t* __restrict from, std::size_t count)
    {
        for (std::size_t lane = 0; lane < count; ++lane)
            to[lane] = static_cast<std::int8_t>(to[lane] + from[lane]);
    }

    static void move(std::int16_t* __restrict sums, std::int8_t* __restrict tilts,
                     const std::int8_t* __restrict changes, std::int16_t gain, std::size_t count)
    {
        for (std::size_t lane = 0; lane < count; ++lane) {
            const std::int16_t sum = cutTo(farthest, static_cast<std::int16_t>(sums[lane] + gain * changes[lane]));
            sums[lane] = sum;
            tilts[lane] = static_cast<std::int8_t>(cutTo(steepest, sum));
        }
    }

    std::size_t m_width;
    std::shared_ptr<const std::vector<std::vector<int>>> m_rulesOf;
    std::vector<std::int16_t> m_sums;
    std::vector<std::int8_t> m_tilts;
    std::vector<std::int8_t> m_excesses;
};

class MultiplierBatch final : public fast::PlainBatch {
public:
    MultiplierBatch(const std::shared_ptr<const fast::LaneModel>& model, const Plan& plan, double step)
        : m_model(model->qubo()),
          m_kernel(fast::makeKernelBatch(model, plan, {1, fast::LayerRole::Force::Tilts, step})),
          m_tilts(m_model, m_kernel->width())
    {
        m_kernel->setPull({.strength = step, .tilts = m_tilts.data()});
    }

    void start(int firstRead) override
    {
        m_kernel->start(firstRead);
        m_tilts.clear();
        m_sweeps = 0;
    }

    void sweep(double beta) override
    {
        m_kernel->sweep(beta);
        if (++m_sweeps % sweepsPerMultiplierStep == 0)
            m_tilts.step(m_model, current(), m_sweeps);
    }

    [[nodiscard]] int width() const override { return m_kernel->width(); }
    void gather(SweepStatistics& statistics, int row) override { m_kernel->gather(statistics, row); }
    void energies(std::span<double> found) override { m_kernel->energies(found); }
    [[nodiscard]] const fast::BatchStates& current() const override { return m_kernel->current(); }

private:
    const Qubo& m_model;
    std::unique_ptr<fast::KernelBatch> m_kernel;
    Tilts m_tilts;
    int m_sweeps = 0;
};

class MultiplierChain final : public Chain {
public:
    MultiplierChain(const Plan& plan, int read, double step)
        : m_model(plan.model), m_chain(std::make_shared<const fast::LaneModel>(plan.model), plan, read, 1),
          m_tilts(*m_model, 1), m_step(step)
    {
    }

    int sweep(double beta, std::vector<Proposal>* log) override
    {
        const int flips = m_chain.sweep(beta, log, {.strength = m_step, .tilts = m_tilts.data()});
        if (++m_sweeps % sweepsPerMultiplierStep == 0)
            m_tilts.step(*m_model, {.reads = 1, .bits = {state().begin(), state().end()}}, m_sweeps);
        return flips;
    }

    [[nodiscard]] const State& state() const override { return m_chain.state(); }
    [[nodiscard]] std::unique_ptr<Chain> clone() const override { return std::make_unique<MultiplierChain>(*this); }

private:
    std::shared_ptr<const Qubo> m_model;
    fast::ScalarChain m_chain;
    Tilts m_tilts;
    double m_step;
    int m_sweeps = 0;
};

} // namespace

std::unique_ptr<fast::PlainBatch> makeBatchWithMultipliers(const std::shared_ptr<const fast::LaneModel>& model,
                                                           const Plan& plan, double step)
{
    return std::make_unique<MultiplierBatch>(model, plan, step);
}

std::unique_ptr<Chain> replayWithMultipliers(const Plan& plan, int read, double step)
{
    return std::make_unique<MultiplierChain>(plan, read, step);
}

} // namespace annealscope
