// The trial that chooses a problem's default weight.
//
// A state has a cost c, which is its objective, and a violation v, which is what its broken rows add to the energy
// at weight 1. If the best feasible cost is c*, the QUBO's minimum is feasible just when the weight exceeds
// (c* - c) / v for every infeasible state. A stronger weight only raises the walls between answers.
//
// The states that matter are found by annealing at the present guess. If the guess is too weak, the annealer falls
// into an infeasible state that shows this, and the guess rises. If it finds a better answer, the guess falls.
// This is Dinkelbach's iteration for a ratio (Management Science 13, 1967), with an annealer as the inner solver.
//
// One weight cannot suit both `a + b = 1` and `40 a + 75 b <= 90`, where a flip can add thousands to v. So the families
// are sorted into tiers by their largest coefficient, and each tier has its own v and its own weight.
//
// The annealer works on the problem's own bits and keeps each row's sum, as if the slack were always right. So it
// needs no QUBO, and a sweep costs as much as reading the rows once.
//
// Saved experiments depend on the weight that comes out. Any change here needs a migration.

#include "annealscope/problem/weight_trial.h"

#include "annealscope/basics/digits.h"
#include "annealscope/basics/stopping.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <random>
#include <utility>

namespace annealscope {
namespace {

constexpr int trialRounds = 10;
constexpr double trialMargin = 1.1;
/// A family is in the first tier whose limit exceeds all its coefficients, in their rows' units.
constexpr std::array tierLimits{4.0, 32.0, 1024.0, std::numeric_limits<double>::infinity()};
using ByTier = std::array<double, tierLimits.size()>;

double weighted(const ByTier& violations, const ByTier& weights)
{
    return std::inner_product(violations.begin(), violations.end(), weights.begin(), 0.0);
}

/// Of each family, or -1 if none of its rows goes by the penalty.
std::vector<int> tiersOf(const Encoding& encoding)
{
    std::vector<int> tiers(encoding.domain().statement.families.size(), -1);
    for (int index = 0; const Constraint& row : encoding.domain().statement.constraints) {
        const Penalty& penalty = encoding.penalties()[index];
        if (!encoding.followsPenalty(index++) || penalty.form == Penalty::Form::None)
            continue;
        double largest = 0;
        for (std::size_t place = 0; place < row.members.size(); ++place)
            largest = std::max(largest, std::abs(row.coefficient(place)) / penalty.sums.unit);
        const auto tier = std::upper_bound(tierLimits.begin(), tierLimits.end() - 1, largest) - tierLimits.begin();
        tiers[row.family] = std::max(tiers[row.family], static_cast<int>(tier));
    }
    return tiers;
}

/// A row's sum in its units, and what it adds to the cost and to the violation.
struct TrialRow {
    double sum = 0;
    double low = 0;
    double high = 0;
    double leeway = 0;
    double pairs = 0;     ///< 1 for the form that counts pairs, whose penalty grows as v (v + 1) / 2.
    double ownWeight = 0; ///< Of a soft row, or of one whose family has a weight of its own.
    int tier = -1;        ///< Negative for such a row.
    bool isHard = true;

    [[nodiscard]] double penaltyAt(double total) const
    {
        const double outside = std::max(low - total, total - high);
        return outside > leeway ? outside * (outside + pairs) * (1 - pairs / 2) : 0;
    }
};

struct Standing {
    double cost = 0;
    ByTier violations{};
    int brokenRows = 0;

