#include "annealscope/run/timeline.h"

#include "annealscope/basics/vector_state.h"

#include <cassert>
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
    for (const Hold& hold : holds) {
        if (validate(heldBeta(), hold.beta.value_or(0)))
            throw std::invalid_argument("a held beta is out of range");
    }
    Plan manual = *plan;
    manual.betas = applyHolds(std::move(manual.betas), holds);
    return std::make_shared<const Plan>(std::move(manual));
}

std::function<std::unique_ptr<Chain>()> starterOf(const Run& run, int read)
{
    const std::optional<ReadOrigin> origin = read >= 0 ? run.originOf(read) : std::nullopt;
    if (!origin)
        throw std::invalid_argument("the reads before this one have not been sampled");
    return [settings = run.settings, plan = run.plan, read, origin] {
        return samplerOf(settings).replay(settings, *plan, read, *origin);
    };
}

int checkpointStride(const Plan& plan, int layers = 1)
{
    std::uint64_t chainBytes = layers * (256 + static_cast<std::uint64_t>(plan.model->size()) * (sizeof(double) + 1));
    // A chain that keeps the rows apart has an account of each.
    for (const Constraint& row :
         plan.problem ? std::span(plan.problem->domain().statement.constraints) : std::span<const Constraint>())
        chainBytes += 100 + 2 * sizeof(int) * row.members.size();
    return std::max(minCheckpointStride, static_cast<int>(plan.betas.size() * chainBytes / checkpointBytes));
}

void pack(const State& state, std::vector<std::uint8_t>& packed)
{
    const std::size_t start = packed.size();
    packed.resize(start + (state.size() + 7) / 8);
    for (std::size_t bit = 0; bit < state.size(); ++bit)
        packed[start + bit / 8] |= state[bit] << (bit % 8);
}

/// Takes the chain, which stands before the moment's sweep, through that sweep's first visits.
void enterSweep(const Problem& problem, Chain& chain, Moment& moment)
{
    std::vector<State> layers;
    for (const StateView layer : chain.layers())
        layers.emplace_back(layer.begin(), layer.end());
    std::vector<Proposal> log;
    chain.sweep(moment.beta, &log);
    assert(moment.visit <= std::ssize(log));
    const int size = problem.sampledSize();
    int flips = 0;
    for (const Proposal& proposal : std::span(log).first(moment.visit)) {
        if (!proposal.accepted)
            continue;
        ++flips;
        if (!proposal.chain)
            layers[proposal.variable / size][proposal.variable % size] ^= 1U;
        for (const Link& link : proposal.chain ? std::span(proposal.chain->links) : std::span<const Link>()) {
            for (const int bit : link.flips)
                layers.front()[bit] ^= 1U;
        }
    }
    moment.proposal = log[moment.visit - 1];
    moment.layer = moment.proposal->variable / size;
    moment.insight = chain.insight();
    const State& visited = layers[moment.layer];
    moment.proposal->variable = problem.fixing().freeVariables()[moment.proposal->variable % size];
    moment.state = problem.fixing().expand(visited);
    moment.energy = problem.energy(visited);
    moment.acceptance = static_cast<double>(flips) / moment.visit;
    for (std::size_t index = 0; layers.size() > 1 && index < layers.size(); ++index)
        moment.layers.push_back(problem.fixing().expand(layers[index]));
}

/// Takes the chain, which stands after sweep `first`, to the end of the moment's sweep.
bool finishSweeps(const Problem& problem, const Plan& plan, Chain& chain, int first, Moment& moment,
                  const std::stop_token& stop)
{
    std::vector sums(chain.layers().size(), std::vector<float>(chain.state().size()));
    std::vector<Proposal> log;
    for (int sweep = first; sweep <= moment.sweep; ++sweep) {
        if (stop.stop_requested())
            return false;
        if (sweep > first) // a method may take notes for its insight only when it logs
            chain.sweep(plan.betas[sweep - 1], sweep == moment.sweep && chain.visitsPerSweep() == 1 ? &log : nullptr);
        for (auto own = sums.begin(); const StateView layer : chain.layers()) {
            std::ranges::transform(*own, layer, own->begin(), std::plus());
            ++own;
        }
    }
    const State& shown = moment.sweep == std::ssize(plan.betas) ? chain.outcome() : chain.state();
    for (auto own = sums.begin(); const StateView layer : chain.layers()) {
        for (float& sum : *own)
            sum /= static_cast<float>(moment.sweep - first + 1);
        if (layer.data() == shown.data()) {
            moment.layer = static_cast<int>(own - sums.begin());
            moment.average = problem.fixing().expand(*own);
        }
        if (sums.size() > 1) {
            moment.layers.push_back(problem.fixing().expand(State(layer.begin(), layer.end())));
            moment.layerAverages.push_back(problem.fixing().expand(*own));
        }
        ++own;
    }
    moment.state = problem.fixing().expand(shown);
    moment.energy = problem.energy(shown);
    moment.insight = chain.insight();
    return true;
}

} // namespace

Timeline::Timeline(const Run& run, int read, std::span<const Hold> holds, std::size_t stateBytes)
    : Timeline(run.problem, withHolds(run.plan, holds), starterOf(run, read), stateBytes)
{
    m_checkpointStride = checkpointStride(*m_plan, layersOf(run.settings));
}

