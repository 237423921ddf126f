#include "annealscope/settings/parameter.h"

#include "annealscope/problem/encoding.h"
#include "annealscope/problem/settling.h"
#include "annealscope/settings/settings.h"

#include <stdexcept>

namespace annealscope {
namespace {

using enum Parameter::Place;

/// Each method at its defaults.
const std::vector<Method>& allMethods()
{
    static const auto methods = []<class... Types>(std::type_identity<std::variant<Types...>>) {
        return std::vector<Method>{Types()...};
    }(std::type_identity<Method>());
    return methods;
}

Parameter withLimit(Setting setting, Parameter row)
{
    row.setting = setting;
    row.limit = limitOf(setting);
    return row;
}

Parameter ofConstraints(Setting setting, Parameter row)
{
    row.needs = [name = row.name](const Domain& domain) {
        return domain.hasGivens() && std::ranges::count(domain.statement.families, name) > 0;
    };
    return withLimit(setting, std::move(row));
}

Parameter weightOf(Family family, const char* name, const char* title)
{
    return ofConstraints(Setting::Weight,
                         {.name = name,
                          .title = title,
                          .help = translatable("Parameter", "Each of this family's penalties is multiplied by it."),
                          .field = Accessor::of([family](auto& settings) -> auto& {
                              return settings.formulation.weights.values[static_cast<std::size_t>(family)];
                          }),
                          .place = ModelPage});
}

Parameter penaltyParameter()
{
    return {.name = "penalty",
            .title = translatable("Parameter", "Penalty"),
            .help = translatable("Parameter", "The weight of the constraints. If it is too low, breaking them pays; if "
                                              "too high, the objective is not felt."),
            .field = {Accessor::Type::OptionalReal,
                      [](const Settings& settings) {
                          return settings.formulation.choosesPenalty ? std::nullopt
                                                                     : std::optional(settings.formulation.penalty);
                      },
                      [](Settings& settings, std::optional<double> value) {
                          settings.formulation.choosesPenalty = !value;
                          settings.formulation.penalty = value.value_or(Formulation().penalty);
                      }},
            .needs = &Domain::takesPenalty,
            .isChosenIfUnset = true};
}

std::vector<Parameter> sharedParameters()
{
    return {
        withLimit(Setting::Reads, {"reads", translatable("Parameter", "Reads"),
                                   translatable("Parameter", "How many times to anneal, each from a new random state."),
                                   Accessor::of(&Settings::reads)}),
        withLimit(Setting::Sweeps,
                  {"sweeps", translatable("Parameter", "Sweeps"),
                   translatable("Parameter", "The length of one read. A sweep proposes a flip of every free bit once."),
                   Accessor::of(&Settings::sweeps)}),
        withLimit(
            Setting::Seed,
            {"seed", translatable("Parameter", "Seed"),
             translatable("Parameter", "The random seed. The same seed and settings give the same reads, bit for bit."),
             Accessor::of(&Settings::seed)}),
        {.name = "engine",
         .title = translatable("Parameter", "Engine"),
         .help = translatable("Parameter", "Which random numbers the reads draw."),
         .field = Accessor::of(&Settings::engine),
         .choices = {{"book", translatable("Parameter", "Book"),
                      translatable("Parameter", "The chapter's annealer. It gives the chapter's own numbers.")},
                     {"fast", translatable("Parameter", "Fast"),
                      translatable("Parameter", "The same Markov chain, with many reads at once on all cores.")}}},
        withLimit(Setting::Penalty, penaltyParameter()),
        {.name = "inequality",
         .title = translatable("Parameter", "Inequalities"),
         .help = translatable("Parameter", "How an inequality becomes a penalty."),
         .field = Accessor::of([](auto& settings) -> auto& { return settings.formulation.inequality; }),
         .choices = {{"auto", translatable("Parameter", "Exact")},
                     {"slack", translatable("Parameter", "Slack bits")},
                     {"unbalanced", translatable("Parameter", "Unbalanced")},
                     {"pairs", translatable("Parameter", "Pairs, else slack")},
                     {"mixed", translatable("Parameter", "Unbalanced if wide")}},
         .needs = hasChoiceOfEncodings,
         .fileVersion = 3},
        {.name = "units",
         .title = translatable("Parameter", "Units of a row"),
         .help = translatable("Parameter",
                              "A row's sum is counted in steps that divide its coefficients. Decimal steps are limited "
                              "to six places and about a million steps, and beyond that they are rounded."),
         .field = Accessor::of([](auto& settings) -> auto& { return settings.formulation.units; }),
         .choices = {{"exact", translatable("Parameter", "Exact")}, {"decimal", translatable("Parameter", "Decimal")}},
         .place = Rare,
         .needs = dependsOnUnits,
         .fileVersion = 4},
        withLimit(Setting::Target,
                  {.name = "target",
                   .title = translatable("Parameter", "Target"),
                   .help = translatable("Parameter", "A read counts as a success if its value is at least this good."),
                   .field = Accessor::of(&Settings::target),
                   .needs = &Domain::hasObjective}),
        withLimit(Setting::SweepsPerBeta,
                  {.name = "sweeps-per-beta",
                   .title = translatable("Parameter", "Sweeps per β"),
                   .help = translatable("Parameter", "How many sweeps to make at each temperature."),
                   .field = Accessor::of(&Settings::sweepsPerBeta),
                   .place = Rare}),
        {.name = "acceptance",
         .title = translatable("Parameter", "Acceptance"),
         .help = translatable("Parameter", "The rule that turns ΔE into the probability of a flip."),
         .field = Accessor::of(&Settings::acceptance),
         .choices = {{"metropolis", translatable("Parameter", "Metropolis")},
                     {"gibbs", translatable("Parameter", "Gibbs")}},
         .place = Rare},
        {.name = "order",
         .title = translatable("Parameter", "Order"),
         .help = translatable("Parameter", "The order in which a sweep visits the bits."),
         .field = Accessor::of(&Settings::order),
         .choices = {{"sequential", translatable("Parameter", "Sequential")},
                     {"random", translatable("Parameter", "Random")}},
         .place = Rare},
        {.name = "fix",
         .title = translatable("Parameter", "Fix the bits that are settled"),
         .help =
             translatable("Parameter", "Substitute the bits that a given or a row settles, and sample only the rest."),
         .field = Accessor::of([](auto& settings) -> auto& { return settings.formulation.fix; }),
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
         .field = Accessor::of([](auto& settings) -> auto& { return settings.formulation.infersGroups; }),
         .place = Rare,
         .needs = [](const Domain& domain) { return domain.statement.kind == "qubo" && !domain.takesPenalty(); },
         .fileVersion = 3},
        weightOf(Family::Cell, "cell-weight", translatable("Parameter", "Cell")),
        weightOf(Family::Row, "row-weight", translatable("Parameter", "Row")),
        weightOf(Family::Column, "column-weight", translatable("Parameter", "Column")),
        weightOf(Family::Block, "block-weight", translatable("Parameter", "Block")),
        weightOf(Family::Given, "given-weight", translatable("Parameter", "Given")),
    };
}

/// The choice of a method and each one's own settings come first, but for the rare ones, which go by the engine.
void addMethods(std::vector<Parameter>& table)
{
    table.insert(table.begin(),
                 {.name = "method",
                  .title = translatable("Parameter", "Method"),
                  .help = translatable("Parameter", "How a read searches."),
                  .field = {Accessor::Type::Choice,
                            [](const Settings& settings) { return static_cast<double>(settings.method.index()); },
                            [](Settings& settings, std::optional<double> value) {
                                if (const auto index = static_cast<std::size_t>(value.value());
                                    index != settings.method.index())
                                    settings.method = allMethods().at(index);
                            }},
                  .fileVersion = 3});
    std::ptrdiff_t place = 0;
    for (const Method& method : allMethods()) {
        std::visit(
            [&]<class Type>(const Type&) {
                table.front().choices.push_back(Type::choice);
                for (Parameter& own : Type::parameters()) {
                    own.method = method.index();
                    const auto at = own.place == Rare ? table.end() : table.begin() + ++place;
                    table.insert(at, std::move(own));
                }
            },
            method);
    }
}

} // namespace

bool Parameter::isPartOf(const Settings& settings) const
{
    return !method || *method == settings.method.index();
}

bool Parameter::appliesTo(const Domain& domain, const Settings& settings) const
{
    if (!isPartOf(settings) || (needs && !needs(domain)))
        return false;
    // Another sampler's reads can only be judged.
    if (settings.samples)
        return needs && !method;
    if (name == "multiplier-step" && settings.engine != Engine::Fast)
        return false;
    return !isOfAnnealing || std::holds_alternative<Annealing>(settings.method);
}

std::optional<double> Parameter::defaultValue() const
{
    return field.get({.method = allMethods()[method.value_or(0)]});
}

const std::vector<Parameter>& parameters()
{
    static const std::vector<Parameter> table = [] {
        std::vector<Parameter> rows = sharedParameters();
        addMethods(rows);
        for (Parameter& row : rows) {
            row.isOfAnnealing = row.name == "engine" || row.name == "sweeps-per-beta" || row.name == "acceptance"
                                || row.name == "order";
            if (!row.choices.empty())
                row.limit = {0, static_cast<double>(row.choices.size() - 1)};
        }
        return rows;
    }();
    return table;
}

const Parameter* parameterIn(const Settings& settings, std::string_view name)
{
    const auto found = std::ranges::find_if(
        parameters(), [&](const Parameter& row) { return row.name == name && row.isPartOf(settings); });
    return found != parameters().end() ? &*found : nullptr;
}

const Parameter& parameterNamed(const std::string& name)
{
    const auto found = std::ranges::find(parameters(), name, &Parameter::name);
    if (found == parameters().end())
        throw std::invalid_argument("there is no parameter " + name);
    return *found;
}

} // namespace annealscope
