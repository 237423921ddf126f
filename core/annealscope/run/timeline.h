#pragma once

#include "annealscope/run/run.h"

namespace annealscope {

struct Frame {
    double energy = 0;
    int flips = 0;
};

/// The two sides of a state, where a problem has two scales.
struct Split {
    double objective = 0; ///< In the model's own sense.
    int broken = 0;       ///< Constraints.
};

/// Consecutive sweeps of a recording, on their way from the worker to a Timeline.
struct Stretch {
    std::vector<Frame> frames;
    std::vector<std::uint8_t> packedStates;
    std::vector<std::shared_ptr<const Chain>> checkpoints;
    std::vector<double> channels{}; ///< Sweep by sweep.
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
    /// Each bit's mean over the recent sweeps, in the layer that `state` is. Empty inside a sweep.
    std::vector<float> average{};
    std::optional<Proposal> proposal{}; ///< Inside a sweep, the last visit.
    std::vector<State> layers{};        ///< Empty if the read has one state only.
    /// A place a little earlier, from which a later moment is reached sooner than from a checkpoint.
    std::pair<int, std::shared_ptr<const Chain>> foothold{};
    int layer = 0; ///< The one that `state` is.
    std::vector<std::vector<float>> layerAverages{};
    Insight insight{};
};

/// The making of a Moment. It owns all that it reads, so it may run on another thread.
struct Lookup {
    double work = 0;                                                      ///< At most about so many terms are visited.
    std::function<std::optional<Moment>(const std::stop_token&)> perform; ///< Nothing if it is stopped.
};

/// The recording of one read, by any method. Sweep 0 is the start state. Every sweep's energy is kept, and its
/// state too while they fit in memory; otherwise states are replayed from the nearest checkpoint.
/// States are those of the sampled model.
class Timeline {
public:
    static constexpr std::size_t defaultStateBytes = std::size_t{128} << 20U;

    /// An empty record of the read (from 0), which needs run.originOf(read).
    Timeline(const Run& run, int read, std::span<const Hold> holds = {}, std::size_t stateBytes = defaultStateBytes);

    /// An empty record of whatever read `start` makes, at the plan's betas.
    Timeline(std::shared_ptr<const Problem> problem, std::shared_ptr<const Plan> plan,
             std::function<std::unique_ptr<Chain>()> start, std::size_t stateBytes = defaultStateBytes);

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
    [[nodiscard]] double beta(int sweep) const { return m_ownBeta.value_or(m_plan->betas[std::max(sweep - 1, 0)]); }
    /// One a frame if the problem has two scales, and otherwise none.
    [[nodiscard]] std::span<const Split> splits() const { return m_splits; }
    /// The share of the sweep's visits that flipped.
    [[nodiscard]] double acceptance(int sweep) const;

    /// These three need the start state on record.
    [[nodiscard]] int visitsPerSweep() const { return m_visitsPerSweep; }
    [[nodiscard]] const std::vector<std::string_view>& channelNames() const { return m_channelNames; }
    [[nodiscard]] double channel(std::size_t index, int sweep) const
    {
        return m_channels[sweep * m_channelNames.size() + index];
    }

    /// `window` is the number of sweeps to average. `earlier` may be null, or a moment of this timeline.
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

/// The whole record, made on the calling thread. After a stop it is not complete.
[[nodiscard]] Timeline recordRead(const Run& run, int read, std::span<const Hold> holds = {},
                                  const std::stop_token& stop = {});

} // namespace annealscope
