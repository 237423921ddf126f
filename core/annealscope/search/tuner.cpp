#include "annealscope/search/tuner.h"

#include "annealscope/run/parameter_table.h"

#include <algorithm>
#include <cmath>

namespace annealscope {

bool Tuner::suits(const Problem& problem)
{
    const Domain& domain = problem.domain();
    return problem.hasObjectiveAndConstraints() && domain.takesPenalty()
           && (!problem.formulation().penalty || hasChoiceOfEncodings(domain));
}

Tuner::Tuner(const Problem& problem)
    : m_base(problem.formulation()), m_isSmall(problem.sampledSize() <= 500),
      m_leads{{m_base.inequality, problem.chosenWeight().value_or(ChosenWeight())}}
{
    if (m_base.inequality == Inequality::Automatic) {
        Formulation other = m_base;
        other.inequality = Inequality::Unbalanced;
        if (const Encoding encoding(problem.source(), other); encoding.uses(Penalty::Form::Unbalanced))
            m_leads.push_back({other.inequality, chooseWeight(encoding, problem.objective().get())});
    }
    for (Lead& lead : m_leads) {
        lead.openings = {0};
        if (m_base.penalty || problem.objectiveScale() == 0)
            continue;
        if (lead.inequality != Inequality::Unbalanced && lead.weights.reason != ChosenWeight::Reason::RuleOfThumb) {
            lead.openings = {0, 2, -2, 4};
            continue;
        }
        // A rule of thumb may be far too strong, but far below the objective's coefficients no constraint would hold.
        const int last =
            std::clamp(static_cast<int>(2 * std::log2(4 * lead.weights.weight / problem.objectiveScale())), 0, 60);
        for (int notch = std::max(2, last / 5); notch <= last; notch += std::max(2, last / 5))
            lead.openings.push_back(notch);
    }
    // The first is the likeliest to suit a large model.
    if (!problem.sampled().rules().empty())
        m_recipes = {{.usesMultipliers = true}, {.holdsBeta = true, .usesMultipliers = true}};
    m_recipes.insert(m_recipes.end(), {{}, {.holdsBeta = true}});
}

void Tuner::addTrial(std::vector<Trial>& trials, int encoding, int notch, std::size_t recipe) const
{
    constexpr std::array activities{0.15, 0.3, 0.07, 0.03};
    constexpr int mostSweeps = 1 << 15;
    Trial trial{.formulation = m_base,
                .recipe = m_recipes[recipe],
                .sweeps = static_cast<int>(std::min<double>(128 * std::pow(m_isSmall ? 1.5 : 2, m_round), mostSweeps)),
                .recipeIndex = recipe,
                .encoding = encoding,
                .notch = notch};
    trial.formulation.inequality = m_leads[encoding].inequality;
    if (notch != 0)
        trial.formulation = m_leads[encoding].weights.statedIn(trial.formulation, std::exp2(-notch / 2.0));
    trial.recipe.activity = activities[m_round % activities.size()];
    if (notch == 0 || (!m_base.penalty && !validate(Settings{.formulation = trial.formulation})))
        trials.push_back(trial);
}

std::vector<Tuner::Trial> Tuner::nextRound(std::span<const Trial> last)
{
    std::vector<Trial> trials;
    for (int encoding = 0; encoding < std::ssize(m_leads); ++encoding) {
        Lead& lead = m_leads[encoding];
        if (last.empty()) {
            for (const int notch : lead.openings) {
                for (std::size_t recipe = 0; recipe < (m_isSmall ? m_recipes.size() : 1); ++recipe)
                    addTrial(trials, encoding, notch, recipe);
            }
            continue;
        }
        const Trial* best = nullptr;
        for (const Trial& trial : last) {
            if (trial.encoding == encoding && trial.merit < (best ? best->merit : INFINITY))
                best = &trial;
        }
        if (best) {
            lead.notch = best->notch;
            lead.recipe = best->recipeIndex;
        } else if (!m_base.penalty) { // nothing was feasible; in time, start again from the default weight
            lead.notch = lead.notch > -12 ? lead.notch - 2 : 0;
        }
        for (const int step : {0, 1, -1})
            addTrial(trials, encoding, lead.notch + step, lead.recipe);
        // Each other recipe in turn challenges the lead. One without multipliers needs a heavier weight.
        const std::size_t other = (lead.recipe + 1 + (m_round - 1) % (m_recipes.size() - 1)) % m_recipes.size();
        const int shift = int{m_recipes[other].usesMultipliers} - int{m_recipes[lead.recipe].usesMultipliers};
        addTrial(trials, encoding, lead.notch + (!m_base.penalty ? shift : 0), other);
    }
    if (trials.empty())
        addTrial(trials, 0, 0, 0);
    ++m_round;
    return trials;
}

} // namespace annealscope
