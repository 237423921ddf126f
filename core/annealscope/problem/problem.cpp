#include "annealscope/problem/problem.h"

#include "annealscope/basics/decimal.h"
#include "annealscope/basics/digits.h"
#include "annealscope/qubo/builder.h"

#include <cassert>
#include <limits>

namespace annealscope {
namespace {

Qubo withPenalties(const Encoding& encoding, const Qubo* objective, const Problem* like, const std::stop_token& stop)
{
    QuboBuilder builder(encoding.size(), stop);
    if (objective)
        builder.addModel(*objective);
    for (auto constraint = encoding.domain().statement.constraints.begin();
         const Penalty& penalty : encoding.penalties())
        penalty.addTo(builder, *constraint++);
    return like ? std::move(builder).buildLike(like->full()) : std::move(builder).build();
}

SharedDomain withGroups(const SharedDomain& domain, const Formulation& formulation)
{
    const SharedDomain inferred = formulation.infersGroups ? domain->withInferredGroups() : nullptr;
    return inferred ? inferred : domain;
}

/// From where the stiffest penalty melts, to where both the weakest and the objective have frozen.
BetaRange rangeOfPenalties(const Domain& domain, std::span<const Penalty> penalties, double objectiveScale,
                           BetaRange usual)
{
    double stiffest = objectiveScale;
    double weakest = objectiveScale > 0 ? objectiveScale / 4 : INFINITY;
    for (std::size_t index = 0; index < penalties.size(); ++index) {
        const Penalty& penalty = penalties[index];
        if (penalty.form == Penalty::Form::None || penalty.weight == 0)
            continue;
        for (const auto& [bit, units] : penalty.terms(domain.statement.constraints[index]))
            stiffest = std::max(stiffest, penalty.weight / penalty.divisor * units * units);
        weakest = std::min(weakest, penalty.weight);
    }
    const auto usable = [](double beta) { return toThreeDigits(std::clamp(beta, 1e-280, 1e280)); };
    return stiffest > 0 ? BetaRange{usable(0.5 / stiffest), usable(12 / weakest)} : usual;
}

/// The usual bound on the error of a sum: a rounding for each addition that a term goes through.
/// The constant is added once, so however large it is, it widens the bound only by its own last bit.
double roundingBound(const Qubo& model, Vartype vartype)
{
    const auto [magnitude, areWhole] = magnitudeOf(model);
    if (areWhole && isWholeNumber(model.offset()))
        return 0;
    // Turning spins into bits sums every term into the constant.
    const double additions =
        areWhole ? 1 : model.size() + (vartype == Vartype::Spin ? static_cast<double>(model.pairCount()) : 1);
    return std::numeric_limits<double>::epsilon() * (additions * magnitude + std::abs(model.offset()));
}

} // namespace

bool fitsInQubo(const SharedDomain& domain, const Formulation& formulation)
{
    constexpr double mostSlackBits = 64;
    double atMost = 0;
    for (const Constraint& row : domain->statement.constraints)
        atMost += std::pow(static_cast<double>(row.members.size()) + mostSlackBits, 2) / 2;
    return !domain->takesPenalty() || atMost <= QuboTooLarge::mostPairs
           || Encoding(domain, formulation).pairsOfPenalties() <= QuboTooLarge::mostPairs;
}

Problem::Problem(SharedDomain domain, const Formulation& formulation, const std::stop_token& stop, const Problem* like)
    : m_source(std::move(domain)), m_formulation(formulation),
      m_encoding(withGroups(m_source, formulation), formulation),
      m_objective(like && like->m_source == m_source ? like->m_objective : m_source->makeObjective())
{
    const Domain& own = m_encoding.domain();
    const Domain::Statement& statement = own.statement;
    assert(own.hasObjective() == (m_objective != nullptr));
    if (hasObjectiveAndConstraints())
        m_objectiveScale = typicalCoefficient(*m_objective);
    m_onlySeeksFeasibility = hasObjectiveAndConstraints() && m_objectiveScale == 0
                             && std::ranges::none_of(statement.constraints, [](const Constraint& each) {
                                    return each.softWeight.has_value();
                                });
    if (own.takesPenalty() && m_encoding.pairsOfPenalties() > QuboTooLarge::mostPairs)
        throw QuboTooLarge(m_encoding.pairsOfPenalties());
    if (!formulation.penalty && own.takesPenalty()) {
        m_chosenWeight = chooseWeight(m_encoding, m_objective.get(), stop);
        m_encoding.weigh(statedFormulation());
    }
    if (own.hasConstraints() && !own.isInferred() && formulation.hasPenalties)
        m_full = std::make_shared<const Qubo>(withPenalties(m_encoding, m_objective.get(), like, stop));
    else
        m_full = m_objective ? m_objective : std::make_shared<const Qubo>(QuboBuilder(m_encoding.size()).build());
    assert(m_full && m_full->size() == m_encoding.size());
    m_defaultRange = defaultBetaRange(*m_full, fixing());
    if (own.hasConstraints() && !statement.usesDWaveBetas)
        m_defaultRange = rangeOfPenalties(own, penalties(), m_objectiveScale, m_defaultRange);
    if (m_objective) {
        m_tolerance = roundingBound(*m_objective, statement.vartype);
    } else {
        // With a weight such as 0.1 the coefficients cancel only nearly, and a solution would not score 0.
        m_countsPenalties = !std::ranges::all_of(penalties(), isWholeNumber, &Penalty::weight);
    }
}

std::shared_ptr<const Problem> Problem::reformulated(const Formulation& formulation, const std::stop_token& stop) const
{
    return formulation == m_formulation ? shared_from_this()
                                        : std::make_shared<const Problem>(m_source, formulation, stop, this);
}

void Problem::makeSampled() const
{
    std::call_once(m_sampledIsMade, [this] {
        m_sampled =
            sampledSize() < m_full->size() ? std::make_shared<const Qubo>(fixing().substitute(*m_full)) : m_full;
        m_survey = std::make_shared<const Survey>(m_sampled, m_defaultRange);
    });
}

const std::shared_ptr<const Qubo>& Problem::sharedSampled() const
{
    makeSampled();
    return m_sampled;
}

const std::shared_ptr<const Survey>& Problem::survey() const
{
    makeSampled();
    return m_survey;
}

double Problem::objectiveIn(StateView fullState) const
{
    double cost = m_objective ? m_objective->energy(fullState) : 0;
    for (auto penalty = penalties().begin(); const Constraint& constraint : domain().statement.constraints) {
        // A plain model holds the squares of its inferred groups, which for the picture are taken out again.
        if (constraint.softWeight)
            cost += (domain().isInferred() ? -penalty->weight : penalty->weight)
                    * std::pow(constraint.violation(fullState), 2);
        ++penalty;
    }
    return inOwnSense(cost);
}

Schedule Problem::curveOf(const Schedule& schedule) const
{
    return schedule.isAutomatic() ? Schedule::between(m_defaultRange, schedule.kind) : asCurve(schedule, *m_full);
}

double Problem::energy(StateView sampledState) const
{
    if (m_countsPenalties || keepsRowsApart())
        return fullEnergy(fixing().expand(State(sampledState.begin(), sampledState.end())));
    return sampled().energy(sampledState);
}

double Problem::fullEnergy(StateView fullState) const
{
    if (keepsRowsApart()) {
        const auto isHard = [&](int index) { return !domain().statement.constraints[index].softWeight; };
        return inOwnSense(objectiveIn(fullState))
               + penalty() * static_cast<double>(std::ranges::count_if(domain().broken(fullState), isHard));
    }
    if (!m_countsPenalties)
        return m_full->energy(fullState);
    double sum = 0;
    for (std::size_t index = 0; index < penalties().size(); ++index)
        sum += penalties()[index].at(penalties()[index].sumIn(domain().statement.constraints[index], fullState));
    return fromDecimal(toDecimal(sum, 12)).value_or(sum);
}

std::optional<double> Problem::goalEnergy(std::optional<double> target) const
{
    if (!domain().hasObjective())
        return 0;
    if (!target)
        return std::nullopt;
    return inOwnSense(*target) + m_tolerance;
}

} // namespace annealscope
