#include "io/sheets/quantities.h"

#include "io/kinds/examples.h"
#include "io/reports/report.h"
#include "io/setup/names.h"
#include "io/sheets/sheet_reader.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

template <class Get>
Quantity<Facts> plain(Get get)
{
    return {[get](const Facts& facts, const QString&) { return Value(static_cast<double>(get(facts))); }};
}

template <class Get>
Quantity<Facts> ofTally(Get get)
{
    return {[get](const Facts& facts, const QString&) {
        return facts.run ? Value(static_cast<double>(std::invoke(get, facts.run->tally))) : Value();
    }};
}

bool isName(const QString& student)
{
    return !student.trimmed().isEmpty();
}

QStringList weightedFamilies()
{
    QStringList names;
    for (const Parameter& parameter : parameters()) {
        if (!parameter.family.empty())
            names << QString::fromStdString(parameter.family);
    }
    return names;
}

Value addedGivens(const Facts& facts, const QString& id)
{
    const State& own = facts.problem.domain().statement.givens;
    const State theirs = example(id).domain->statement.givens;
    if (own.size() != theirs.size())
        return {};
    return std::inner_product(own.begin(), own.end(), theirs.begin(), 0.0, std::plus(), std::greater());
}

std::ptrdiff_t clashes(const Facts& facts)
{
    const Domain::Statement& statement = facts.problem.domain().statement;
    return std::ranges::count_if(statement.constraints, [&](const Constraint& constraint) {
        return !statement.givens.empty() && constraint.bitsOn(statement.givens) > 1;
    });
}

Value keptStates(const Facts& facts, const QString& energy)
{
    return static_cast<double>(std::ranges::count(facts.work.kept, parseNumber(energy), [&](const KeptState& kept) {
        return std::optional(facts.problem.fullEnergy(facts.problem.encoding().completed(kept.bits)));
    }));
}

Value scannedReads(const Facts& facts, const QString& value)
{
    const auto point = std::ranges::find(facts.scan, parseNumber(value).value_or(-1), &ScanPoint::value);
    return point == facts.scan.end() ? Value() : static_cast<double>(point->score.reads);
}

/// The check of a problem with an objective counts nothing, so there it can only say that no answer exists.
Value provedSolutions(const Facts& facts, const QString& /*none*/)
{
    const Proof* proof = facts.proof();
    return proof && (proof->verdict || proof->isFeasible == false) ? static_cast<double>(proof->answers.size())
                                                                   : Value();
}

/// Unknown until the model has been assessed.
template <class Get>
Quantity<Facts> assessed(Get get, QStringList arguments = {})
{
    return {[get](const Facts& facts, const QString& argument) {
                return facts.assessment ? Value(static_cast<double>(get(*facts.assessment, argument))) : Value();
            },
            std::move(arguments)};
}

template <class Get>
Quantity<Facts> ofWitness(std::optional<Verification::Witness> Verification::* which, Get get)
{
    return {[=](const Facts& facts, const QString&) {
        const auto* witness = facts.assessment ? &(facts.assessment->verification.*which) : nullptr;
        const std::optional<double> number = witness && *witness ? std::invoke(get, **witness) : std::nullopt;
        return number ? Value(*number) : Value();
    }};
}

} // namespace

const QMap<QString, Quantity<Facts>>& exerciseQuantities()
{
    using Witness = Verification::Witness;
    const auto sum = [](const Witness& witness) {
        return std::optional(std::reduce(witness.values.begin(), witness.values.end()));
    };
    static const QMap<QString, Quantity<Facts>> table{
        {"right",
         assessed([](const Assessment& found, const QString&) { return found.ruling == Assessment::Ruling::Right; })},
        {"verdict", assessed([](const Assessment& found,
                                const QString& name) { return rulingNames()[static_cast<int>(found.ruling)] == name; },
                             rulingNames())},
        {"broken",
         assessed([](const Assessment& found, const QString& family) { return found.brokenFamily() == family; },
                  {"*"})},
        {"tie", assessed([](const Assessment& found, const QString&) { return found.verification.isTie; })},
        {"data-set", assessed([](const Assessment& found, const QString&) { return found.dataSet + 1; })},
        {"added-bits", assessed([](const Assessment& found, const QString&) { return found.verification.ownBits; })},
        {"counter-energy", ofWitness(&Verification::counterexample, &Witness::energy)},
        {"counter-objective", ofWitness(&Verification::counterexample, &Witness::objective)},
        {"counter-sum", ofWitness(&Verification::counterexample, sum)},
        {"right-energy", ofWitness(&Verification::rightAnswer, &Witness::energy)},
        {"right-objective", ofWitness(&Verification::rightAnswer, &Witness::objective)},
        {"right-sum", ofWitness(&Verification::rightAnswer, sum)}};
    return table;
}

