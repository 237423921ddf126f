#pragma once

#include "annealscope/sampling/fast/lane_model.h"
#include "annealscope/sampling/plan.h"
#include "annealscope/sampling/sweep_statistics.h"

#include <cassert>

// How the fast engine runs many reads at once.
//
// The reads of a run are independent and visit the variables in the same order, so one vector instruction can take the
// same step in all of them. Each read has a lane of the vector, and the reads that run together are a batch. A kernel
// is the code that sweeps a batch. There are three, each in a file that opens with its idea: table_batch-inl.h,
// narrow_batch-inl.h and estimating_batch-inl.h. batch.cpp compiles them for each instruction set with Google Highway,
// and chooses among them.
//
// ScalarChain defines what a read does, and every kernel must give its reads bit for bit. So a kernel may estimate the
// chance of a flip only if it knows its error: a draw too near the estimate is judged again by the exact rule.
//
// Running replicas side by side in one word is known as multi-spin coding. For its use in annealing see Isakov,
// Zintchenko, Ronnow and Troyer, "Optimised simulated annealing for Ising spin glasses" (2015).

namespace annealscope::fast {

/// The states of a batch. Variable v of lane l is bit l % readsPerWord of bits[v * words + l / readsPerWord].
struct BatchStates {
    int words = 1;
    int readsPerWord = 1;
    int reads = 0; ///< The lanes that hold reads of the plan. Any further lanes run too, and are ignored.
    std::vector<std::uint64_t> bits{};

    /// Copies one lane's bits into `state`, which must have the model's size.
    void unpack(int lane, State& state) const
    {
        assert(lane >= 0 && lane < words * readsPerWord && state.size() * words <= bits.size());
        const std::uint64_t* word = bits.data() + lane / readsPerWord;
        const int shift = lane % readsPerWord;
        const std::size_t stride = words;
        for (std::size_t variable = 0; std::uint8_t& bit : state)
            bit = (word[stride * variable++] >> shift) & 1U;
    }
};

/// An extra term in every field, by which a method steers a kernel. It is of one of two kinds. SQA pulls each variable
/// towards its value in the two neighbouring slices, `before` and `after`: the field gains strength * (1 - the number
/// of those two that have it on). Multipliers give `tilts` instead.
template <class Neighbour>
struct Pull {
    const Neighbour* before = nullptr;
    const Neighbour* after = nullptr;
    double strength = 0;
    /// The field gains strength * tilts[variable * width + lane]. A tilt is from -127 to 127, so that a kernel can
    /// negate it within a byte.
    const std::int8_t* tilts = nullptr;

    explicit operator bool() const { return before || tilts; }
};

/// Consecutive reads that are annealed in step, one to a vector lane.
class Batch {
public:
    virtual ~Batch() = default;

    /// The number of reads that it holds at once, which depends on the kernel and the processor.
    [[nodiscard]] virtual int width() const = 0;
    /// Puts the reads from `firstRead` on into their start states. `firstRead` is a multiple of the width.
    virtual void start(int firstRead) = 0;
    virtual void sweep(double beta) = 0;

    /// Adds the reads as they are now, and the flips of the last sweep, to a row of the statistics.
    virtual void gather(SweepStatistics& statistics, int row) = 0;
    /// What the reads would end with now.
    [[nodiscard]] virtual BatchStates states() const = 0;
};

/// A batch with one state a read.
class PlainBatch : public Batch {
public:
    /// Writes each lane's energy into `found`, which has at least width() places. The last digits may differ from those
    /// of Qubo::energy().
    virtual void energies(std::span<double> found) = 0;
    /// The states themselves, not a copy: the next sweep changes them.
    [[nodiscard]] virtual const BatchStates& current() const = 0;
    [[nodiscard]] BatchStates states() const final { return current(); }
};

/// The batch that a kernel sweeps. Plain annealing uses one, and tempering and SQA use one for each layer.
class KernelBatch : public PlainBatch {
public:
    /// Sets the pull for the sweeps to come. It must be of the kind that the batch's LayerRole names, and neighbours
    /// must be batches of the same kernel.
    virtual void setPull(const Pull<BatchStates>& pull) = 0;
    /// Trades states with another batch of the same kernel, in the lanes whose bits are set. `lanes` is laid out like
    /// the words of one variable in BatchStates.
    virtual void exchange(KernelBatch& other, std::span<const std::uint64_t> lanes) = 0;
};

/// The part that a KernelBatch plays in its method. The default is plain annealing.
struct LayerRole {
    enum class Force : std::uint8_t { None, Neighbours, Tilts };

    int number = 0;            ///< The layer's number, which chooses its random numbers: see Draws.
    Force force = Force::None; ///< The kind of Pull that it is made for.
    /// With Force::Tilts, the strength that the pull will have.
    double tiltStrength = 0;
};

/// The model's kernel for the best instruction set of this processor. The plan must outlive it.
[[nodiscard]] std::unique_ptr<KernelBatch> makeKernelBatch(const std::shared_ptr<const LaneModel>& model,
                                                           const Plan& plan, LayerRole role = {});

} // namespace annealscope::fast
