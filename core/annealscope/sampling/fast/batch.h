#pragma once

#include "annealscope/sampling/fast/lane_model.h"
#include "annealscope/sampling/plan.h"
#include "annealscope/sampling/sweep_statistics.h"

namespace annealscope::fast {

/// The states of consecutive reads: for each variable a few words, with a bit a read.
struct BatchStates {
    int words = 1;
    int readsPerWord = 1;
    int reads = 0; ///< The lanes past these run too, and are ignored.
    std::vector<std::uint64_t> bits{};

    void unpack(int lane, State& state) const
    {
        const std::uint64_t* word = bits.data() + lane / readsPerWord;
        const int shift = lane % readsPerWord;
        const std::size_t stride = words;
        for (std::size_t variable = 0; std::uint8_t& bit : state)
            bit = (word[stride * variable++] >> shift) & 1U;
    }
};

/// A pull towards the same variable in two other states. It adds strength * (1 - those that are on) to a field.
template <class Neighbour>
struct Pull {
    const Neighbour* before = nullptr;
    const Neighbour* after = nullptr;
    double strength = 0;
    /// Or else it adds strength times these, by variable and then by lane. None is -128.
    const std::int8_t* tilts = nullptr;

    explicit operator bool() const { return before || tilts; }
};

/// Consecutive reads that are annealed in step, one to a vector lane.
class Batch {
public:
    virtual ~Batch() = default;

    /// The reads that it holds at once, which depends on the kernel and the processor.
    [[nodiscard]] virtual int width() const = 0;
    /// `firstRead` is a multiple of the width.
    virtual void start(int firstRead) = 0;
    virtual void sweep(double beta) = 0;

    /// Adds the reads as they are now, and the flips of the last sweep.
    virtual void gather(SweepStatistics& statistics, int row) = 0;
    /// What the reads would end with now.
    [[nodiscard]] virtual BatchStates states() const = 0;
};

/// A batch with one state a read.
class PlainBatch : public Batch {
public:
    /// One for each lane. Their rounding is not that of Qubo::energy().
    virtual void energies(std::span<double> found) = 0;
    /// Its states as they are, which change under the reference.
    [[nodiscard]] virtual const BatchStates& current() const = 0;
    [[nodiscard]] BatchStates states() const final { return current(); }
};

/// Plain annealing is one of these, and other methods are made of one or several.
class KernelBatch : public PlainBatch {
public:
    /// For a layer that was made to be pulled. Both neighbours were made alike.
    virtual void setPull(const Pull<BatchStates>& pull) = 0;
    /// Trades states with a layer that was made alike, in these lanes. They are laid out as one variable's words.
    virtual void exchange(KernelBatch& other, std::span<const std::uint64_t> lanes) = 0;
};

struct LayerRole {
    enum class Force : std::uint8_t { None, Neighbours, Tilts };

    int number = 0;            ///< Which chooses its random numbers: see Draws.
    Force force = Force::None; ///< The kind of Pull that it is made for.
    double tiltStrength = 0;
};

/// The model's kernel for the best instruction set of this processor. The plan must outlive it.
[[nodiscard]] std::unique_ptr<KernelBatch> makeKernelBatch(const std::shared_ptr<const LaneModel>& model,
                                                           const Plan& plan, LayerRole role = {});

} // namespace annealscope::fast
