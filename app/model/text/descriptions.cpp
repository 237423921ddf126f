#include "model/text/descriptions.h"

#include "io/text/format.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"

namespace annealscope {

QString Descriptions::variable(const Problem& problem, int bit)
{
    return kindOf(problem.domain()).variableName(problem.domain(), bit);
}

QString Descriptions::constraint(const Problem& problem, int index)
{
    return kindOf(problem.domain()).constraintName(problem.domain(), index);
}

QString Descriptions::bit(const Scene& scene, int bit)
{
    const Problem& problem = *scene.problem;
    const Qubo& model = problem.full();
    QStringList first{scene.state.empty()
                          ? variable(problem, bit)
                          : variable(problem, bit) + QStringLiteral(" = %1").arg(int{scene.state[bit]})};
    first << tr("rivals: %1").arg(model.neighbours(bit).size());
    if (problem.fixing().isFixed(bit)) {
        first << kindOf(problem.domain()).whyFixed(problem, bit);
    } else if (scene.mode == HeatmapMode::RecentAverage || scene.mode == HeatmapMode::AllReads) {
        first << tr("on %1 of the time").arg(format::percent(scene.levels[bit]));
    }

    const double linear = model.linear(bit);
    QString second = tr("linear %1").arg(format::signedValue(linear));
    if (!scene.state.empty()) {
        const QString sum =
            tr("linear %1, from rivals %2")
                .arg(format::signedValue(linear), format::signedValue(model.field(scene.state, bit) - linear));
        const QString cost = format::signedValue(model.flipCost(scene.state, bit));
        second = scene.state[bit] ? tr("%1: switching it off gives ΔE = %2").arg(sum, cost)
                                  : tr("%1: switching it on gives ΔE = %2").arg(sum, cost);
    }
    return first.join(QStringLiteral(" · ")) + u'\n' + second;
}

QString Descriptions::pair(const Problem& problem, int first, int second)
{
    QString text = tr("%1 × %2: quadratic coefficient %3")
                       .arg(variable(problem, first), variable(problem, second),
                            format::value(problem.full().quadratic(first, second)));
    const std::vector<Constraint>& constraints = problem.domain().statement.constraints;
    if (constraints.empty())
        return text;
    QStringList shared;
    for (int index = 0; index < std::ssize(constraints); ++index) {
        const std::vector<int>& members = constraints[index].members;
        if (std::ranges::count(members, first) > 0 && std::ranges::count(members, second) > 0)
            shared << constraint(problem, index);
    }
    return text + u'\n' + (shared.isEmpty() ? tr("They share no rule.") : shared.join(QStringLiteral(" · ")));
}

QString Descriptions::judgement(const Problem& problem, StateView state)
{
    const Domain& domain = problem.domain();
    if (!domain.hasConstraints()) {
        const bool isMaximized = domain.statement.sense == Sense::Maximize;
        return isMaximized ? tr("Objective: %1").arg(format::value(problem.objective(problem.fullEnergy(state))))
                           : QString();
    }
    if (problem.isFeasible(state))
        return domain.hasObjective() ? tr("Every constraint holds") : tr("A solution: the validator accepts it");
    if (!domain.hasObjective() && problem.fullEnergy(state) == 0)
        return tr("Zero energy, but the validator rejects it");
    return (domain.hasObjective() ? tr("Constraints broken: %1") : tr("Rules broken: %1"))
        .arg(domain.broken(state).size());
}

QString Descriptions::difference(const Scene& scene)
{
    const Domain& domain = scene.problem->domain();
    return scene.reference.empty() ? tr("No solution is known yet to compare with.")
                                   : kindOf(domain).differenceText(domain, differences(scene).size());
}

QString Descriptions::schedule(const Schedule& schedule)
{
    const bool linear = schedule.kind == ScheduleKind::Linear;
    if (schedule.kind == ScheduleKind::Listed)
        return tr("List of %1 beta(s)", nullptr, static_cast<int>(schedule.listed.size()))
            .arg(format::count(std::ssize(schedule.listed)));
    if (schedule.isAutomatic())
        return preset(linear ? Preset::Linear : Preset::Book);
    const QString first = format::rounded(schedule.points.front().beta);
    const QString last = format::rounded(schedule.points.back().beta);
    if (schedule.points.size() > 2)
        return tr("β %1 to %2, %3 points").arg(first, last).arg(schedule.points.size());
    if (first == last)
        return tr("β held at %1").arg(first);
    return linear ? tr("β %1 to %2, linear").arg(first, last) : tr("β %1 to %2").arg(first, last);
}

QString Descriptions::preset(Preset preset)
{
    switch (preset) {
    case Preset::Book: return tr("The book's");
    case Preset::Linear: return tr("Linear");
    case Preset::Constant: return tr("Constant");
    case Preset::Quench: return tr("Quench");
    case Preset::Reheat: return tr("Reheat");
    }
    return {};
}

QString Descriptions::scheduleName(const Schedule& shaped, const Problem& problem)
{
    const auto match =
        std::ranges::find(presets, shaped, [&](Preset each) { return presetSchedule(each, problem.defaultRange()); });
    return match != presets.end() ? preset(*match) : schedule(shaped);
}

QString Descriptions::changeOf(const Parameter& parameter, const Settings& settings)
{
    if (!parameter.isPartOf(settings) || parameter.field.get(settings) == parameter.defaultValue())
        return {};
    const double value = parameter.field.get(settings).value_or(0);
    const QString title = translated(parameter.title);
    if (parameter.field.type == Accessor::Type::Switch)
        return value > 0 ? title : tr("%1: off").arg(title);
    if (parameter.field.type == Accessor::Type::Choice)
        return tr("%1: %2").arg(title, translated(parameter.choices[static_cast<std::size_t>(value)].title));
    return parameter.setting == Setting::Weight ? title + u'×' + format::value(value)
                                                : tr("%1: %2").arg(title, exactText(value));
}

QStringList Descriptions::unusualSettings(const Settings& settings)
{
    QStringList parts;
    for (const Parameter& parameter : parameters()) {
        if (parameter.place != Parameter::Place::Common)
            parts << changeOf(parameter, settings);
    }
    if (settings.start)
        parts << tr("hand-made start");
    parts.removeAll({});
    return parts;
}

QString Descriptions::settings(const Settings& settings)
{
    const Settings chapter;
    QStringList parts{format::count(settings.reads) + QStringLiteral(" × ") + format::count(settings.sweepCount())};
    if (settings.schedule != chapter.schedule)
        parts << schedule(settings.schedule);
    for (const Parameter& parameter : parameters()) {
        const bool isTold = parameter.setting == Setting::Reads || parameter.setting == Setting::Sweeps
                            || parameter.setting == Setting::Target;
        if (parameter.place == Parameter::Place::Common && !isTold)
            parts << changeOf(parameter, settings);
    }
    parts.removeAll({});
    return (parts + unusualSettings(settings)).join(QStringLiteral(" · "));
}

} // namespace annealscope
