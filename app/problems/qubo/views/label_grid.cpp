#include "problems/qubo/views/label_grid.h"

#include <QRegularExpression>

#include <cmath>
#include <map>

namespace annealscope {
namespace {

constexpr std::size_t maxTables = 8;
constexpr double maxPlacesPerVariable = 8;

using Indices = std::vector<qlonglong>;

struct Table {
    std::vector<int> variables;
    std::vector<Indices> indices;
};

int squareSide(std::size_t count)
{
    return std::max(1, static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count)))));
}

/// Numbers the distinct values of indices [first, last) in ascending order.
std::map<Indices, int> ranks(const Table& table, std::size_t first, std::size_t last)
{
    std::map<Indices, int> found;
    for (const Indices& indices : table.indices)
        found.try_emplace(Indices(indices.begin() + first, indices.begin() + last));
    int next = 0;
    for (auto& [value, rank] : found)
        rank = next++;
    return found;
}

QStringList names(const std::map<Indices, int>& ranked)
{
    QStringList list;
    for (const auto& [value, rank] : ranked)
        list << QString::number(value.front());
    return list;
}

/// Returns false if the table would be mostly holes, or two labels would share a place.
bool appendTable(LabelGrid& grid, const Table& table)
{
    const std::size_t arity = table.indices.front().size();
    const auto rows = ranks(table, 0, 1);
    const auto columns = ranks(table, 1, 2);
    const auto inner = ranks(table, 2, arity);
    const double places = static_cast<double>(rows.size()) * static_cast<double>(columns.size() * inner.size());
    if (places > maxPlacesPerVariable * static_cast<double>(table.variables.size())
        || ranks(table, 0, arity).size() != table.variables.size())
        return false;

    const int across = squareSide(inner.size());
    const int gap = inner.size() > 1 ? 1 : 0;
    const QSize pitch(across + gap, (static_cast<int>(inner.size()) + across - 1) / across + gap);
    const int top = grid.size.height() > 0 ? grid.size.height() + 1 : 0;
    for (std::size_t member = 0; member < table.variables.size(); ++member) {
        const Indices& indices = table.indices[member];
        const int within = inner.at(Indices(indices.begin() + 2, indices.end()));
        grid.places[table.variables[member]] = {columns.at({indices[1]}) * pitch.width() + within % across,
                                                top + rows.at({indices[0]}) * pitch.height() + within / across};
    }
    grid.size = {std::max(grid.size.width(), static_cast<int>(columns.size()) * pitch.width() - gap),
                 top + static_cast<int>(rows.size()) * pitch.height() - gap};
    if (gap == 0 && table.variables.size() == grid.places.size()) {
        grid.rowNames = names(rows);
        grid.columnNames = names(columns);
    }
    return true;
}

void appendRows(LabelGrid& grid, const std::vector<int>& variables)
{
    const int across = std::max(grid.size.width(), squareSide(variables.size()));
    const int top = grid.size.height() > 0 ? grid.size.height() + 1 : 0;
    const int count = static_cast<int>(variables.size());
    for (int member = 0; member < count; ++member)
        grid.places[variables[member]] = {member % across, top + member / across};
    grid.size = {across, top + std::max(1, (count + across - 1) / across)};
}

} // namespace

LabelGrid layOutLabels(std::span<const std::string> labels)
{
    static const QRegularExpression number(QStringLiteral("-?[0-9]+"));
    LabelGrid grid{{0, 0}, std::vector<QPoint>(labels.size()), {}, {}};
    std::map<QString, Table> tables;
    std::vector<int> loose;
    for (int variable = 0; variable < std::ssize(labels); ++variable) {
        Indices indices;
        QString label = QString::fromStdString(labels[variable]);
        if (!label.isEmpty() && !label.front().isDigit()) {
            for (const QRegularExpressionMatch& match : number.globalMatch(label))
                indices.push_back(match.captured().toLongLong());
        }
        if (indices.size() < 2) {
            loose.push_back(variable);
            continue;
        }
        Table& table = tables[label.replace(number, QStringLiteral("0"))];
        table.variables.push_back(variable);
        table.indices.push_back(std::move(indices));
    }
    for (const auto& [pattern, table] : tables) {
        if (tables.size() > maxTables || !appendTable(grid, table))
            loose.insert(loose.end(), table.variables.begin(), table.variables.end());
    }
    std::ranges::sort(loose);
    if (!loose.empty() || labels.empty())
        appendRows(grid, loose);
    return grid;
}

} // namespace annealscope
