#include "annealscope/run/problem.h"

#include "annealscope/problems/qubo/qubo_domain.h"
#include "annealscope/problems/sudoku/sudoku_domain.h"
#include "annealscope/qubo/builder.h"

#include <cassert>
#include <charconv>
#include <limits>
#include <sstream>

namespace annealscope {
namespace {

std::shared_ptr<const Qubo> withPenalties(const Domain& domain, const Formulation& formulation)
{
    if (!domain.hasConstraints())
        return domain.statement.objective;
    QuboBuilder builder(domain.statement.variables);
    if (domain.hasObjective())
        builder.addModel(*domain.statement.objective);
    for (const auto& [members, family] : domain.statement.constraints)
        builder.addExactlyOne({members, domain.weightIn(formulation, family)});
    return std::make_shared<const Qubo>(std::move(builder).build());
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

std::shared_ptr<const Domain> domainOf(const Subject& subject)
{
    if (const Board* givens = std::get_if<Board>(&subject))
        return std::make_shared<const SudokuDomain>(*givens);
    const auto& labelled = std::get<1>(subject);
    return labelled->domain ? labelled->domain : std::make_shared<const QuboDomain>(labelled);
}

Problem::Problem(Subject subject, const Formulation& formulation)
    : m_subject(std::move(subject)), m_formulation(formulation), m_domain(domainOf(m_subject)),
      m_full(withPenalties(*m_domain, formulation))
{
    assert(m_full && m_full->size() == m_domain->statement.variables);
    if (std::optional<Fixing> settled = formulation.fix ? m_domain->fixing(formulation) : std::nullopt) {
        m_fixing = std::move(*settled);
        m_sampled = std::make_shared<const Qubo>(m_fixing.substitute(*m_full));
    } else {
        m_fixing = Fixing(std::vector<std::optional<bool>>(m_full->size()));
        m_sampled = m_full;
    }
    m_defaultRange = defaultBetaRange(*m_sampled);
    if (m_domain->hasObjective()) {
        m_tolerance = roundingBound(*m_domain->statement.objective, m_domain->statement.vartype);
    } else {
        // With a weight such as 0.1 the coefficients cancel only nearly, and a solution would not score 0.
        m_countsPenalties = !std::ranges::all_of(m_full->rules(), isWholeNumber, &ExactlyOne::weight);
    }
}

Schedule Problem::curveOf(const Schedule& schedule) const
{
    return schedule.isAutomatic() ? Schedule::between(m_defaultRange, schedule.kind) : asCurve(schedule, *m_sampled);
}

const LabelledQubo* Problem::labelled() const
{
    return givens() ? nullptr : std::get<1>(m_subject).get();
}

double Problem::energy(StateView sampledState) const
{
    if (m_countsPenalties)
        return fullEnergy(m_fixing.expand(State(sampledState.begin(), sampledState.end())));
    return m_sampled->energy(sampledState);
}

double Problem::fullEnergy(StateView fullState) const
{
    if (!m_countsPenalties)
        return m_full->energy(fullState);
    double sum = 0;
    for (const Constraint& constraint : m_domain->statement.constraints) {
        const int excess = constraint.bitsOn(fullState) - 1;
        if (excess != 0)
            sum += m_domain->weightIn(m_formulation, constraint.family) * excess * excess;
    }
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