Timeline::Timeline(std::shared_ptr<const Problem> problem, std::shared_ptr<const Plan> plan,
                   std::function<std::unique_ptr<Chain>()> start, std::size_t stateBytes)
    : m_problem(std::move(problem)), m_plan(std::move(plan)), m_start(std::move(start)),
      m_packedSize((m_plan->model->size() + 7) / 8), m_keepsStates(m_packedSize <= stateBytes / (sweeps() + 1)),
      m_checkpointStride(checkpointStride(*m_plan))
{
    m_frames.reserve(sweeps() + 1);
    if (m_keepsStates)
        m_packedStates.reserve(m_packedSize * (sweeps() + 1));
}

void Timeline::record(const std::function<void(Stretch)>& deliver, const std::stop_token& stop) const
{
    clearVectorState();
    const std::unique_ptr<Chain> chain = m_start();
    const bool hasLayers = chain->layers().size() > 1;
    Stretch stretch;
    Frame frame;
    Split split;
    for (int sweep = 0; sweep <= sweeps() && !stop.stop_requested(); ++sweep) {
        if (sweep > 0)
            frame.flips = chain->sweep(beta(sweep), nullptr);
        // With several layers, another one may come to count though no bit flips.
        if (sweep == 0 || frame.flips > 0 || hasLayers) {
            frame.energy = m_problem->energy(chain->state());
            if (m_problem->hasObjectiveAndConstraints()) {
                const State full = m_problem->fixing().expand(chain->state());
                split = {m_problem->objectiveIn(full), static_cast<int>(m_problem->domain().broken(full).size())};
            }
        }
        if (m_problem->hasObjectiveAndConstraints())
            stretch.splits.push_back(split);
        stretch.frames.push_back(frame);
        for (const Channel& each : chain->channels())
            stretch.channels.push_back(each.value);
        if (m_keepsStates)
            pack(chain->state(), stretch.packedStates);
        if (sweep % m_checkpointStride == 0)
            stretch.checkpoints.push_back(chain->clone());
        const std::size_t work = m_plan->problem ? 50 * chain->visitsPerSweep() : chain->state().size();
        if (sweep == sweeps() || stretch.frames.size() * (work + 8) >= visitsPerStretch)
            deliver(std::exchange(stretch, {}));
    }
}

void Timeline::append(Stretch stretch)
{
    if (m_frames.empty() && !stretch.checkpoints.empty()) {
        m_visitsPerSweep = stretch.checkpoints.front()->visitsPerSweep();
        m_ownBeta = stretch.checkpoints.front()->ownBeta();
        for (const Channel& each : stretch.checkpoints.front()->channels())
            m_channelNames.push_back(each.name);
    }
    m_channels.insert(m_channels.end(), stretch.channels.begin(), stretch.channels.end());
    m_splits.insert(m_splits.end(), stretch.splits.begin(), stretch.splits.end());
    m_frames.insert(m_frames.end(), stretch.frames.begin(), stretch.frames.end());
    m_packedStates.insert(m_packedStates.end(), stretch.packedStates.begin(), stretch.packedStates.end());
    std::ranges::move(stretch.checkpoints, std::back_inserter(m_checkpoints));
}

double Timeline::acceptance(int sweep) const
{
    return static_cast<double>(m_frames[sweep].flips) / std::max(m_visitsPerSweep, 1);
}

Lookup Timeline::lookUp(int sweep, int visit, int window, const Moment* earlier) const
{
    if (sweep < 0 || sweep > recorded() || visit < 0 || visit > (sweep > 0 ? m_visitsPerSweep : 0) || window < 1)
        throw std::out_of_range("the position is not on record");
    Moment moment{sweep, visit, {}, m_frames[sweep].energy, beta(sweep), acceptance(sweep)};
    const std::size_t layers = m_checkpoints.front()->layers().size();
    if (m_keepsStates && visit == 0 && layers == 1) {
        moment.state = m_problem->fixing().expand(state(sweep));
        moment.average = m_problem->fixing().expand(recentAverage(sweep, window));
        return {0, [moment = std::move(moment)](const std::stop_token&) { return moment; }};
    }

    const int first = visit > 0 ? sweep - 1 : std::max(0, sweep - window + 1);
    moment.foothold = {first - first % m_checkpointStride, m_checkpoints[first / m_checkpointStride]};
    if (earlier && earlier->foothold.first > moment.foothold.first && earlier->foothold.first <= first)
        moment.foothold = earlier->foothold;
    constexpr std::size_t termsOfMove = 200;
    const std::size_t terms = m_plan->problem ? termsOfMove * m_visitsPerSweep
                                              : layers * (m_plan->model->size() + 2 * m_plan->model->pairCount());
    return {static_cast<double>(terms) * (sweep - moment.foothold.first + 1),
            [problem = m_problem, plan = m_plan, first, moment](const std::stop_token& stop) -> std::optional<Moment> {
                clearVectorState();
                const std::unique_ptr<Chain> chain = moment.foothold.second->clone();
                for (int done = moment.foothold.first; done < first; ++done) {
                    if (stop.stop_requested())
                        return std::nullopt;
                    chain->sweep(plan->betas[done], nullptr);
                }
                Moment reached = moment;
                reached.foothold = {first, chain->clone()};
                if (moment.visit > 0)
                    enterSweep(*problem, *chain, reached);
                else if (!finishSweeps(*problem, *plan, *chain, first, reached, stop))
                    return std::nullopt;
                return reached;
            }};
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
