#include "kinds/qubo/views/label_grid.h"

#include "io/text/json.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace annealscope {

namespace {

constexpr std::size_t maxTables = 8;
constexpr double maxPlacesPerVariable = 8;

struct LabelTable {
    std::vector<int> variables;
    std::vector<QStringList> indices;
};

/// The distinct values that some of a table's indices take together.
struct Ranking {
    QStringList names;
    std::vector<int> ranks; ///< Of each member.
};

int squareSide(std::size_t count)
{
    return std::max(1, static_cast<int>(std::ceil(std::sqrt(static_cast<double>(count)))));
}

/// In its order 2 comes before 10.
QString naturalKey(const QString& text)
{
    constexpr int widest = 12;
    QString key;
    for (qsizetype place = 0; place < text.size();) {
        const qsizetype digits =
            std::find_if_not(text.begin() + place, text.end(), [](QChar each) { return each.isDigit(); })
            - (text.begin() + place);
        key += digits > 0 ? text.sliced(place, digits).rightJustified(widest, u'0') : text.sliced(place, 1);
        place += std::max<qsizetype>(digits, 1);
    }
    return key;
}

/// What the labels of its table share, and then its indices.
QStringList partsOf(const QString& label)
{
    static const QRegularExpression bracket(QStringLiteral("[\\[(]"));
    static const QRegularExpression mark(QStringLiteral("[\\s_'\\x22]*(?:[\\[\\](),][\\s_'\\x22]*)+"));
    static const QRegularExpression number(QStringLiteral("[0-9]+"));
    if (const qsizetype open = label.indexOf(bracket); open >= 0)
        return QStringList{label.first(open)} + label.sliced(open).split(mark, Qt::SkipEmptyParts);
    QStringList parts{QString(label).replace(number, QStringLiteral("0"))};
    for (const QRegularExpressionMatch& match : number.globalMatch(label))
        parts << match.captured();
    const QStringList words = label.split(u'_', Qt::SkipEmptyParts);
    return parts.size() > 2 || words.size() < 2 ? parts : words.size() > 2 ? words : QStringList{QString()} + words;
}

/// Sorted by name, as dimod does, a week would start on Friday. 0 for what is no day.
int dayOfWeek(const QString& name)
{
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale(QLocale::Japanese)}) {
        for (int day = 1; day <= 7; ++day) {
            if (name.compare(locale.dayName(day, QLocale::ShortFormat), Qt::CaseInsensitive) == 0
                || name.compare(locale.dayName(day), Qt::CaseInsensitive) == 0)
                return day;
        }
    }
    return 0;
}

/// Numbered names and days are sorted. Others keep the order in which they first come.
Ranking rankingOf(const LabelTable& table, std::span<const int> positions)
{
    Ranking ranking;
    QHash<QString, int> seen;
    for (const QStringList& indices : table.indices) {
        QStringList parts;
        for (const int position : positions)
            parts << indices[position];
        const QString name = parts.join(u',');
        if (!seen.contains(name)) {
            seen.insert(name, static_cast<int>(ranking.names.size()));
            ranking.names << name;
        }
        ranking.ranks.push_back(seen.value(name));
    }
    const bool areDays = std::ranges::all_of(ranking.names, dayOfWeek);
    if (!areDays && std::ranges::any_of(ranking.names, [](const QString& name) { return naturalKey(name) == name; }))
        return ranking;
    const QStringList unsorted = ranking.names;
    std::ranges::sort(ranking.names, {}, [areDays](const QString& name) {
        return std::pair(areDays ? dayOfWeek(name) : name.startsWith(u'-') ? name.toDouble() : 0, naturalKey(name));
    });
    for (int rank = 0; const QString& name : std::as_const(ranking.names))
        seen[name] = rank++;
    for (int& rank : ranking.ranks)
        rank = seen.value(unsorted[rank]);
    return ranking;
}

