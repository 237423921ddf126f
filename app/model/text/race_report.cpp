#include "model/text/race_report.h"

#include "io/text/format.h"
#include "io/text/messages.h"
#include "model/text/descriptions.h"

namespace annealscope {

namespace {

QString briefly(double count)
{
    const int thousands = std::clamp(static_cast<int>(std::log10(std::max(count, 1.0)) / 3), 0, 4);
    return format::rounded(count / std::pow(1000, thousands)) + QStringList{"", "k", "M", "G", "T"}[thousands];
}

} // namespace

QString RaceReport::nameOf(const Comparison& comparison, const Comparison::Column& column)
{
    const Settings& own = column.setup.settings;
    const auto differ = [&](const auto& key) {
        return comparison.isRace() && std::ranges::any_of(comparison.columns(), [&](const auto& other) {
                   return key(other->setup.settings) != key(own);
               });
    };
    if (differ([](const Settings& settings) { return settings.method.name; }))
        return Descriptions::method(own);
    if (differ([](const Settings& settings) { return settings.formulation.inequality; }))
        return translated(
            parameterNamed("inequality").choices.at(static_cast<std::size_t>(own.formulation.inequality)).title);
    return displayName(column.setup);
}

QString RaceReport::verdict(const Comparison& comparison)
{
    const std::optional<Standings>& standings = comparison.standings();
    if (comparison.isTiming())
        return tr("Timing each column, to see how many reads fit…");
    if (!standings)
        return comparison.isBusy() ? tr("The columns take turns, so that their times compare.") : QString();
    if (!standings->leader)
        return tr("No column succeeded, so they cannot be ranked.");
    const auto name = [&](int index) {
        const Comparison::Column& column = *comparison.columns()[index];
        const QString own = nameOf(comparison, column);
        const auto isNamesake = [&](const auto& other) { return nameOf(comparison, *other) == own; };
        int place = 0;
        while (&comparison.column(place) != &column)
            ++place;
        return comparison.isBlind() || std::ranges::count_if(comparison.columns(), isNamesake) > 1
                   ? tr("Column %1").arg(place + 1)
                   : own;
    };
    QStringList close;
    QStringList level{name(*standings->leader)};
    for (const int index : standings->withinNoise)
        (standings->entries[index].cost == standings->entries[*standings->leader].cost ? level : close) << name(index);
    QString text = (comparison.secondsEach() ? tr("%1 needs the least time") : tr("%1 needs the fewest proposals"))
                       .arg(name(*standings->leader));
    text = level.size() > 1  ? tr("These tie for the lead: %1.").arg(level.join(tr(", ")))
           : close.isEmpty() ? tr("%1, by more than noise.").arg(text)
                             : tr("%1, but the difference from %2 may be chance.").arg(text, close.join(tr(", ")));
    if (!comparison.secondsEach() && !searchesQubo(comparison.columns()[*standings->leader]->setup.settings))
        text += u' ' + tr("Its proposal is a whole chain of flips, so compare the times too.");
    return standings->bestFound
               ? text + u' ' + tr("A success is to reach %1, the best found.").arg(format::value(*standings->bestFound))
               : text;
}

QString RaceReport::cost(const Comparison& comparison, const Comparison::Column& column)
{
    if (!comparison.standings())
        return {};
    const auto& columns = comparison.columns();
    const Standings::Entry& entry =
        comparison.standings()
            ->entries[std::ranges::find(columns, &column, &std::unique_ptr<Comparison::Column>::get) - columns.begin()];
    const auto amount = comparison.secondsEach() ? format::duration : briefly;
    const auto withUnit = [&](double cost) {
        return comparison.secondsEach() ? amount(cost) : tr("%1 proposals").arg(amount(cost));
    };
    if (entry.score.successes == 0)
        return tr("To 99%: more than %1").arg(withUnit(entry.interval.low));
    const QString text =
        tr("To 99%: %1 (%2–%3)").arg(withUnit(entry.cost), amount(entry.interval.low), amount(entry.interval.high));
    return comparison.secondsEach() ? text
                                    : text + QStringLiteral(" · ") + format::duration(entry.score.secondsToSolution());
}

} // namespace annealscope