    void add(const TrialRow& row, double before, double after)
    {
        cost += row.ownWeight * (after - before);
        if (row.tier >= 0)
            violations[row.tier] += after - before;
        brokenRows += row.isHard ? int{after > 0} - int{before > 0} : 0;
    }
};

class WeightTrial {
public:
    WeightTrial(const Encoding& encoding, const Qubo& objective, std::span<const int> tiers, double scale,
                const std::stop_token& stop)
        : m_objective(objective), m_scale(scale), m_stop(stop), m_rowsOf(encoding.ownBits()),
          m_state(encoding.fixing().expand(State(encoding.fixing().freeVariables().size()))),
          m_fields(encoding.ownBits())
    {
        m_state.resize(encoding.ownBits());
        for (int index = 0; const Constraint& constraint : encoding.domain().statement.constraints) {
            const Penalty& penalty = encoding.penalties()[index];
            const bool follows = encoding.followsPenalty(index++);
            if (penalty.form == Penalty::Form::None)
                continue;
            for (const auto& [bit, units] : penalty.terms(constraint)) {
                if (!encoding.isSlack(bit))
                    m_rowsOf[bit].push_back({static_cast<int>(m_rows.size()), units});
            }
            const bool isPairs = penalty.form == Penalty::Form::Pairs;
            m_rows.push_back({.low = penalty.sums.low,
                              .high = penalty.sums.high,
                              .leeway = penalty.sums.isWhole ? 0 : constraint.allowance / penalty.sums.unit,
                              .pairs = isPairs ? 1.0 : 0.0,
                              .ownWeight = follows ? 0 : penalty.weight / (isPairs ? 1 : penalty.divisor),
                              .tier = follows ? tiers[constraint.family] : -1,
                              .isHard = !constraint.softWeight});
        }
        for (const int bit : encoding.fixing().freeVariables()) {
            if (!encoding.isSlack(bit))
                admit(bit);
        }
        for (std::size_t place = 0; place < m_heats.size(); ++place)
            m_heats[place] = static_cast<float>(-std::log((static_cast<double>(place) + 0.5) / m_heats.size()));
    }

    [[nodiscard]] bool hasSeenFeasible() const { return m_bestFeasible < INFINITY; }

    /// Far below these, rows would be felt only long after the objective has frozen.
    [[nodiscard]] ByTier weakest() const
    {
        ByTier weights{};
        std::ranges::transform(m_stiffest, weights.begin(),
                               [this](double square) { return m_scale / std::max(square, 1.0) / 8; });
        return weights;
    }

    /// Weights that just lift every infeasible state that was seen above the best feasible one. A state that breaks
    /// one tier leaves no choice, so those come first. One that breaks several raises them all in proportion.
    [[nodiscard]] ByTier thresholds() const
    {
        ByTier weights = weakest();
        for (std::ptrdiff_t tiers = 1; tiers <= std::ssize(weights); ++tiers) {
            for (const Standing& rival : m_rivals) {
                if (std::ssize(weights) - std::ranges::count(rival.violations, 0) != tiers)
                    continue;
                const double factor = (m_bestFeasible - rival.cost) / weighted(rival.violations, weights);
                for (std::size_t tier = 0; tier < weights.size() && factor > 1; ++tier)
                    weights[tier] *= rival.violations[tier] > 0 ? factor : 1;
            }
        }
        return weights;
    }

    /// A small problem gets several reads, and a large one a single short one.
    void sampleAt(const ByTier& weights)
    {
        constexpr int longestRead = 150;
        const int sweeps = static_cast<int>(std::clamp(3e5 / m_workOfSweep, 32.0, 600.0));
        for (int left = sweeps; left >= std::min(sweeps, longestRead); left -= longestRead)
            anneal(weights, std::min(sweeps, longestRead));
        for (Standing& rival : m_lowest) {
            if (rival.brokenRows > 0)
                m_rivals.push_back(std::exchange(rival, {}));
        }
    }

private:
    void admit(int bit)
    {
        m_free.push_back(bit);
        m_workOfSweep +=
            1 + static_cast<double>(m_rowsOf[bit].size()) + static_cast<double>(m_objective.neighbours(bit).size()) / 8;
        m_dearest = std::max(m_dearest, std::abs(m_objective.linear(bit)));
        for (const auto& [row, units] : m_rowsOf[bit]) {
            m_dearest = std::max(m_dearest, m_rows[row].ownWeight * units * units);
            if (const int tier = m_rows[row].tier; tier >= 0)
                m_stiffest[tier] = std::max(m_stiffest[tier], units * units);
        }
    }

