#include "annealscope/sampling/fast/scalar_chain.h"

#include <cassert>

namespace annealscope::fast {

ScalarChain::ScalarChain(std::shared_ptr<const LaneModel> model, const Plan& plan, int read, int layer)
    : m_model(std::move(model)), m_acceptance(plan.acceptance), m_order(plan.order), m_read(read),
      m_sumsAfresh(layer > 0 && m_model->kernel() == Kernel::PairsReal), m_draws(plan.seed, layer),
      m_generator(m_draws.generator(read)), m_state(m_model->size()), m_sums(m_model->targetCount())
{
    const State* start = plan.startOf(read);
    assert(read >= 0 && layer >= 0 && (!start || std::ssize(*start) == m_model->size()));
    for (int variable = 0; variable < m_model->size(); ++variable) {
        if (start ? (*start)[variable] : m_draws.startBits(read, variable) & 1U)
            flip(variable);
    }
}

void ScalarChain::exchange(ScalarChain& other)
{
    assert(m_state.size() == other.m_state.size() && m_sums.size() == other.m_sums.size());
    std::swap(m_state, other.m_state);
    std::swap(m_sums, other.m_sums);
}

int ScalarChain::sweep(double beta, std::vector<Proposal>* log, const Pull<State>& pull)
{
    assert(!pull.before || (pull.after && !pull.tilts));
    const int size = m_model->size();
    int flipCount = 0;
    for (int place = 0; place < size; ++place, ++m_visit) {
        const int variable = m_order == Order::Random ? m_draws.variable(m_read, m_visit, size) : place;
        const bool on = m_state[variable] != 0;
        const int pulls = pull.before  ? 1 - (*pull.before)[variable] - (*pull.after)[variable]
                          : pull.tilts ? pull.tilts[variable]
                                       : 0;
        const double pulled = pull.strength * pulls;
        const auto costAt = [&](double reached) {
            const double field = m_model->field(variable, reached) + pulled;
            return on ? 0 - field : field;
        };
        const double number = m_draws.number(m_read, m_visit, headFor(on, m_generator.nextHead(m_visit, m_read)));
        double cost = costAt(level(variable));
        double probability = acceptanceProbability(m_acceptance, beta, cost);
        // The running sum is near enough to the fresh one, unless the draw is close or the dE is to be shown.
        if (m_sumsAfresh && (log || std::abs(number - probability) < 1e-4 * probability)) {
            cost = costAt(m_model->levelAmong(variable, [this](int other) { return m_state[other]; }));
            probability = acceptanceProbability(m_acceptance, beta, cost);
        }
        const bool accepted = number < probability;
        if (log) {
            const bool certain = m_acceptance == Acceptance::Metropolis && cost <= 0;
            log->push_back({variable, cost, probability, certain ? std::nullopt : std::optional(number), accepted});
        }
        if (accepted) {
            flip(variable);
            ++flipCount;
        }
    }
    return flipCount;
}

double ScalarChain::level(int variable) const
{
    if (!m_model->countsRules())
        return m_sums[variable];
    double sum = 0;
    for (const auto& [rule, step] : m_model->links(variable))
        sum += step * (m_sums[rule] - m_state[variable]);
    return sum;
}

void ScalarChain::flip(int variable)
{
    m_state[variable] ^= 1U;
    const double sign = m_state[variable] ? 1 : -1;
    const bool counts = m_model->countsRules();
    for (const auto& [target, step] : m_model->links(variable))
        m_sums[target] += counts ? sign : sign * step;
}

} // namespace annealscope::fast