const QMap<QString, Quantity<Facts>>& experimentQuantities()
{
    const auto parts = [](const Facts& facts) { return facts.problem.full().energyParts(facts.state); };
    const auto settings = [](const Facts& facts) -> const Settings& { return facts.work.setup.settings; };
    const auto pairs = [](const Facts& facts) { return static_cast<double>(facts.problem.full().pairCount()); };
    const auto terms = [](const Facts& facts) { return static_cast<double>(pairTermCount(facts.problem.full())); };
    const auto allOff = [](const Facts& facts) { return State(facts.problem.sampledSize()); };
    static const QMap<QString, Quantity<Facts>> ofAnyTask{
        {"is",
         {[](const Facts& facts, const QString& id) {
              return Value(facts.work.setup.domain == example(id).domain ? 1.0 : 0.0);
          },
          exampleIds()}},
        {"givens",
         plain([](const Facts& facts) { return std::ranges::count(facts.problem.domain().statement.givens, 1); })},
        {"added-givens", {addedGivens, exampleIds()}},
        {"clashes", plain(clashes)},
        {"proved-solutions", {provedSolutions}},

        {"variables", plain([](const Facts& facts) { return facts.problem.full().size(); })},
        {"sampled-variables", plain([](const Facts& facts) { return facts.problem.sampledSize(); })},
        {"terms", plain(terms)},
        {"pairs", plain(pairs)},
        {"merged-pairs", plain([=](const Facts& facts) { return terms(facts) - pairs(facts); })},
        {"plain-pairs", plain([=](const Facts& facts) { return 2 * pairs(facts) - terms(facts); })},
        {"full-energy-off", plain([=](const Facts& facts) {
             return facts.problem.fullEnergy(facts.problem.fixing().expand(allOff(facts)));
         })},
        {"sampled-energy-off",
         plain([=](const Facts& facts) { return facts.problem.sampled().energy(allOff(facts)); })},

        {"energy", plain([](const Facts& facts) { return facts.problem.fullEnergy(facts.state); })},
        {"constant", plain([=](const Facts& facts) { return parts(facts).offset; })},
        {"linear", plain([=](const Facts& facts) { return parts(facts).linear; })},
        {"quadratic", plain([=](const Facts& facts) { return parts(facts).quadratic; })},
        {"energy-without-constant",
         plain([=](const Facts& facts) { return parts(facts).linear + parts(facts).quadratic; })},
        {"bits-on", plain([](const Facts& facts) { return std::ranges::count(facts.state, 1); })},
        {"givens-off", plain([](const Facts& facts) {
             const State& givens = facts.problem.domain().statement.givens;
             return std::inner_product(givens.begin(), givens.end(), facts.state.begin(), 0, std::plus(),
                                       std::greater());
         })},
        {"broken-rules", plain([](const Facts& facts) { return facts.problem.domain().broken(facts.state).size(); })},
        {"feasible", plain([](const Facts& facts) { return facts.problem.isFeasible(facts.state); })},
        {"objective", plain([](const Facts& facts) { return facts.problem.objectiveIn(facts.state); })},
        {"penalties", plain([](const Facts& facts) {
             return facts.problem.fullEnergy(facts.state)
                    - facts.problem.inOwnSense(facts.problem.objectiveIn(facts.state));
         })},
        {"penalty", plain([](const Facts& facts) { return facts.problem.penalty(); })},
        {"method",
         {[=](const Facts& facts, const QString& name) {
              return Value(nameOf(settings(facts).method) == name ? 1.0 : 0.0);
          },
          namesOf(parameterNamed("method"))}},
        {"inequality",
         {[=](const Facts& facts, const QString& name) {
              return Value(namesOf(parameterNamed("inequality")).indexOf(name)
                                   == static_cast<int>(settings(facts).formulation.inequality)
                               ? 1.0
                               : 0.0);
          },
          namesOf(parameterNamed("inequality"))}},
        {"feasible-reads", ofTally(&Tally::feasibleReads)},
        {"best-reads", {[](const Facts& facts, const QString&) {
             return facts.run ? Value(1.0 * facts.run->readsAtBest()) : Value();
         }}},
        {"best-objective", {[](const Facts& facts, const QString&) {
             return facts.run && facts.run->tally.bestFeasible() ? Value(facts.run->tally.bestFeasible()->objective)
                                                                 : Value();
         }}},
        {"optimum", {[](const Facts& facts, const QString&) {
             return facts.proof() && facts.proof()->optimum ? Value(*facts.proof()->optimum) : Value();
         }}},
        {"local-minima", {[](const Facts& facts, const QString&) {
             return facts.proof() && facts.proof()->enumeration
                        ? Value(static_cast<double>(facts.proof()->enumeration->localMinima))
                        : Value();
         }}},
        {"scanned-values", plain([](const Facts& facts) { return facts.scan.size(); })},
        {"kept-states", {keptStates, {"#"}}},

        {"reads", plain([=](const Facts& facts) { return settings(facts).reads; })},
        {"sweeps", plain([=](const Facts& facts) { return settings(facts).sweepCount(); })},
        {"weight",
         {[=](const Facts& facts, const QString& family) {
              const auto own = settings(facts).formulation.weights.find(family.toStdString());
              return Value(own != settings(facts).formulation.weights.end() ? own->second : 1);
          },
          weightedFamilies()}},
        {"fixing", plain([=](const Facts& facts) { return settings(facts).formulation.fix; })},
        {"random-start", plain([=](const Facts& facts) { return !settings(facts).start; })},
        {"automatic-beta", plain([=](const Facts& facts) { return settings(facts).schedule.isAutomatic(); })},
        {"first-beta", plain([=](const Facts& facts) {
             return facts.problem.curveOf(settings(facts).schedule).points.front().beta;
         })},
        {"last-beta",
         plain([=](const Facts& facts) { return facts.problem.curveOf(settings(facts).schedule).points.back().beta; })},
        {"pins", plain([](const Facts& facts) { return facts.work.pinned.size(); })},

        {"finished", plain([](const Facts& facts) { return facts.run != nullptr; })},
        {"successes", ofTally(&Tally::successes)},
        {"rejected", ofTally(&Tally::rejections)},
        {"best-energy", ofTally(&Tally::bestEnergy)},
        {"boards", ofTally([](const Tally& tally) { return tally.answers().size(); })},
        {"report", {[](const Facts& facts, const QString&) {
             return facts.run ? reportOf(*facts.run, 0).text.section(QStringLiteral("\nshown"), 0, 0) : Value();
         }}},
        {"scanned-reads", {scannedReads, {"#"}}},
        {"named", plain([](const Facts& facts) { return isName(facts.student); })}};
    static const auto table = [] {
        QMap<QString, Quantity<Facts>> all = ofAnyTask;
        all.insert(exerciseQuantities());
        return all;
    }();
    return table;
}