    void restart()
    {
        for (TrialRow& row : m_rows)
            row.sum = 0;
        m_now = {.cost = m_objective.energy(m_state) - m_objective.offset()};
        for (int bit = 0; bit < std::ssize(m_state); ++bit) {
            m_fields[bit] = m_objective.field(m_state, bit);
            for (const auto& [row, units] : m_rowsOf[bit])
                m_rows[row].sum += units * m_state[bit];
        }
        for (const TrialRow& row : m_rows)
            m_now.add(row, 0, row.penaltyAt(row.sum));
    }

    void anneal(const ByTier& weights, int sweeps)
    {
        double hot = std::max(m_scale, m_dearest / 2);
        double cold = m_scale / 8;
        for (std::size_t tier = 0; tier < weights.size(); ++tier) {
            const double wall = weights[tier] * m_stiffest[tier];
            hot = std::max(hot, wall / 2);
            cold = wall > 0 ? std::min(cold, wall / (tier == 0 ? 8 : 128)) : cold;
        }
        // Rounded to a float, the ratio is the same whatever the last bit of a system's pow.
        const double cooling = static_cast<float>(std::pow(cold / hot, 1.0 / sweeps));
        double temperature = hot;
        for (int sweep = 0; sweep < sweeps; ++sweep, temperature *= cooling) {
            abandonIfStopped(m_stop);
            // A hot state's large sums leave rounding errors behind, which would blur the small ones of a cold state.
            if (sweep % 16 == 0)
                restart();
            for (const int bit : m_free)
                propose(bit, weights, temperature);
        }
    }

    void propose(int bit, const ByTier& weights, double temperature)
    {
        const double sign = m_state[bit] != 0 ? -1 : 1;
        Standing next = m_now;
        next.cost += sign * m_fields[bit];
        for (const auto& [index, units] : m_rowsOf[bit]) {
            const TrialRow& row = m_rows[index];
            next.add(row, row.penaltyAt(row.sum), row.penaltyAt(row.sum + sign * units));
        }
        if (next.cost < m_bestFeasible)
            note(next, weights);
        const double rise =
            next.cost - m_now.cost + (weighted(next.violations, weights) - weighted(m_now.violations, weights));
        if (rise > temperature * m_heats[m_random() % m_heats.size()])
            return;
        m_now = next;
        m_state[bit] ^= 1U;
        for (const auto& [row, units] : m_rowsOf[bit])
            m_rows[row].sum += sign * units;
        for (const auto& [other, coefficient] : m_objective.neighbours(bit))
            m_fields[other] += sign * coefficient;
    }

    void note(Standing seen, const ByTier& weights)
    {
        if (seen.brokenRows == 0) {
            m_bestFeasible = seen.cost;
            return;
        }
        // A float's exponent and first two bits sort violations into classes a quarter of an octave wide.
        std::uint32_t place = 0;
        for (double& violation : seen.violations) {
            violation = violation > 1e-9 ? violation : 0;
            place = place * 97 + (std::bit_cast<std::uint32_t>(static_cast<float>(std::min(violation, 1e38))) >> 21U);
        }
        Standing& lowest = m_lowest[place % m_lowest.size()];
        if (lowest.brokenRows == 0
            || seen.cost + weighted(seen.violations, weights) < lowest.cost + weighted(lowest.violations, weights))
            lowest = seen;
    }

    const Qubo& m_objective;
    double m_scale;
    const std::stop_token& m_stop;
    std::vector<TrialRow> m_rows;
    std::vector<std::vector<Coupling>> m_rowsOf;
    std::vector<int> m_free;
    double m_workOfSweep = 1;
    double m_dearest = 0;
    ByTier m_stiffest{}; ///< The greatest square of a coefficient, in its row's units.

