#include "annealscope/methods/constrained/permutation.h"

#include <numeric>

namespace annealscope::constrained {
namespace {

using Rows = std::span<const IntegerModel::Row>;

bool saysExactlyOne(const IntegerModel::Row& row, std::span<const int> least, std::span<const int> most)
{
    return !row.softWeight && row.least == 1 && row.most == 1
           && std::ranges::all_of(row.terms, [&](const Coupling& term) {
                  return term.coefficient == 1 && least[term.variable] == 0 && most[term.variable] == 1;
              });
}

/// The rows that cross this one, in their order. Empty unless each of its variables is in just one other row, and those
/// all differ.
std::vector<int> rowsAcross(int row, Rows rows, std::span<const std::vector<int>> rowsOf)
{
    std::vector<int> across;
    for (const Coupling& term : rows[row].terms) {
        const std::vector<int>& both = rowsOf[term.variable];
        if (both.size() != 2)
            return {};
        across.push_back(both[0] + both[1] - row);
    }
    std::ranges::sort(across);
    return std::ranges::adjacent_find(across) == across.end() ? across : std::vector<int>();
}

Permutation squareOf(std::span<const int> places, std::span<const int> items, Rows rows,
                     std::span<const std::vector<int>> rowsOf)
{
    Permutation square{static_cast<int>(places.size()), std::vector<int>(places.size() * items.size())};
    for (std::size_t place = 0; place < places.size(); ++place) {
        for (const Coupling& term : rows[places[place]].terms) {
            const int other = rowsOf[term.variable][0] + rowsOf[term.variable][1] - places[place];
            square.variables[place * items.size() + (std::ranges::lower_bound(items, other) - items.begin())] =
                term.variable;
        }
    }
    return square;
}

/// Fills in the links, if they account for every term that the objective has in the square's variables.
bool findLinks(Permutation& square, const Qubo& objective, std::span<const int> least, std::span<const int> most)
{
    const int size = square.size;
    std::vector<double> links((size + 1) * (size + 1));
    const auto link = [&](int earlier, int later) -> double& { return links[earlier * (size + 1) + later]; };
    bool isRing = false;
    for (int first = 0; first < size; ++first) {
        for (int second = 0; second < size; ++second) {
            if (first == second)
                continue;
            link(first, second) = objective.quadratic(square.variable(0, first), square.variable(1, second));
            isRing |= objective.quadratic(square.variable(size - 1, first), square.variable(0, second)) != 0;
        }
    }
    std::vector<int> cells(objective.size(), -1);
    for (int cell = 0; const int variable : square.variables)
        cells[variable] = cell++;
    std::ptrdiff_t linked = 0;
    for (int cell = 0; cell < size * size; ++cell) {
        const int place = cell / size;
        const int item = cell % size;
        double alone = objective.linear(square.variables[cell]);
        for (const auto& [other, coefficient] : objective.neighbours(square.variables[cell])) {
            const int otherPlace = cells[other] / size;
            const int otherItem = cells[other] % size;
            if (least[other] == most[other] || coefficient == 0) {
                alone += coefficient * least[other];
                continue;
            }
            if (cells[other] < 0)
                return false;
            if (otherPlace == place || otherItem == item)
                continue; // no permutation has both on
            if (otherPlace == (isRing ? (place + 1) % size : place + 1)) {
                if (coefficient != link(item, otherItem))
                    return false;
                ++linked;
            } else if (place != (isRing ? (otherPlace + 1) % size : otherPlace + 1)) {
                return false;
            }
        }
        if (!isRing && (place == 0 || place == size - 1))
            (place == 0 ? link(size, item) : link(item, size)) = alone;
        else if (alone != 0)
            return false;
    }
    std::ptrdiff_t between = 0;
    bool isSymmetric = true;
    for (int cell = 0; cell < size * size; ++cell) {
        between += link(cell / size, cell % size) != 0 ? 1 : 0;
        isSymmetric &= link(cell / size, cell % size) == link(cell % size, cell / size);
    }
    if (linked != between * (isRing ? size : size - 1))
        return false;
    constexpr int mostNear = 12;
    square.nearCount = std::min(size - 1, mostNear);
    for (int item = 0; item < size; ++item) {
        std::vector<int> others(size);
        std::iota(others.begin(), others.end(), 0);
        std::erase(others, item);
        std::ranges::sort(others, {}, [&](int other) { return std::pair(link(item, other), other); });
        square.nearest.insert(square.nearest.end(), others.begin(), others.begin() + square.nearCount);
    }
    square.links = std::move(links);
    square.isRing = isRing;
    square.isSymmetric = isSymmetric;
    return true;
}

} // namespace

std::vector<Permutation> findPermutations(const IntegerModel& model, Rows rows, std::span<const int> least,
                                          std::span<const int> most)
{
    constexpr int leastForLinks = 4;
    std::vector<std::vector<int>> rowsOf(model.variables.size());
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (const Coupling& term : rows[row].terms)
            rowsOf[term.variable].push_back(row);
    }
    std::vector<Permutation> found;
    std::vector<bool> isSeen(rows.size());
    for (int row = 0; row < std::ssize(rows); ++row) {
        if (isSeen[row] || !saysExactlyOne(rows[row], least, most))
            continue;
        const std::vector<int> places = rowsAcross(row, rows, rowsOf);
        const std::vector<int> items =
            places.size() > 1 ? rowsAcross(places.front(), rows, rowsOf) : std::vector<int>();
        const auto allCross = [&](const std::vector<int>& these, const std::vector<int>& those) {
            return std::ranges::all_of(these, [&](int each) {
                const bool isNew = !isSeen[each];
                isSeen[each] = true;
                return isNew && saysExactlyOne(rows[each], least, most) && rowsAcross(each, rows, rowsOf) == those;
            });
        };
        if (items.empty() || items.size() != places.size() || !allCross(places, items) || !allCross(items, places))
            continue;
        Permutation& square = found.emplace_back(squareOf(places, items, rows, rowsOf));
        // Nothing says which of the two families is the places, so the objective decides.
        if (square.size >= leastForLinks && !findLinks(square, *model.objective, least, most)) {
            square = squareOf(items, places, rows, rowsOf);
            findLinks(square, *model.objective, least, most);
        }
    }
    return found;
}

} // namespace annealscope::constrained