void checkArgument(const Term& term, const QStringList& arguments)
{
    if (arguments.isEmpty() && !term.argument.isEmpty())
        throw errorAt(term.line, Tr::tr("“%1” takes nothing in brackets.").arg(term.name));
    if (arguments == QStringList{"#"} && !parseNumber(term.argument))
        throw errorAt(term.line, Tr::tr("“%1” takes a number in brackets.").arg(term.name));
    if (arguments == QStringList{"*"} && term.argument.isEmpty())
        throw errorAt(term.line, Tr::tr("“%1” takes a name in brackets.").arg(term.name));
    if (arguments.size() > 1 && !arguments.contains(term.argument))
        throw unknownName(term.line, term.name + u'(' + term.argument + u')', arguments);
}

void checkLabQuantities(const Sheet& sheet)
{
    for (const Term& term : sheet.quantities) {
        if (!experimentQuantities().contains(term.name))
            throw unknownName(term.line, term.name, experimentQuantities().keys());
        checkArgument(term, experimentQuantities()[term.name].arguments);
    }
}

Value measure(const Term& term, const Facts& facts)
{
    return experimentQuantities().find(term.name)->measure(facts, term.argument);
}

bool holds(const Condition& condition, const Measure& measureOf)
{
    const auto numberOf = [&](const Term& term) -> std::optional<double> {
        const Value value = term.name.isEmpty() ? term.number : measureOf(term);
        if (const auto* text = std::get_if<QString>(&value))
            return text->isEmpty() ? 0 : 1;
        return std::holds_alternative<double>(value) ? std::optional(std::get<double>(value)) : std::nullopt;
    };
    return std::ranges::all_of(condition, [&](const Clause& clause) {
        const std::optional<double> left = numberOf(clause.left);
        const std::optional<double> right = left ? numberOf(clause.right) : std::nullopt;
        if (!right)
            return false;
        if (clause.relation == u"!=")
            return left != right;
        return clause.relation.contains(left == right ? u'=' : left < right ? u'<' : u'>');
    });
}

std::optional<bool> holdsByNameAlone(const Condition& condition, const QString& student)
{
    const auto needsNoWork = [](const Term& term) { return term.name.isEmpty() || term.name == u"named"; };
    if (!std::ranges::all_of(
            condition, [&](const Clause& clause) { return needsNoWork(clause.left) && needsNoWork(clause.right); }))
        return std::nullopt;
    return holds(condition, [&](const Term&) { return Value(isName(student) ? 1.0 : 0.0); });
}

} // namespace annealscope