    State m_state;
    std::vector<double> m_fields;
    Standing m_now;
    std::mt19937 m_random;             // NOLINT(cert-msc32-c,cert-msc51-cpp): the trial is meant to repeat
    std::array<float, 1024> m_heats{}; ///< Quantiles of -ln u. A rise below one of these temperatures is accepted.

    double m_bestFeasible = INFINITY;
    std::vector<Standing> m_lowest = std::vector<Standing>(2039); ///< Of this round, for each class of violations.
    std::vector<Standing> m_rivals;                               ///< Those of all rounds so far.
};

/// Up to a number that a person could type. Whole weights keep a model of whole numbers on the fastest kernels.
double roundedUp(double weight, bool prefersWhole)
{
    if (prefersWhole && weight >= 0.6 && weight < 100)
        return std::ceil(weight);
    const double step = std::pow(10, std::floor(std::log10(weight)) - 1);
    return toThreeDigits(std::ceil(weight / step) * step);
}

} // namespace

double typicalCoefficient(const Qubo& objective)
{
    std::vector<double> sizes;
    objective.forEachCoefficient([&](double coefficient) { sizes.push_back(std::abs(coefficient)); });
    std::erase(sizes, 0);
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    return sizes.empty() ? 0 : *middle;
}

ChosenWeight chooseWeight(const Encoding& encoding, const Qubo* objective, const std::stop_token& stop)
{
    using enum ChosenWeight::Reason;
    const Domain& domain = encoding.domain();
    const double bound = domain.statement.weighting ? domain.statement.weighting->bound : INFINITY;
    if (!objective || bound == 0)
        return {};
    const double typical = typicalCoefficient(*objective);
    const double usual = domain.ruleOfThumb();
    // Under the unbalanced penalty feasible answers pay too, so no weight makes the QUBO the problem.
    if (encoding.uses(Penalty::Form::Unbalanced))
        return {usual, RuleOfThumb};

    const double scale = typical > 0 ? typical : usual;
    const std::vector<int> tiers = tiersOf(encoding);
    WeightTrial trial(encoding, *objective, tiers, scale, stop);
    ByTier weights{};
    weights.fill(usual);
    for (int round = 0; round < trialRounds; ++round) {
        trial.sampleAt(weights);
        if (trial.hasSeenFeasible())
            weights = trial.thresholds();
        for (double& weight : weights)
            weight *= trial.hasSeenFeasible() ? trialMargin : 2;
    }
    if (!trial.hasSeenFeasible())
        return {usual, RuleOfThumb};

    // The first tier that has any rows gives the penalty.
    int first = static_cast<int>(weights.size()) - 1;
    for (const int tier : tiers)
        first = tier >= 0 ? std::min(first, tier) : first;
    if (std::ranges::max(tiers) < 0)
        first = 0;
    const bool prefersWhole = scale == std::floor(scale);
    const double threshold = trial.thresholds()[first];
    ChosenWeight chosen{roundedUp(weights[first], prefersWhole),
                        threshold > trial.weakest()[first] ? Tried : NoTemptation, threshold};
    for (std::size_t family = 0; family < tiers.size(); ++family) {
        if (tiers[family] > first)
            chosen.ofFamilies[domain.statement.families[family]] = roundedUp(weights[tiers[family]], prefersWhole);
    }
    return chosen;
}

Formulation ChosenWeight::statedIn(Formulation formulation, double factor) const
{
    const auto scaled = [factor](double chosen) { return factor == 1 ? chosen : toThreeDigits(factor * chosen); };
    formulation.penalty = scaled(weight);
    for (const auto& [family, own] : ofFamilies)
        formulation.weights[family] = scaled(own);
    return formulation;
}

} // namespace annealscope
