#include "annealscope/methods/constrained/layout.h"

#include <cmath>
#include <numeric>

namespace annealscope::constrained {
namespace {

constexpr int mostInTable = 1024;      // 8 MB
constexpr int mostInDenseTable = 4096; // 128 MB, which is less than three times what its pairs take

/// The row over the variables that can move. It has no terms if no state can break it.
IntegerModel::Row openPartOf(IntegerModel::Row row, const Layout& layout)
{
    double lowest = 0;
    double highest = 0;
    std::erase_if(row.terms, [&](const Coupling& term) {
        const double first = term.coefficient * layout.least[term.variable];
        const double second = term.coefficient * layout.most[term.variable];
        if (first == second) {
            row.least -= first;
            row.most -= first;
        } else {
            lowest += std::min(first, second);
            highest += std::max(first, second);
        }
        return first == second;
    });
    if ((lowest >= row.least && highest <= row.most) || row.softWeight == 0)
        row.terms.clear();
    return row;
}

void layOutRows(Layout& layout, std::span<const IntegerModel::Row> open)
{
    layout.columnStarts.resize(layout.least.size() + 1);
    for (const IntegerModel::Row& row : open) {
        for (const Coupling& term : row.terms)
            ++layout.columnStarts[term.variable + 1];
    }
    std::partial_sum(layout.columnStarts.begin(), layout.columnStarts.end(), layout.columnStarts.begin());
    layout.entries.resize(layout.columnStarts.back());
    std::vector<int> filled = layout.columnStarts;
    for (int constraint = 0; constraint < std::ssize(open); ++constraint) {
        const IntegerModel::Row& source = open[constraint];
        if (source.terms.empty())
            continue;
        Layout::Row row{constraint, source.least, source.most, source.softWeight.value_or(0), 0};
        row.first = static_cast<int>(layout.members.size());
        for (const bool takesWide : {false, true}) {
            row.firstWide = static_cast<int>(layout.members.size());
            for (const auto& [variable, coefficient] : source.terms) {
                if ((layout.most[variable] - layout.least[variable] > 1) != takesWide)
                    continue;
                layout.entries[filled[variable]] = {static_cast<int>(layout.rows.size()), variable, coefficient};
                layout.members.push_back(filled[variable]++);
                row.scale += std::abs(coefficient) / static_cast<double>(source.terms.size());
            }
        }
        row.end = static_cast<int>(layout.members.size());
        layout.rows.push_back(row);
    }
}

double typicalStep(const Layout& layout)
{
    double sum = 0;
    double count = 0;
    const auto add = [&](double change) {
        sum += std::abs(change);
        count += change != 0 ? 1 : 0;
    };
    for (const int variable : layout.movable) {
        add(layout.model.objective->linear(variable));
        add(layout.model.squares[variable]);
        for (const Coupling& pair : layout.model.objective->neighbours(variable))
            add(pair.coefficient);
    }
    for (const Layout::Row& row : layout.rows)
        add(row.softWeight * row.scale * row.scale);
    return count > 0 ? sum / count : 0;
}

} // namespace

Layout::Layout(IntegerModel source, std::vector<int> lowest, std::vector<int> highest)
    : model(std::move(source)), least(std::move(lowest)), most(std::move(highest)), permutationOf(least.size(), -1),
      hasPairs(model.objective->pairCount() > 0)
{
    std::vector<IntegerModel::Row> open;
    open.reserve(model.rows.size());
    for (const IntegerModel::Row& row : model.rows)
        open.push_back(openPartOf(row, *this));
    permutations = findPermutations(model, open, least, most);
    for (int index = 0; const Permutation& permutation : permutations) {
        for (const int variable : permutation.variables)
            permutationOf[variable] = index;
        ++index;
    }
    for (IntegerModel::Row& row : open) {
        if (!row.terms.empty() && permutationOf[row.terms.front().variable] >= 0)
            row.terms.clear();
    }
    layOutRows(*this, open);
    for (int variable = 0; variable < model.size(); ++variable) {
        if (least[variable] < most[variable])
            movable.push_back(variable);
    }
    const std::size_t size = least.size();
    isDense = hasPairs && size <= mostInDenseTable && 2 * model.objective->pairCount() > size * size / 6;
    if (isDense || (hasPairs && size <= mostInTable)) {
        table.resize(size * size);
        model.objective->forEachPair([&](int first, int second, double coefficient) {
            table[first * size + second] = table[second * size + first] = coefficient;
        });
    }
    costScale = typicalStep(*this);
}

} // namespace annealscope::constrained
