#include "model/text/descriptions.h"

#include "annealscope/encoding/encoding.h"
#include "io/text/format.h"
#include "io/text/json.h"

namespace annealscope {

QString Descriptions::family(Family family)
{
    switch (family) {
    case Family::Cell: return tr("Cell");
    case Family::Row: return tr("Row");
    case Family::Column: return tr("Column");
    case Family::Block: return tr("Block");
    case Family::Given: return tr("Given");
    }
    return {};
}

QString Descriptions::cell(Shape shape, int cell)
{
    return tr("row %1, column %2").arg(shape.rowOf(cell) + 1).arg(shape.columnOf(cell) + 1);
}

QString Descriptions::variable(const Problem& problem, int bit)
{
    if (!problem.givens())
        return labelText(problem.labelled()->labels[bit]);
    const Shape shape = problem.givens()->shape();
    const int place = cellOfBit(shape, bit);
    return QStringLiteral("x(%1,%2,%3)")
        .arg(shape.rowOf(place) + 1)
        .arg(shape.columnOf(place) + 1)
        .arg(digitOfBit(shape, bit));
}

QString Descriptions::rule(Shape shape, const Rule& rule)
{
    switch (rule.family) {
    case Family::Cell: return tr("One digit at %1").arg(cell(shape, rule.unit));
    case Family::Row: return tr("One %1 in row %2").arg(rule.digit).arg(rule.unit + 1);
    case Family::Column: return tr("One %1 in column %2").arg(rule.digit).arg(rule.unit + 1);
    case Family::Block: return tr("One %1 in block %2").arg(rule.digit).arg(rule.unit + 1);
    case Family::Given: return tr("The given %1 at %2").arg(rule.digit).arg(cell(shape, rule.unit));
    }
    return {};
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
        const Board& givens = *problem.givens();
        const int given = *settlingGiven(givens, problem.formulation().weights, bit);
        first << tr("fixed by the %1 at %2").arg(givens.digit(given)).arg(cell(givens.shape(), given));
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
    if (!problem.givens())
        return text;
    const Shape shape = problem.givens()->shape();
    QStringList shared;
    for (const Rule& own : rulesOfBit(shape, first)) {
        if (std::ranges::count(rulesOfBit(shape, second), own) > 0)
            shared << rule(shape, own);
    }
    return text + u'\n' + (shared.isEmpty() ? tr("They share no rule.") : shared.join(QStringLiteral(" · ")));
}

QString Descriptions::judgement(const Problem& problem, StateView state)
{
    if (const LabelledQubo* labelled = problem.labelled()) {
        const std::size_t broken = problem.brokenConstraints(state).size();
        if (broken > 0)
            return tr("Constraints broken: %1").arg(broken);
        if (!labelled->constraints.empty())
            return tr("Every constraint holds");
        if (labelled->sense == Sense::Maximize)
            return tr("Objective: %1").arg(format::value(problem.objective(problem.fullEnergy(state))));
        return {};
    }
    if (problem.solutionIn(state))
        return tr("A solution: the validator accepts it");
    if (problem.fullEnergy(state) == 0)
        return tr("Zero energy, but the validator rejects it");
    return tr("Rules broken: %1").arg(brokenRules(*problem.givens(), problem.formulation().weights, state).size());
}

QString Descriptions::difference(const Scene& scene)
{
    const Board* givens = scene.problem->givens();
    if (scene.reference.empty())
        return tr("No solution is known yet to compare with.");
    const std::size_t count = differences(scene).size();
    if (!givens)
        return tr("%1 of %2 bits differ from the best state found.").arg(count).arg(scene.reference.size());
    return tr("%1 of the %2 empty cells lack the solution's digit.")
        .arg(count)
        .arg(givens->shape().cellCount() - givens->filledCount());
}

QString Descriptions::schedule(const Schedule& schedule)
{
    const bool linear = schedule.kind == ScheduleKind::Linear;
    if (schedule.kind == ScheduleKind::Listed)
        return tr("List of %1 betas").arg(format::count(std::ssize(schedule.listed)));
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

QString Descriptions::scheduleName(const Schedule& shaped, const Qubo& model)
{
    const auto match = std::ranges::find(presets, shaped, [&](Preset each) { return presetSchedule(each, model); });
    return match != presets.end() ? preset(*match) : schedule(shaped);
}

QStringList Descriptions::unusualSettings(const Settings& settings)
{
    QStringList parts;
    const auto addIf = [&](bool differs, const QString& part) {
        if (differs)
            parts << part;
    };
    addIf(settings.sweepsPerBeta > 1, tr("%1 sweeps per β").arg(settings.sweepsPerBeta));
    addIf(settings.acceptance == Acceptance::Gibbs, tr("Gibbs"));
    addIf(settings.order == Order::Random, tr("random order"));
    addIf(!settings.formulation.fix, tr("no fixing"));
    addIf(settings.start.has_value(), tr("hand-made start"));
    for (const Family each : families) {
        const double weight = settings.formulation.weights[each];
        addIf(weight != 1, family(each) + u'×' + format::value(weight));
    }
    return parts;
}

QString Descriptions::settings(const Settings& settings)
{
    const Settings chapter;
    QStringList parts{format::count(settings.reads) + QStringLiteral(" × ") + format::count(settings.sweepCount())};
    if (settings.schedule != chapter.schedule)
        parts << schedule(settings.schedule);
    if (settings.engine == Engine::Fast)
        parts << tr("fast engine");
    if (settings.seed != chapter.seed)
        parts << tr("seed %1").arg(settings.seed);
    if (settings.formulation.penalty != chapter.formulation.penalty)
        parts << tr("penalty %1").arg(format::value(settings.formulation.penalty));
    return (parts + unusualSettings(settings)).join(QStringLiteral(" · "));
}

} // namespace annealscope
