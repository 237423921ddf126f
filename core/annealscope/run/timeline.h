#pragma once

#include "annealscope/run/run.h"

namespace annealscope {

struct Frame {
    double energy = 0;
    int flips = 0;
};

/// Consecutive sweeps of a recording, on their way from the worker to a Timeline.
struct Stretch {
    std::vector<Frame> frames;
    std::vector<std::uint8_t> packedStates;
    std::vector<std::shared_ptr<const Chain>> checkpoints;
};

/// The record of one read. Sweep 0 is the start state. Every sweep's energy is kept, and its
/// state too while they fit in memory; otherwise states are replayed from the nearest checkpoint.
/// States are those of the sampled model.
class Timeline {
public:
    static constexpr std::size_t defaultStateBytes = std::size_t{128} << 20U;

    /// An empty record of the read (from 0), which needs run.originOf(read).
    Timeline(const Run& run, int read, std::span<const Hold> holds = {}, std::size_t stateBytes = defaultStateBytes);

    /// Anneals the read and hands over its record piece by piece. It touches nothing that append()
    /// changes, so it may run on another thread.
    void record(const std::function<void(Stretch)>& deliver, const std::stop_token& stop = {}) const;
    void append(Stretch stretch);

    [[nodiscard]] int sweeps() const { return static_cast<int>(m_plan->betas.size()); }
    /// The last sweep on record; -1 before the start state has arrived.
    [[nodiscard]] int recorded() const { return static_cast<int>(m_frames.size()) - 1; }
    [[nodiscard]] bool isComplete() const { return recorded() == sweeps(); }
    [[nodiscard]] std::span<const Frame> frames() const { return m_frames; }
    /// The beta that the sweep ran at. The start state has the first sweep's.
    [[nodiscard]] double beta(int sweep) const { return m_plan->betas[std::max(sweep - 1, 0)]; }
    /// The share of the sweep's visits that flipped.
    [[nodiscard]] double acceptance(int sweep) const;

    [[nodiscard]] State state(int sweep) const;
    /// Each variable's mean over the `window` sweeps that end with this one.
    [[nodiscard]] std::vector<float> recentAverage(int sweep, int window) const;
    /// The visits that led from the state before the sweep to its own.
    [[nodiscard]] std::vector<Proposal> proposals(int sweep) const;

private:
    [[nodiscard]] std::unique_ptr<Chain> chainAfter(int sweep) const;
    void forEachState(int first, int last, const std::function<void(const State&)>& visit) const;

    std::shared_ptr<const Problem> m_problem;
    std::shared_ptr<const Plan> m_plan;
    Engine m_engine;
    int m_read;
    ReadOrigin m_origin;
    std::size_t m_packedSize;
    bool m_keepsStates;
    int m_checkpointStride;

    std::vector<Frame> m_frames;
    std::vector<std::uint8_t> m_packedStates;
    std::vector<std::shared_ptr<const Chain>> m_checkpoints;
};

/// The whole record, made on the calling thread. After a stop it is not complete.
[[nodiscard]] Timeline recordRead(const Run& run, int read, std::span<const Hold> holds = {},
                                  const std::stop_token& stop = {});

} // namespace annealscope
