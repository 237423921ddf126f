#include "annealscope/problem/problem.h"

#include "annealscope/kinds/qubo/qubo_domain.h"
#include "annealscope/kinds/sudoku/sudoku_domain.h"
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

std::shared_ptr<const Qubo> withPenalties(const Encoding& encoding, const std::stop_token& stop)
{
    const Domain& domain = encoding.domain();
    const std::vector<Penalty>& penalties = encoding.penalties();
    if (!domain.hasConstraints() || domain.isInferred())
        return domain.statement.objective;
    QuboBuilder builder(encoding.size(), stop);
    if (domain.hasObjective())
        builder.addModel(*domain.statement.objective);
    for (std::size_t index = 0; index < penalties.size(); ++index)
        penalties[index].addTo(builder, domain.statement.constraints[index]);
    return domain.hasGivens() ? builtLikeTheLast(std::move(builder))
                              : std::make_shared<const Qubo>(std::move(builder).build());
}

/// A plain model gets the groups that can be inferred in it.
std::shared_ptr<const Domain> withGroups(const Subject& subject, const Formulation& formulation)
{
    std::shared_ptr<const Domain> domain = domainOf(subject);
    if (domain->statement.kind != "qubo" || domain->hasConstraints() || !formulation.infersGroups)
        return domain;
    const std::vector<ExactlyOne> groups = inferGroups(*domain->statement.objective);
    return groups.empty() ? domain : std::make_shared<const QuboDomain>(std::get<1>(subject), groups);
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

Problem::Problem(Subject subject, const Formulation& formulation, const std::stop_token& stop)
    : m_subject(std::move(subject)), m_formulation(formulation),
      m_encoding(withGroups(m_subject, formulation), formulation), m_sampled(std::make_shared<Sampled>())
{
    const Domain::Statement& statement = domain().statement;
    if (hasTwoScales())
        m_objectiveScale = typicalCoefficient(*statement.objective);
    if (formulation.choosesPenalty && domain().takesPenalty()) {
        m_chosenWeight = chooseWeight(m_encoding, stop);
        m_encoding.weigh(statedFormulation());
    }
    m_full = withPenalties(m_encoding, stop);
    assert(m_full && m_full->size() == m_encoding.size());
    m_defaultRange = defaultBetaRange(*m_full, fixing());
    if (domain().hasConstraints() && !statement.keepsUsualBetas)
        m_defaultRange = rangeOfPenalties(domain(), penalties(), m_objectiveScale, m_defaultRange);
    if (domain().hasObjective()) {
        m_tolerance = roundingBound(*statement.objective, statement.vartype);
    } else {
        // With a weight such as 0.1 the coefficients cancel only nearly, and a solution would not score 0.
        m_countsPenalties = !std::ranges::all_of(penalties(), isWholeNumber, &Penalty::weight);
    }
}

std::shared_ptr<const Problem> Problem::reformulated(const Formulation& formulation, const std::stop_token& stop) const
{
    return formulation == m_formulation ? shared_from_this()
                                        : std::make_shared<const Problem>(m_subject, formulation, stop);
}

const Problem::Sampled& Problem::madeSampled() const
{
    if (m_sampled->isMade)
        return *m_sampled;
    const std::scoped_lock lock(m_sampled->mutex);
    if (!m_sampled->isMade) {
        m_sampled->model =
            sampledSize() < m_full->size() ? std::make_shared<const Qubo>(fixing().substitute(*m_full)) : m_full;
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
    double cost = domain().hasObjective() ? domain().statement.objective->energy(fullState) : 0;
    for (auto penalty = penalties().begin(); const Constraint& constraint : domain().statement.constraints) {
        // A plain model holds the squares of its inferred groups, which for the picture are taken out again.
        if (constraint.softWeight)
            cost += (domain().isInferred() ? -penalty->weight : penalty->weight)
                    * std::pow(constraint.violation(fullState), 2);
        ++penalty;
    }
    return objective(cost);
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
        return fullEnergy(fixing().expand(State(sampledState.begin(), sampledState.end())));
    return sampled().energy(sampledState);
}

double Problem::fullEnergy(StateView fullState) const
{
    if (!m_countsPenalties)
        return m_full->energy(fullState);
    double sum = 0;
    for (std::size_t index = 0; index < penalties().size(); ++index)
        sum += penalties()[index].at(penalties()[index].sumIn(domain().statement.constraints[index], fullState));
    return toTwelveDigits(sum);
}

double Problem::objective(double energy) const
{
    return domain().inOwnSense(energy);
}

std::optional<double> Problem::goalEnergy(std::optional<double> target) const
{
    if (!domain().hasObjective())
        return 0;
    if (!target)
        return std::nullopt;
    return objective(*target) + m_tolerance;
}

std::optional<Board> Problem::solutionIn(StateView fullState) const
{
    const auto* sudoku = dynamic_cast<const SudokuDomain*>(&domain());
    if (!sudoku)
        return std::nullopt;
    const Answer answer = sudoku->decode(fullState);
    return sudoku->accepts(answer) ? std::optional(sudoku->boardOf(answer)) : std::nullopt;
}

} // namespace annealscope
