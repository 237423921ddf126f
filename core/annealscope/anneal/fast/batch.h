#pragma once

#include "annealscope/anneal/fast/lane_model.h"
#include "annealscope/anneal/plan.h"
#include "annealscope/anneal/sweep_statistics.h"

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

/// Consecutive reads that are annealed in step, one to a vector lane.
class Batch {
public:
    virtual ~Batch() = default;

    /// The reads that it holds at once, which depends on the kernel and the processor.
    [[nodiscard]] virtual int width() const = 0;
    /// `firstRead` is a multiple of the width.
    virtual void start(int firstRead) = 0;
    virtual void sweep(double beta) = 0;
    /// One for each lane.
    virtual void energies(std::span<double> found) = 0;
    /// Adds the reads as they are now, and the flips of the last sweep.
    virtual void gather(SweepStatistics& statistics, int row) = 0;
    [[nodiscard]] virtual BatchStates states() const = 0;
};

/// The model's kernel for the best instruction set of this processor. The plan must outlive it.
[[nodiscard]] std::unique_ptr<Batch> makeBatch(const std::shared_ptr<const LaneModel>& model, const Plan& plan);

} // namespace annealscope::fast
