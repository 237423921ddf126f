#include "model/text/descriptions.h"

#include "io/text/format.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"

#include <QMap>

namespace annealscope {

QString Descriptions::variable(const Problem& problem, int bit)
{
    return bitName(problem.encoding(), bit);
}

QString Descriptions::constraint(const Problem& problem, int index)
{
    return kindOf(problem.domain()).wording().constraintName(problem.domain(), index);
}

QString Descriptions::bit(const Scene& scene, int bit)
{
    const Problem& problem = *scene.problem;
    const Qubo& model = problem.full();
    QStringList first{scene.state.empty()
                          ? variable(problem, bit)
                          : variable(problem, bit) + QStringLiteral(" = %1").arg(int{scene.state[bit]})};
    const Phrases phrases = kindOf(problem.domain()).wording().phrases();
    first << phrases.pairedWith.arg(model.neighbours(bit).size());
    if (problem.fixing().isFixed(bit)) {
        first << kindOf(problem.domain()).wording().whyFixed(problem, bit);
    } else if (scene.isBlurred) {
        first << tr("on in %1 of the slices").arg(format::percent(scene.levels[bit]));
    } else if (scene.mode == HeatmapMode::RecentAverage || scene.mode == HeatmapMode::AllReads) {
        first << tr("on %1 of the time").arg(format::percent(scene.levels[bit]));
    }

    const double linear = model.linear(bit);
    QString second = tr("linear %1").arg(format::signedValue(linear));
    if (!scene.state.empty()) {
        const QString sum = phrases.fieldOfBit.arg(format::signedValue(linear),
                                                   format::signedValue(model.field(scene.state, bit) - linear));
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
        return isMaximized ? tr("Objective: %1").arg(format::value(problem.inOwnSense(problem.fullEnergy(state))))
                           : QString();
    }
    if (problem.isFeasible(state))
        return domain.hasObjective()
                   ? tr("Feasible, with objective %1").arg(format::value(problem.inOwnSense(*domain.costOf(state))))
                   : tr("A solution: the validator accepts it");
    const std::vector<int> broken = domain.broken(state);
    if (!domain.hasObjective()
        && std::ranges::all_of(broken, [&](int index) { return problem.penalties()[index].weight == 0; }))
        return tr("Zero energy, but the validator rejects it");
    return (domain.hasObjective() ? tr("Constraints broken: %1") : tr("Rules broken: %1")).arg(broken.size());
}

QString Descriptions::difference(const Scene& scene)
{
    const Domain& domain = scene.problem->domain();
    return scene.reference.empty() ? tr("No solution is known yet to compare with.")
                                   : kindOf(domain).wording().differenceText(domain, differences(scene).size());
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
    if (!parameter.isPartOf(settings) || parameter.field.get(settings) == parameter.defaultValue()
        || !parameter.field.get(settings) || (!parameter.method.empty() && parameter.method != settings.method.name))
        return {};
    const double value = *parameter.field.get(settings);
    const QString title = translated(parameter.title);
    if (parameter.field.type == Accessor::Type::Switch)
        return value > 0 ? title : tr("%1: off").arg(title);
    if (parameter.field.type == Accessor::Type::Choice)
        return tr("%1: %2").arg(title, translated(parameter.choices[static_cast<std::size_t>(value)].title));
    return tr("%1: %2").arg(title, exactText(value));
}

QStringList Descriptions::unusualSettings(const Settings& settings)
{
    QStringList parts;
    for (const Parameter& parameter : parameters()) {
        if (parameter.place == Parameter::Place::Rare)
            parts << changeOf(parameter, settings);
    }
    for (const auto& [family, weight] : settings.formulation.weights) {
        const auto named = std::ranges::find(parameters(), family, &Parameter::family);
        parts << (named != parameters().end() && !family.empty() ? translated(named->title)
                                                                 : QString::fromStdString(family))
                     + u'×' + format::value(weight);
    }
    if (settings.samples)
        parts << tr("another sampler's reads");
    if (settings.start)
        parts << tr("hand-made start");
    parts.removeAll({});
    return parts;
}

QString Descriptions::method(const Settings& settings)
{
    return translated(samplerOf(settings).declared.choice.title);
}

QStringList Descriptions::methodSettings(const MethodChoice& method)
{
    const Settings settings{.method = method};
    QStringList parts;
    for (const Parameter& parameter : parameters()) {
        if (parameter.isOwn() && parameter.isPartOf(settings) && parameter.field.get(settings))
            parts << tr("%1: %2").arg(translated(parameter.title), format::value(*parameter.field.get(settings)));
    }
    return parts;
}

QString Descriptions::form(const Penalty& penalty)
{
    switch (penalty.form) {
    case Penalty::Form::None: return tr("No state can break it, so it adds nothing.");
    case Penalty::Form::Square: return tr("An equality: the square of the difference is 0 just where it holds.");
    case Penalty::Form::Slack:
        return penalty.isExact() ? tr("Slack bits s make up the room that is left, and so turn it into an equality.")
                                 : tr("Slack bits s make up the room that is left, but only nearly: the coefficients "
                                      "have no common unit.");
    case Penalty::Form::Pairs:
        return tr("Just two sums are allowed, and the product is 0 at both. It needs no slack bits.");
    case Penalty::Form::Unbalanced:
        return tr("Unbalanced: steep past the bound and gentle within it. It needs no slack bits, but shifts the "
                  "objective, so the lowest state need not be the optimum.");
    }
    return {};
}

QString Descriptions::family(const Domain& domain, const std::string& family)
{
    if (const Parameter* named = parameterIn({}, family + "-weight"); named && named->needs(domain))
        return translated(named->title);
    return kindOf(domain).wording().familyName(QString::fromStdString(family));
}

QString Descriptions::settings(const Settings& settings)
{
    const Settings chapter;
    QStringList parts{format::count(settings.reads) + QStringLiteral(" × ") + format::count(settings.sweepCount())};
    if (settings.schedule != chapter.schedule && methodOf(settings).declared.followsSchedule)
        parts << schedule(settings.schedule);
    for (const Parameter& parameter : parameters()) {
        const bool isTold = parameter.name == "reads" || parameter.name == "sweeps" || parameter.name == "target";
        if (parameter.place == Parameter::Place::Common && !isTold)
            parts << changeOf(parameter, settings);
    }
    parts.removeAll({});
    return (parts + unusualSettings(settings)).join(QStringLiteral(" · "));
}

} // namespace annealscope