/// Returns false if fewer than two indices vary, the table would be mostly holes, or two labels would share a place.
bool appendTable(LabelGrid& grid, const LabelTable& table)
{
    std::vector<int> varying;
    for (int position = 0; position < table.indices.front().size(); ++position) {
        if (std::ranges::any_of(table.indices, [&](const QStringList& each) {
                return each[position] != table.indices.front()[position];
            }))
            varying.push_back(position);
    }
    if (varying.size() < 2)
        return false;
    const Ranking rows = rankingOf(table, std::span(varying).first(1));
    const Ranking columns = rankingOf(table, std::span(varying).subspan(1, 1));
    const Ranking inner = rankingOf(table, std::span(varying).subspan(2));
    std::set<std::array<int, 3>> taken;
    for (std::size_t member = 0; member < table.variables.size(); ++member)
        taken.insert({rows.ranks[member], columns.ranks[member], inner.ranks[member]});
    const double places =
        static_cast<double>(rows.names.size()) * static_cast<double>(columns.names.size() * inner.names.size());
    if (places > maxPlacesPerVariable * static_cast<double>(table.variables.size())
        || taken.size() != table.variables.size())
        return false;

    const int across = squareSide(inner.names.size());
    const int down = (static_cast<int>(inner.names.size()) + across - 1) / across;
    const int gap = inner.names.size() > 1 ? 1 : 0;
    const int top = grid.size.height() > 0 ? grid.size.height() + 2 : 0; // with room for sums and headings
    for (std::size_t member = 0; member < table.variables.size(); ++member)
        grid.places[table.variables[member]] = {columns.ranks[member] * (across + gap) + inner.ranks[member] % across,
                                                top + rows.ranks[member] * (down + gap) + inner.ranks[member] / across};
    for (int rank = 0; rank < rows.names.size(); ++rank)
        grid.rowHeadings.push_back({{0, top + rank * (down + gap)}, rows.names[rank], down});
    for (int rank = 0; rank < columns.names.size(); ++rank)
        grid.columnHeadings.push_back({{rank * (across + gap), top}, columns.names[rank], across});
    grid.size = {std::max(grid.size.width(), static_cast<int>(columns.names.size()) * (across + gap) - gap),
                 top + static_cast<int>(rows.names.size()) * (down + gap) - gap};
    grid.tableHeight = grid.size.height();
    grid.inTables += static_cast<int>(table.variables.size());
    return true;
}

void appendRows(LabelGrid& grid, const std::vector<std::pair<QString, int>>& variables)
{
    const int across = std::max(grid.size.width(), squareSide(variables.size()));
    const int top = grid.size.height() > 0 ? grid.size.height() + 1 : 0;
    const int count = static_cast<int>(variables.size());
    for (int member = 0; member < count; ++member)
        grid.places[variables[member].second] = {member % across, top + member / across};
    grid.size = {across, top + std::max(1, (count + across - 1) / across)};
}

} // namespace

LabelGrid layOutLabels(std::span<const std::string> labels)
{
    LabelGrid grid{.places = std::vector<QPoint>(labels.size())};
    std::map<std::pair<QString, qsizetype>, LabelTable> tables;
    std::vector<std::pair<QString, int>> loose; // each after the key that it is sorted by
    for (int variable = 0; variable < std::ssize(labels); ++variable) {
        const std::string& label = labels[variable];
        if (!label.starts_with('"') && !label.starts_with('[')) {
            loose.emplace_back(QString(), variable);
            continue;
        }
        const QStringList parts = partsOf(labelText(label));
        LabelTable& table = tables[{parts.front(), parts.size()}];
        table.variables.push_back(variable);
        table.indices.push_back(parts.sliced(1));
    }
    std::size_t made = 0;
    for (const auto& [pattern, table] : tables) {
        // Slack bits have two indices too, but are no part of the answer, and come last.
        const bool isSlack = pattern.first.startsWith(u"slack", Qt::CaseInsensitive);
        if (const std::size_t rows = grid.rowHeadings.size();
            made < maxTables && !isSlack && appendTable(grid, table)) {
            grid.tableNames.push_back({grid.rowHeadings[rows].place, pattern.first});
            ++made;
            continue;
        }
        for (const int variable : table.variables)
            loose.emplace_back((isSlack ? u'2' : u'1') + naturalKey(labelText(labels[variable])), variable);
    }
    if (made == 1)
        grid.tableNames.clear();
    std::ranges::sort(loose);
    if (!loose.empty() || labels.empty())
        appendRows(grid, loose);
    return grid;
}

} // namespace annealscope
