#include "annealscope/kinds/clauses/clause_domain.h"

#include <cstdlib>

namespace annealscope {
namespace {

/// A negated literal counts as 1 - x, and its 1 goes into the bounds.
Constraint constraintOfClause(std::vector<int> literals)
{
    std::ranges::sort(literals, {}, [](int literal) { return std::pair(std::abs(literal), literal); });
    literals.erase(std::ranges::unique(literals).begin(), literals.end());
    const auto areOpposite = [](int first, int second) { return first == -second; };
    if (std::ranges::adjacent_find(literals, areOpposite) != literals.end())
        return {.members = {}, .least = 0, .most = 0};
    const auto negated = static_cast<double>(std::ranges::count_if(literals, [](int each) { return each < 0; }));
    Constraint clause{.members = {},
                      .least = 1 - negated,
                      .most = std::max(static_cast<double>(literals.size()), 1.0) - negated,
                      .keepsPairs = true};
    for (const int literal : literals) {
        clause.members.push_back(std::abs(literal) - 1);
        if (negated > 0)
            clause.coefficients.push_back(literal > 0 ? 1 : -1);
    }
    return clause;
}

Domain::Statement statementOfClauses(const Clauses& formula)
{
    Domain::Statement statement{
        .kind = "cnf", .variables = formula.variables, .families = {"clauses"}, .weighting = Domain::Weighting()};
    std::ranges::transform(formula.clauses, std::back_inserter(statement.constraints), constraintOfClause);
    return statement;
}

} // namespace

ClauseDomain::ClauseDomain(Clauses formula) : Domain(statementOfClauses(formula)), m_formula(std::move(formula)) {}

bool ClauseDomain::accepts(const Answer& answer) const
{
    const auto isTrue = [&](int literal) { return (answer[std::abs(literal) - 1] != 0) == (literal > 0); };
    return std::ranges::all_of(m_formula.clauses,
                               [&](const std::vector<int>& clause) { return std::ranges::any_of(clause, isTrue); });
}

} // namespace annealscope
