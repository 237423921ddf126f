#include "annealscope/run/problem.h"

#include "annealscope/problems/qubo/qubo_domain.h"
#include "annealscope/problems/sudoku/sudoku_domain.h"
#include "annealscope/qubo/builder.h"
#include "annealscope/qubo/groups.h"

#include <atomic>
#include <cassert>
#include <charconv>
#include <limits>
#include <mutex>
#include <sstream>

namespace annealscope {
namespace {

/// Typing a given makes a new model with the pairs of the one before, which is still in use.
std::shared_ptr<const Qubo> builtLikeTheLast(QuboBuilder builder)
{
    static std::mutex mutex;
    static std::weak_ptr<const Qubo> last;
    std::unique_lock lock(mutex);
    const std::shared_ptr<const Qubo> other = last.lock();
    lock.unlock();
    auto model =
        std::make_shared<const Qubo>(other ? std::move(builder).buildLike(*other) : std::move(builder).build());
    lock.lock();
    last = model;
    return model;
}

std::shared_ptr<const Qubo> withPenalties(const Domain& domain, std::span<const Penalty> penalties)
{
    if (!domain.hasConstraints() || domain.isInferred())
        return domain.statement.objective;
    QuboBuilder builder(domain.statement.variables);
    if (domain.hasObjective())
        builder.addModel(*domain.statement.objective);
    for (std::size_t index = 0; index < penalties.size(); ++index)
        penalties[index].addTo(builder, domain.statement.constraints[index]);
    return domain.hasGivens() ? builtLikeTheLast(std::move(builder))
                              : std::make_shared<const Qubo>(std::move(builder).build());
}

std::vector<Penalty> penaltiesOf(const Domain& domain, const Formulation& formulation)
{
    std::vector<Penalty> penalties;
    penalties.reserve(domain.statement.constraints.size());
    for (const Constraint& constraint : domain.statement.constraints) {
        const double weight = domain.isInferred() ? domain.statement.inferredWeights[penalties.size()]
                                                  : domain.weightIn(formulation, constraint.family);
        penalties.push_back(Penalty::of(constraint, weight, formulation.inequality));
    }
    return penalties;
}

double medianOf(std::vector<double> values)
{
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.empty() ? 0 : *middle;
}

std::vector<double> coefficientSizes(const Qubo& model)
{
    std::vector<double> sizes(model.size());
    for (int variable = 0; variable < model.size(); ++variable)
        sizes[variable] = std::abs(model.linear(variable));
    model.forEachPair([&](int, int, double coefficient) { sizes.push_back(std::abs(coefficient)); });
    std::erase(sizes, 0);
    return sizes;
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

bool isWholeNumber(double value)
{
    return value == std::floor(value);
}

/// The usual bound on the error of a sum: a rounding for each addition that a term goes through.
/// The constant is added once, so however large it is, it widens the bound only by its own last bit.
double roundingBound(const Qubo& model, Vartype vartype)
{
    double magnitude = 0;
    bool areWhole = true;
    const auto include = [&](double coefficient) {
        magnitude += std::abs(coefficient);
        areWhole = areWhole && isWholeNumber(coefficient);
    };
    for (int variable = 0; variable < model.size(); ++variable)
        include(model.linear(variable));
    model.forEachPair([&](int, int, double coefficient) { include(coefficient); });
    if (areWhole && isWholeNumber(model.offset()))
        return 0;
    // Turning spins into bits sums every term into the constant.
    const double additions =
        areWhole ? 1 : model.size() + (vartype == Vartype::Spin ? static_cast<double>(model.pairCount()) : 1);
    return std::numeric_limits<double>::epsilon() * (additions * magnitude + std::abs(model.offset()));
}

double toTwelveDigits(double value)
{
    std::array<char, 32> text{};
    const char* end = std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::general, 12).ptr;
#ifdef __cpp_lib_to_chars
    std::from_chars(text.data(), end, value);
#else // libc++ before version 20 cannot
    std::istringstream digits(std::string(text.data(), end - text.data()));
    digits.imbue(std::locale::classic());
    digits >> value;
#endif
    return value;
}

} // namespace

struct Problem::Sampled {
    std::mutex mutex;
    std::atomic<bool> isMade = false;
    std::shared_ptr<const Qubo> model;
    std::shared_ptr<const Survey> survey;
};

std::shared_ptr<const Domain> domainOf(const Subject& subject)
{
    if (const Board* givens = std::get_if<Board>(&subject))
        return std::make_shared<const SudokuDomain>(*givens);
    const auto& labelled = std::get<1>(subject);
    return labelled->domain ? labelled->domain : std::make_shared<const QuboDomain>(labelled);
}

Problem::Problem(Subject subject, const Formulation& formulation)
    : m_subject(std::move(subject)), m_formulation(formulation), m_domain(domainOf(m_subject)),
      m_sampled(std::make_shared<Sampled>())
{
    if (hasTwoScales())
        m_objectiveScale = medianOf(coefficientSizes(*m_domain->statement.objective));
    else if (m_domain->statement.kind == "qubo" && formulation.infersGroups)
        inferConstraints();
    m_penalties = penaltiesOf(*m_domain, formulation);
    m_hasSoft = std::ranges::any_of(m_domain->statement.constraints,
                                    [](const Constraint& each) { return each.softWeight.has_value(); });
    m_full = withPenalties(*m_domain, m_penalties);
    assert(m_full && m_full->size() == m_domain->statement.variables);
    fixVariables();
    m_defaultRange = defaultBetaRange(*m_full, m_fixing);
    if (m_domain->hasConstraints() && !m_domain->statement.keepsUsualBetas)
        m_defaultRange = rangeOfPenalties(*m_domain, m_penalties, m_objectiveScale, m_defaultRange);
    if (m_domain->hasObjective()) {
        m_tolerance = roundingBound(*m_domain->statement.objective, m_domain->statement.vartype);
    } else {
        // With a weight such as 0.1 the coefficients cancel only nearly, and a solution would not score 0.
        m_countsPenalties = !std::ranges::all_of(m_penalties, isWholeNumber, &Penalty::weight);
    }
}

void Problem::inferConstraints()
{
    const auto& model = std::get<1>(m_subject);
    InferredGroups inferred = inferGroups(model->model);
    if (inferred.groups.empty())
        return;
    m_domain = std::make_shared<const QuboDomain>(model, inferred.groups);
    m_objectiveScale = medianOf(std::move(inferred.leftOver));
}

void Problem::fixVariables()
{
    if (std::optional<Fixing> settled = m_formulation.fix ? m_domain->fixing(m_formulation) : std::nullopt) {
        m_fixing = std::move(*settled);
    } else {
        // Slack bits are there under any encoding, so that a state of one suits another.
        std::vector<std::optional<bool>> values(m_full->size());
        for (int variable = m_full->size() - m_domain->statement.slackBits; variable < m_full->size(); ++variable) {
            if (m_penalties[m_domain->ownerOfSlack(variable)].form != Penalty::Form::Slack)
                values[variable] = false;
        }
        m_fixing = Fixing(values);
    }
}

const Problem::Sampled& Problem::madeSampled() const
{
    if (m_sampled->isMade)
        return *m_sampled;
    const std::scoped_lock lock(m_sampled->mutex);
    if (!m_sampled->isMade) {
        m_sampled->model =
            sampledSize() < m_full->size() ? std::make_shared<const Qubo>(m_fixing.substitute(*m_full)) : m_full;
        m_sampled->survey = std::make_shared<const Survey>(m_sampled->model, m_defaultRange);
        m_sampled->isMade = true;
    }
    return *m_sampled;
}

const std::shared_ptr<const Qubo>& Problem::sharedSampled() const
{
    return madeSampled().model;
}

const std::shared_ptr<const Survey>& Problem::survey() const
{
    return madeSampled().survey;
}

double Problem::objectiveIn(StateView fullState) const
{
    double cost = m_domain->hasObjective() ? m_domain->statement.objective->energy(fullState) : 0;
    for (std::size_t index = 0; (m_domain->isInferred() || m_hasSoft) && index < m_penalties.size(); ++index) {
        const Constraint& constraint = m_domain->statement.constraints[index];
        const double weight = constraint.softWeight.value_or(m_domain->isInferred() ? -m_penalties[index].weight : 0);
        cost += weight * std::pow(constraint.violation(fullState), 2);
    }
    return objective(cost);
}

std::optional<double> Problem::costOf(StateView fullState) const
{
    const Answer answer = m_domain->decode(fullState);
    if (!m_domain->accepts(answer))
        return std::nullopt;
    double cost = objective(m_domain->worth(answer));
    for (const Constraint& constraint :
         m_hasSoft ? std::span(m_domain->statement.constraints) : std::span<const Constraint>())
        cost += constraint.softWeight ? *constraint.softWeight * std::pow(constraint.violation(fullState), 2) : 0;
    return cost;
}

Schedule Problem::curveOf(const Schedule& schedule) const
{
    return schedule.isAutomatic() ? Schedule::between(m_defaultRange, schedule.kind) : asCurve(schedule, *m_full);
}

const LabelledQubo* Problem::labelled() const
{
    return givens() ? nullptr : std::get<1>(m_subject).get();
}

double Problem::energy(StateView sampledState) const
{
    if (m_countsPenalties)
        return fullEnergy(m_fixing.expand(State(sampledState.begin(), sampledState.end())));
    return sampled().energy(sampledState);
}

double Problem::fullEnergy(StateView fullState) const
{
    if (!m_countsPenalties)
        return m_full->energy(fullState);
    double sum = 0;
    for (std::size_t index = 0; index < m_penalties.size(); ++index)
        sum += m_penalties[index].at(m_penalties[index].sumIn(m_domain->statement.constraints[index], fullState));
    return toTwelveDigits(sum);
}

double Problem::objective(double energy) const
{
    return m_domain->statement.sense == Sense::Maximize ? 0 - energy : energy;
}

std::optional<double> Problem::goalEnergy(std::optional<double> target) const
{
    if (!m_domain->hasObjective())
        return 0;
    if (!target)
        return std::nullopt;
    return objective(*target) + m_tolerance;
}

std::optional<Board> Problem::solutionIn(StateView fullState) const
{
    const auto* sudoku = dynamic_cast<const SudokuDomain*>(m_domain.get());
    if (!sudoku)
        return std::nullopt;
    const Answer answer = sudoku->decode(fullState);
    return sudoku->accepts(answer) ? std::optional(sudoku->boardOf(answer)) : std::nullopt;
}

std::vector<int> Problem::brokenConstraints(StateView fullState) const
{
    return labelled() ? m_domain->broken(fullState) : std::vector<int>();
}

} // namespace annealscope
