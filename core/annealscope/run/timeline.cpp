#include "annealscope/run/timeline.h"

#include <stdexcept>
#include <utility>

namespace annealscope {
namespace {

constexpr std::size_t checkpointBytes = std::size_t{48} << 20U;
constexpr int minCheckpointStride = 16;
constexpr std::size_t visitsPerStretch = 500'000; // a few milliseconds of work

std::shared_ptr<const Plan> withHolds(const std::shared_ptr<const Plan>& plan, std::span<const Hold> holds)
{
    if (holds.empty())
        return plan;
    Plan manual = *plan;
    manual.betas = applyHolds(std::move(manual.betas), holds);
    return std::make_shared<const Plan>(std::move(manual));
}

ReadOrigin requireOrigin(const Run& run, int read)
{
    if (const auto origin = run.originOf(read))
        return *origin;
    throw std::invalid_argument("the reads before this one have not been sampled");
}

int checkpointStride(const Plan& plan)
{
    const std::size_t chainBytes = 256 + static_cast<std::size_t>(plan.model->size()) * (sizeof(double) + 1);
    return std::max(minCheckpointStride, static_cast<int>(plan.betas.size() * chainBytes / checkpointBytes));
}

void pack(const State& state, std::vector<std::uint8_t>& packed)
{
    const std::size_t start = packed.size();
    packed.resize(start + (state.size() + 7) / 8);
    for (std::size_t bit = 0; bit < state.size(); ++bit)
        packed[start + bit / 8] |= state[bit] << (bit % 8);
}

} // namespace

Timeline::Timeline(const Run& run, int read, std::span<const Hold> holds, std::size_t stateBytes)
    : m_problem(run.problem), m_plan(withHolds(run.plan, holds)), m_engine(run.settings.engine), m_read(read),
      m_origin(requireOrigin(run, read)), m_packedSize((m_plan->model->size() + 7) / 8),
      m_keepsStates(m_packedSize * (sweeps() + 1) <= stateBytes), m_checkpointStride(checkpointStride(*m_plan))
{
    m_frames.reserve(sweeps() + 1);
    if (m_keepsStates)
        m_packedStates.reserve(m_packedSize * (sweeps() + 1));
}

void Timeline::record(const std::function<void(Stretch)>& deliver, const std::stop_token& stop) const
{
    const std::unique_ptr<Chain> chain = replay(m_engine, *m_plan, m_read, m_origin);
    Stretch stretch;
    Frame frame;
    for (int sweep = 0; sweep <= sweeps() && !stop.stop_requested(); ++sweep) {
        if (sweep > 0)
            frame.flips = chain->sweep(beta(sweep), nullptr);
        if (sweep == 0 || frame.flips > 0)
            frame.energy = m_problem->energy(chain->state());
        stretch.frames.push_back(frame);
        if (m_keepsStates)
            pack(chain->state(), stretch.packedStates);
        if (sweep % m_checkpointStride == 0)
            stretch.checkpoints.push_back(chain->clone());
        if (sweep == sweeps() || stretch.frames.size() * (chain->state().size() + 8) >= visitsPerStretch)
            deliver(std::exchange(stretch, {}));
    }
}

void Timeline::append(Stretch stretch)
{
    m_frames.insert(m_frames.end(), stretch.frames.begin(), stretch.frames.end());
    m_packedStates.insert(m_packedStates.end(), stretch.packedStates.begin(), stretch.packedStates.end());
    std::ranges::move(stretch.checkpoints, std::back_inserter(m_checkpoints));
}

double Timeline::acceptance(int sweep) const
{
    return static_cast<double>(m_frames[sweep].flips) / std::max(m_plan->model->size(), 1);
}

std::unique_ptr<Chain> Timeline::chainAfter(int sweep) const
{
    const int checkpoint = sweep / m_checkpointStride;
    std::unique_ptr<Chain> chain = m_checkpoints.at(checkpoint)->clone();
    for (int next = checkpoint * m_checkpointStride + 1; next <= sweep; ++next)
        chain->sweep(beta(next), nullptr);
    return chain;
}

void Timeline::forEachState(int first, int last, const std::function<void(const State&)>& visit) const
{
    if (first < 0 || last > recorded())
        throw std::out_of_range("the sweep is not on record");
    if (m_keepsStates) {
        State state(m_plan->model->size());
        for (int sweep = first; sweep <= last; ++sweep) {
            const auto packed = std::span(m_packedStates).subspan(sweep * m_packedSize, m_packedSize);
            for (std::size_t bit = 0; bit < state.size(); ++bit)
                state[bit] = (packed[bit / 8] >> (bit % 8)) & 1U;
            visit(state);
        }
        return;
    }
    const std::unique_ptr<Chain> chain = chainAfter(first);
    visit(chain->state());
    for (int sweep = first + 1; sweep <= last; ++sweep) {
        chain->sweep(beta(sweep), nullptr);
        visit(chain->state());
    }
}

State Timeline::state(int sweep) const
{
    State found;
    forEachState(sweep, sweep, [&](const State& state) { found = state; });
    return found;
}

std::vector<float> Timeline::recentAverage(int sweep, int window) const
{
    const int first = std::max(0, sweep - window + 1);
    std::vector<float> average(m_plan->model->size());
    forEachState(first, sweep,
                 [&](const State& state) { std::ranges::transform(average, state, average.begin(), std::plus()); });
    for (float& value : average)
        value /= static_cast<float>(sweep - first + 1);
    return average;
}

std::vector<Proposal> Timeline::proposals(int sweep) const
{
    std::vector<Proposal> log;
    if (sweep > 0)
        chainAfter(sweep - 1)->sweep(beta(sweep), &log);
    return log;
}

Timeline recordRead(const Run& run, int read, std::span<const Hold> holds, const std::stop_token& stop)
{
    Timeline timeline(run, read, holds);
    timeline.record([&](Stretch stretch) { timeline.append(std::move(stretch)); }, stop);
    return timeline;
}

} // namespace annealscope
