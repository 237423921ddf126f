#include "annealscope/engines/survey.h"

#include "annealscope/sampling/fast/batch.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <future>
#include <numeric>

namespace annealscope {
namespace {

constexpr int pilotReads = 64;

std::optional<Activity> cool(const std::shared_ptr<const fast::LaneModel>& lanes,
                             const std::shared_ptr<const Qubo>& model, BetaRange range, int sweeps,
                             const std::stop_token& stop)
{
    const Plan plan{model, betaSteps(Schedule::between(range), *model, sweeps), 0, pilotReads};
    const std::unique_ptr<fast::KernelBatch> batch = fast::makeKernelBatch(lanes, plan);
    std::vector<double> flips(sweeps);
    std::vector<double> on(sweeps);
    for (int read = 0; read < pilotReads; read += batch->width()) {
        batch->start(read);
        const fast::BatchStates& states = batch->current();
        for (int sweep = 0; sweep < sweeps; ++sweep) {
            if (stop.stop_requested())
                return std::nullopt;
            const std::vector<std::uint64_t> before = states.bits;
            batch->sweep(plan.betas[sweep]);
            for (int word = 0; word < states.words && word * states.readsPerWord < states.reads; ++word) {
                for (std::size_t index = word; index < before.size(); index += states.words) {
                    flips[sweep] += std::popcount(before[index] ^ states.bits[index]);
                    on[sweep] += std::popcount(states.bits[index]);
                }
            }
        }
    }
    Activity activity;
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        activity.minority = std::max(1.0, std::min(on[sweep] / pilotReads, model->size() - on[sweep] / pilotReads));
        activity.points.push_back({plan.betas[sweep], flips[sweep] / pilotReads / activity.minority});
    }
    return activity;
}

/// A quick cooling finds where the model freezes, and a slower one looks there more closely.
std::optional<Activity> measure(const std::shared_ptr<const Qubo>& model, BetaRange widest, const std::stop_token& stop)
{
    const auto lanes = std::make_shared<const fast::LaneModel>(model);
    const std::optional<Activity> rough = cool(lanes, model, widest, 48, stop);
    if (!rough)
        return std::nullopt;
    return cool(lanes, model, {rough->betaAt(Activity::molten) / 1.2, rough->betaAt(Activity::frozen)}, 192, stop);
}

} // namespace

double Activity::betaAt(double level) const
{
    const double floor = std::ranges::min(points, {}, &Point::flips).flips;
    return toThreeDigits(
        std::ranges::find_if(points, [&](const Point& point) { return point.flips - floor <= level; })->beta);
}

Survey::Survey(std::shared_ptr<const Qubo> model, BetaRange widest)
    : m_model(std::move(model)), m_widest{std::clamp(widest.hot, 1e-280, 1e280), std::clamp(widest.cold, 1e-280, 1e280)}
{
}

const Activity* Survey::activity(const std::stop_token& stop) const
{
    // One thread measures while the others wait. If it is stopped or fails, the next takes over.
    std::unique_lock lock(m_mutex);
    if (!m_isFree.wait(lock, stop, [this] { return !m_isMeasuring; }))
        return nullptr;
    if (!m_activity) {
        m_isMeasuring = true;
        lock.unlock();
        std::packaged_task<std::optional<Activity>()> measuring([&] { return measure(m_model, m_widest, stop); });
        measuring();
        lock.lock();
        m_isMeasuring = false;
        m_isFree.notify_all();
        m_activity = measuring.get_future().get();
    }
    return m_activity ? &*m_activity : nullptr;
}

} // namespace annealscope
