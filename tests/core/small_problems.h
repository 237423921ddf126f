#pragma once

// Seeded instances of each kind, small enough to go through every state.

#include "annealscope/kinds/assignment/assignment_domain.h"
#include "annealscope/kinds/colouring/colouring_domain.h"
#include "annealscope/kinds/knapsack/knapsack_domain.h"
#include "annealscope/kinds/maxcut/maxcut_domain.h"
#include "annealscope/kinds/partition/partition_domain.h"
#include "annealscope/kinds/program/program_domain.h"
#include "annealscope/kinds/queens/queens_domain.h"
#include "annealscope/kinds/shifts/shifts_domain.h"
#include "annealscope/kinds/tour/tour_domain.h"
#include "annealscope/problem/problem.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace annealscope::checks {

class Instances {
public:
    explicit Instances(unsigned seed) : m_random(seed) {}

    int between(int least, int most) { return least + static_cast<int>(m_random() % (most - least + 1)); }

    std::vector<double> numbers(int count, int least, int most)
    {
        std::vector<double> drawn(count);
        std::ranges::generate(drawn, [&] { return between(least, most); });
        return drawn;
    }

    std::vector<std::vector<double>> table(int rows, int columns, int least, int most)
    {
        std::vector<std::vector<double>> drawn(rows);
        std::ranges::generate(drawn, [&] { return numbers(columns, least, most); });
        return drawn;
    }

    Graph graph(int vertices, int lightest, int heaviest)
    {
        Graph drawn{vertices};
        for (int pair = 0; pair < vertices * vertices; ++pair) {
            if (pair / vertices < pair % vertices && between(0, 2) > 0)
                drawn.edges.push_back({pair / vertices, pair % vertices, 1.0 * between(lightest, heaviest)});
        }
        return drawn;
    }

    Cities map(int cities)
    {
        Cities drawn;
        for (const std::vector<double>& place : table(cities, 2, 0, 100))
            drawn.places.push_back({place[0], place[1]});
        return drawn;
    }

    Knapsack knapsack(int items, int heaviest)
    {
        Knapsack drawn{1.0 * between(heaviest, items * heaviest / 3)};
        for (const double weight : numbers(items, 1, heaviest))
            drawn.items.push_back({1.0 * between(1, 20), weight});
        return drawn;
    }

    /// Its rows hold for one drawn answer: a ceiling, a floor, and for some seeds an equality.
    IntegerProgram program()
    {
        IntegerProgram drawn{between(0, 1) == 0 ? Sense::Minimize : Sense::Maximize,
                             {{"a", 0, 1}, {"b", -2, 2}, {"c", 1, 3}, {"d", 4, 4}},
                             7};
        std::vector<int> answer;
        for (int variable = 0; const IntegerProgram::Variable& each : drawn.variables) {
            answer.push_back(between(each.least, each.most));
            drawn.linear.push_back({variable++, 1.0 * between(-5, 5)});
        }
        drawn.quadratic = {{0, 1, 1.0 * between(-2, 2)}, {2, 2, 1.0 * between(-2, 2)}};
        for (int index = between(0, 1); index < 3; ++index) {
            IntegerProgram::Row row{"row" + std::to_string(index)};
            for (int variable = 0; variable < 4; ++variable) {
                row.terms.push_back({variable, between(-1, 1) * 0.5});
                row.least = row.most += row.terms.back().coefficient * answer[variable];
            }
            if (index > 0)
                (index == 1 ? row.least : row.most) = index == 1 ? -INFINITY : INFINITY;
            drawn.rows.push_back(row);
        }
        return drawn;
    }

    /// Bits and small integers under a few rows of every sense, some in halves. Many have no feasible answer.
    IntegerProgram linearProgram(int variables, int rows)
    {
        IntegerProgram drawn{between(0, 1) == 0 ? Sense::Minimize : Sense::Maximize, {}, 3};
        for (int variable = 0; variable < variables; ++variable) {
            const int least = between(0, 3) == 0 ? between(-2, 1) : 0;
            drawn.variables.push_back(
                {std::to_string(variable) + "x", least, least + (between(0, 2) == 0 ? between(2, 3) : 1)});
            drawn.linear.push_back({variable, 1.0 * between(-9, 9)});
        }
        for (int index = 0; index < rows; ++index) {
            IntegerProgram::Row row{std::to_string(index) + "r"};
            const double unit = between(0, 2) == 0 ? 0.5 : 1;
            for (int variable = 0; variable < variables; ++variable) {
                if (between(0, 2) > 0)
                    row.terms.push_back({variable, unit * between(-3, 5)});
            }
            const int sense = between(0, 4);
            const double bound = unit * between(0, 6);
            row.least = sense < 2 ? -INFINITY : bound;
            row.most = sense == 2 || sense == 3 ? INFINITY : bound;
            drawn.rows.push_back(row);
        }
        return drawn;
    }

private:
    std::mt19937 m_random;
};

/// The best objective, with the soft rows, by trying every value of every variable. Nothing if no answer is feasible.
inline std::optional<double> bestByTrying(const IntegerProgram& program)
{
    const double sign = program.sense == Sense::Maximize ? -1 : 1;
    std::vector<int> values;
    std::ranges::transform(program.variables, std::back_inserter(values), &IntegerProgram::Variable::least);
    double lowest = INFINITY;
    for (std::size_t carry = 0; carry < values.size();) {
        double cost = sign * program.constant;
        for (const auto& [variable, coefficient] : program.linear)
            cost += sign * coefficient * values[variable];
        for (const auto& [first, second, coefficient] : program.quadratic)
            cost += sign * coefficient * values[first] * values[second];
        for (const IntegerProgram::Row& row : program.rows) {
            double sum = 0;
            for (const auto& [variable, coefficient] : row.terms)
                sum += coefficient * values[variable];
            const double outside = std::max({row.least - sum, sum - row.most, 0.0});
            cost += outside > 0 ? row.softWeight.value_or(INFINITY) * outside * outside : 0;
        }
        lowest = std::min(lowest, cost);
        for (carry = 0; carry < values.size() && ++values[carry] > program.variables[carry].most; ++carry)
            values[carry] = program.variables[carry].least;
    }
    return std::isfinite(lowest) ? std::optional(sign * lowest) : std::nullopt;
}

/// The length of the shortest tour, by trying every order.
inline double shortestTour(const Cities& cities)
{
    std::vector<int> order(cities.size());
    for (int city = 0; city < cities.size(); ++city)
        order[city] = city;
    double shortest = INFINITY;
    do {
        double length = 0;
        for (std::size_t stop = 0; stop < order.size(); ++stop)
            length += cities.distance(order[stop], order[(stop + 1) % order.size()]);
        shortest = std::min(shortest, length);
    } while (std::next_permutation(order.begin() + 1, order.end()));
    return shortest;
}

} // namespace annealscope::checks
