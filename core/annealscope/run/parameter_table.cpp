#include "annealscope/run/parameter_table.h"

#include "annealscope/kinds/sudoku/rules.h"
#include "annealscope/problem/encoding.h"
#include "annealscope/problem/settling.h"
#include "annealscope/run/method_table.h"

#include <stdexcept>

namespace annealscope {
namespace {

using enum Parameter::Place;
using enum SettingsFault::Reason;

template <class Value>
Accessor ofFormulation(Value Formulation::* member)
{
    return Accessor::of([member](auto& settings) -> auto& { return settings.formulation.*member; });
}

Parameter methodParameter()
{
    Parameter row{
        .name = "method",
        .title = translatable("Parameter", "Method"),
        .help = translatable("Parameter", "How a read searches."),
        .field = {
            Accessor::Type::Choice,
            [](const Settings& settings) {
                return static_cast<double>(std::ranges::find(allMethods(), &methodOf(settings)) - allMethods().begin());
            },
            [](Settings& settings, std::optional<double> place) {
                switchMethod(settings, allMethods()[static_cast<std::size_t>(place.value())]->declared.choice.name);
            }}};
    for (const Method* method : allMethods())
        row.choices.push_back(method->declared.choice);
    return row;
}

std::vector<Parameter> budgetParameters()
{
    return {
        {.name = "reads",
         .title = translatable("Parameter", "Reads"),
         .help = translatable("Parameter", "How many times to anneal, each from a new random state."),
         .field = Accessor::of(&Settings::reads),
         .limit = limits::reads,
         .noun = translatable("Parameter", "The number of reads")},
        {.name = "sweeps",
         .title = translatable("Parameter", "Sweeps"),
         .help = translatable("Parameter", "The length of one read. A sweep proposes a flip of every free bit once."),
         .field = {Accessor::Type::Whole, &Settings::sweepCount, Accessor::of(&Settings::sweeps).set},
         .limit = limits::sweeps,
         .noun = translatable("Parameter", "The number of sweeps")},
        {.name = "seed",
         .title = translatable("Parameter", "Seed"),
         .help =
             translatable("Parameter", "The random seed. The same seed and settings give the same reads, bit for bit."),
         .field = Accessor::of(&Settings::seed),
         .limit = limits::seed,
         .noun = translatable("Parameter", "The seed")}};
}

std::vector<Parameter> modelParameters()
{
    return {
        {.name = "penalty",
         .title = translatable("Parameter", "Penalty"),
         .help = translatable("Parameter", "The weight of the constraints. If it is too low, breaking them pays; if "
                                           "too high, the objective is not felt."),
         .field = ofFormulation(&Formulation::penalty),
         .limit = limits::penalty,
         .needs = &Domain::takesPenalty,
         .isChosenIfUnset = true,
         .noun = translatable("Parameter", "The penalty weight")},
        {.name = "inequality",
         .title = translatable("Parameter", "Inequalities"),
         .help = translatable("Parameter", "How an inequality becomes a penalty."),
         .field = ofFormulation(&Formulation::inequality),
         .choices = {{"auto", translatable("Parameter", "Exact")},
                     {"slack", translatable("Parameter", "Slack bits")},
                     {"unbalanced", translatable("Parameter", "Unbalanced")},
                     {"pairs", translatable("Parameter", "Pairs, else slack")},
                     {"mixed", translatable("Parameter", "Unbalanced if wide")}},
         .needs = hasChoiceOfEncodings},
        {.name = "target",
         .title = translatable("Parameter", "Target"),
         .help = translatable("Parameter", "A read counts as a success if its value is at least this good."),
         .field = Accessor::of(&Settings::target),
         .limit = {-1e300, 1e300},
         .needs = &Domain::hasObjective,
         .noun = translatable("Parameter", "The target value")},
        {.name = "units",
         .title = translatable("Parameter", "Units of a row"),
         .help = translatable("Parameter",
                              "A row's sum is counted in steps that divide its coefficients. Decimal steps are limited "
                              "to six places and about a million steps, and beyond that they are rounded."),
         .field = ofFormulation(&Formulation::units),
         .choices = {{"exact", translatable("Parameter", "Exact")}, {"decimal", translatable("Parameter", "Decimal")}},
         .place = Rare,
         .needs = dependsOnUnits},
        {.name = "fix",
         .title = translatable("Parameter", "Fix the bits that are settled"),
         .help =
             translatable("Parameter", "Substitute the bits that a given or a row settles, and sample only the rest."),
         .field = ofFormulation(&Formulation::fix),
         .place = Rare,
         .needs =
             [](const Domain& domain) {
                 return domain.hasGivens()
                        || !settle(domain.statement.constraints, domain.statement.variables).bits.empty();
             }},
        {.name = "infer",
         .title = translatable("Parameter", "Look for exactly-one groups"),
         .help = translatable(
             "Parameter",
             "Guess a plain model's exactly-one groups from its coefficients, and show which of them reads break."),
         .field = ofFormulation(&Formulation::infersGroups),
         .place = Rare,
         .needs = [](const Domain& domain) { return domain.statement.isPlain && !domain.takesPenalty(); }}};
}

/// In the order in which the window lists them.
std::vector<Parameter> makeTable()
{
    std::vector<Parameter> declared;
    for (const Method* method : allMethods()) {
        for (Parameter& row : method->parameters())
            declared.emplace_back(std::move(row)).method = method->declared.choice.name;
    }
    std::vector table{methodParameter()};
    const auto append = [&](const std::vector<Parameter>& rows, Parameter::Place place, bool areOwn = false) {
        std::ranges::copy_if(rows, std::back_inserter(table),
                             [&](const Parameter& row) { return row.place == place && row.isOwn() == areOwn; });
    };
    append(declared, Common, true);
    append(budgetParameters(), Common);
    for (const Parameter::Place place : {Common, Rare}) {
        append(declared, place);
        append(modelParameters(), place);
    }
    // The chapter's families have flags and switches of their own.
    for (const auto& [family, title] : namedFamilies) {
        Parameter& row = table.emplace_back(weightParameter(family, 1));
        row.title = title;
        row.needs = [name = row.family](const Domain& domain) {
            return domain.statement.hasUnitWeights && std::ranges::count(domain.statement.families, name) > 0;
        };
    }
    append(declared, Rare, true);
    for (Parameter& row : table) {
        if (!row.choices.empty())
            row.limit = {0, static_cast<double>(row.choices.size() - 1)};
        if (shapesModel(row))
            row.isInEffect = searchesQubo;
    }
    return table;
}

} // namespace

bool shapesModel(const Parameter& parameter)
{
    Settings low;
    Settings high;
    parameter.field.set(low, parameter.limit.least);
    parameter.field.set(high, parameter.limit.most);
    return low.formulation != high.formulation;
}

const std::vector<Parameter>& parameters()
{
    static const std::vector<Parameter> table = makeTable();
    return table;
}

const Parameter* parameterIn(const Settings& settings, std::string_view name)
{
    const auto found = std::ranges::find_if(
        parameters(), [&](const Parameter& row) { return row.name == name && row.isPartOf(settings); });
    return found != parameters().end() ? &*found : nullptr;
}

const Parameter& parameterNamed(std::string_view name)
{
    const auto found = std::ranges::find(parameters(), name, &Parameter::name);
    if (found == parameters().end())
        throw std::invalid_argument("there is no parameter " + std::string(name));
    return *found;
}

Parameter weightOf(const Domain& domain, int family)
{
    Parameter weight = weightParameter(domain.statement.families.at(family),
                                       domain.statement.hasUnitWeights ? std::optional(1.0) : std::nullopt);
    weight.isInEffect = searchesQubo;
    return weight;
}

const Parameter& heldBeta()
{
    static const Parameter row{.name = "beta",
                               .title = translatable("Parameter", "Held β"),
                               .help = "",
                               .field = {Accessor::Type::Real, [](const Settings&) { return std::nullopt; },
                                         [](Settings& settings, std::optional<double> beta) {
                                             settings.setSchedule(Schedule::held(beta.value()));
                                         }},
                               .limit = limits::beta,
                               .noun = translatable("Parameter", "Each beta")};
    return row;
}

std::optional<SettingsFault> validate(const Parameter& parameter, double value)
{
    if (parameter.limit.admits(value))
        return std::nullopt;
    return SettingsFault{OutOfRange, value, parameter.noun ? parameter.noun : parameter.title, parameter.limit};
}

std::optional<SettingsFault> validate(const Schedule& schedule)
{
    if (schedule.kind == ScheduleKind::Listed && schedule.listed.empty())
        return SettingsFault{EmptySchedule};
    for (const BetaList::Plateau& plateau : schedule.listed.plateaus()) {
        if (auto fault = validate(heldBeta(), plateau.beta))
            return fault;
    }
    double previous = 0;
    for (const auto& [position, beta] : schedule.points) {
        if (auto fault = validate(heldBeta(), beta))
            return fault;
        if (beta == 0 && schedule.kind == ScheduleKind::Geometric)
            return SettingsFault{GeometricFromZero};
        if (!Limit{previous, 1}.admits(position))
            return SettingsFault{PointsOutOfOrder, position};
        previous = position;
    }
    if (!schedule.points.empty() && (schedule.points.front().position != 0 || previous != 1))
        return SettingsFault{PointsOutOfOrder, previous};
    return std::nullopt;
}

std::optional<SettingsFault> validate(const Settings& settings)
{
    if (auto fault = validate(settings.schedule))
        return fault;
    for (const Parameter& parameter : parameters()) {
        // The weights are checked below, whatever their names.
        const std::optional<double> value = parameter.field.get(settings);
        if (auto fault = value && parameter.isPartOf(settings) && parameter.family.empty() ? validate(parameter, *value)
                                                                                           : std::nullopt)
            return fault;
    }
    for (const auto& [family, weight] : settings.formulation.weights) {
        if (!limits::penalty.admits(weight))
            return validate(weightParameter(family), weight);
    }
    if (settings.sweepCount() % settings.sweepsPerBeta != 0)
        return SettingsFault{UnevenSweeps, static_cast<double>(settings.sweepsPerBeta)};
    return std::nullopt;
}

} // namespace annealscope
