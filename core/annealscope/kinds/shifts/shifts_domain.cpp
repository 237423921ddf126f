#include "annealscope/kinds/shifts/shifts_domain.h"

#include "annealscope/qubo/builder.h"

namespace annealscope {
namespace {

Domain::Statement statementOfShifts(const Roster& roster)
{
    const int nights = roster.nights();
    Domain::Statement statement{.kind = "shifts",
                                .variables = roster.people() * nights,
                                .hasObjective = true,
                                .families = {"cover", "load", "rest"}};
    for (const double needed : roster.needed)
        statement.constraints.push_back({{}, 0, {}, needed, needed});
    statement.constraints.resize(nights + roster.people(), {{}, 1, {}, 0, static_cast<double>(roster.mostNights)});
    for (int bit = 0; bit < statement.variables; ++bit) {
        statement.constraints[bit % nights].members.push_back(bit);
        statement.constraints[nights + bit / nights].members.push_back(bit);
    }
    double dearest = 0;
    for (int bit = 0; bit < roster.people() * nights; ++bit) {
        dearest = std::max(dearest, roster.costs[bit / nights].at(bit % nights));
        if (bit % nights > 0)
            statement.constraints.push_back(Constraint::atMostOne({bit - 1, bit}, 2));
    }
    statement.weighting = Domain::Weighting{dearest, translatable("Parameter", "the greatest cost")};
    return statement;
}

} // namespace

ShiftsDomain::ShiftsDomain(Roster roster) : Domain(statementOfShifts(roster)), m_roster(std::move(roster)) {}

std::string ShiftsDomain::label(int variable) const
{
    return indexedLabel("x[" + personName(variable / m_roster.nights()) + ']', {variable % m_roster.nights() + 1});
}

std::string ShiftsDomain::constraintName(int constraint) const
{
    const int nights = m_roster.nights();
    const int last = statement.constraints[constraint].members.back();
    switch (statement.constraints[constraint].family) {
    case 0: return "cover " + std::to_string(constraint + 1);
    case 1: return "load " + personName(last / nights);
    default: return "rest " + personName(last / nights) + ' ' + std::to_string(last % nights);
    }
}

bool ShiftsDomain::accepts(const Answer& answer) const
{
    std::vector<int> cover(m_roster.nights());
    for (auto works = answer.begin(); works != answer.end(); works += m_roster.nights()) {
        const std::span week(works, cover.size());
        if (std::ranges::count(week, 1) > m_roster.mostNights || !std::ranges::search_n(week, 2, 1).empty())
            return false;
        std::ranges::transform(cover, week, cover.begin(), std::plus());
    }
    return cover == m_roster.needed;
}

double ShiftsDomain::worth(const Answer& answer) const
{
    double total = 0;
    for (int bit = 0; bit < std::ssize(answer); ++bit)
        total += answer[bit] * m_roster.costs[bit / m_roster.nights()][bit % m_roster.nights()];
    return total;
}

std::shared_ptr<const Qubo> ShiftsDomain::makeObjective() const
{
    QuboBuilder builder(statement.variables);
    for (int bit = 0; bit < statement.variables; ++bit)
        builder.addLinear(bit, m_roster.costs[bit / m_roster.nights()][bit % m_roster.nights()]);
    return std::make_shared<const Qubo>(std::move(builder).build());
}

} // namespace annealscope
