#pragma once

#include "annealscope/run/run.h"

namespace annealscope {

/// What is kept of every sweep.
struct Frame {
    double energy = 0;
    int flips = 0;
};

/// A state's objective and its broken constraints, shown apart for a problem that has both.
struct Split {
    double objective = 0; ///< As the problem states it, so not negated if it is to be maximised.
    int broken = 0;       ///< The number of constraints that the state breaks.
};

/// Consecutive sweeps of a recording, on their way from the worker to a Timeline.
struct Stretch {
    std::vector<Frame> frames;
    std::vector<std::uint8_t> packedStates;
    std::vector<std::shared_ptr<const Chain>> checkpoints;
    std::vector<double> channels{}; ///< The values of all channels for the first sweep, then for the next, and so on.
    std::vector<Split> splits{};
};

/// A read at one position. Its states and variables are those of the full model.
struct Moment {
    int sweep = 0;
    int visit = 0; ///< Inside the sweep, the visits made so far; 0 once the sweep is whole.
    State state{};
    double energy = 0;
    double beta = 0;
    double acceptance = 0;
    /// Each bit's mean over the recent sweeps, in the same layer as `state`. Empty inside a sweep.
    std::vector<float> average{};
    std::optional<Proposal> proposal{}; ///< Inside a sweep, the last visit.
    std::vector<State> layers{};        ///< Empty if the read has one state only.
    /// A slightly earlier sweep and the read as it was then. A later moment can be replayed from there, which is
    /// quicker than from a checkpoint.
    std::pair<int, std::shared_ptr<const Chain>> foothold{};
    int layer = 0; ///< The index of `state` among the layers.
    std::vector<std::vector<float>> layerAverages{};
    Insight insight{};
};

/// A job that computes a Moment. It owns all that it reads, so it may run on another thread.
struct Lookup {
    /// An estimate of the most terms that it will visit.
    double work = 0;
    std::function<std::optional<Moment>(const std::stop_token&)> perform; ///< Returns nothing if it is stopped.
};

/// The recording of one read, by any method. Sweep 0 is the start state. Every sweep's energy is kept, and its
/// state too while they fit in memory; otherwise states are replayed from the nearest checkpoint.
/// States are those of the sampled model.
class Timeline {
public:
    static constexpr std::size_t defaultStateBytes = std::size_t{128} << 20U;

    /// An empty recording of the run's read with this number, from 0. The run must know run.originOf(read).
    Timeline(const Run& run, int read, std::span<const Hold> holds = {}, std::size_t stateBytes = defaultStateBytes);

    /// An empty recording of the read that `start` makes, at the plan's betas.
    Timeline(std::shared_ptr<const Problem> problem, std::shared_ptr<const Plan> plan,
             std::function<std::unique_ptr<Chain>()> start, std::size_t stateBytes = defaultStateBytes);

    /// Anneals the read and hands its recording to `deliver` piece by piece, for append(). It touches nothing that
    /// append() changes, so it may run on another thread.
    void record(const std::function<void(Stretch)>& deliver, const std::stop_token& stop = {}) const;
    void append(Stretch stretch);

    [[nodiscard]] int sweeps() const { return static_cast<int>(m_plan->betas.size()); }
    /// The last sweep on record; -1 before the start state has arrived.
    [[nodiscard]] int recorded() const { return static_cast<int>(m_frames.size()) - 1; }
    [[nodiscard]] bool isComplete() const { return recorded() == sweeps(); }
    [[nodiscard]] std::span<const Frame> frames() const { return m_frames; }
    /// The beta that the sweep ran at. The start state has the first sweep's.
    [[nodiscard]] double beta(int sweep) const { return m_ownBeta.value_or(m_plan->betas[std::max(sweep - 1, 0)]); }
    /// One for each frame if the problem has both an objective and constraints. Otherwise it is empty.
    [[nodiscard]] std::span<const Split> splits() const { return m_splits; }
    /// The share of the sweep's visits that flipped.
    [[nodiscard]] double acceptance(int sweep) const;

    /// These three may be called only once the start state has been appended.
    [[nodiscard]] int visitsPerSweep() const { return m_visitsPerSweep; }
    [[nodiscard]] const std::vector<std::string_view>& channelNames() const { return m_channelNames; }
    [[nodiscard]] double channel(std::size_t index, int sweep) const
    {
        return m_channels[sweep * m_channelNames.size() + index];
    }

    /// The job that computes the moment at this sweep and visit. `window` is the number of sweeps to average. `earlier`
    /// may be null, or a moment of this timeline whose foothold can shorten the replay.
    [[nodiscard]] Lookup lookUp(int sweep, int visit, int window, const Moment* earlier = nullptr) const;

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
    std::function<std::unique_ptr<Chain>()> m_start;
    std::size_t m_packedSize;
    bool m_keepsStates;
    int m_checkpointStride;

    int m_visitsPerSweep = 0;
    std::vector<std::string_view> m_channelNames;
    std::vector<double> m_channels;
    std::vector<Frame> m_frames;
    std::vector<Split> m_splits;
    std::optional<double> m_ownBeta;
    std::vector<std::uint8_t> m_packedStates;
    std::vector<std::shared_ptr<const Chain>> m_checkpoints;
};

/// The whole recording, made on the calling thread. After a stop it is not complete.
[[nodiscard]] Timeline recordRead(const Run& run, int read, std::span<const Hold> holds = {},
                                  const std::stop_token& stop = {});

} // namespace annealscope
