#include "lesson/observation.h"

#include "io/kinds/examples.h"
#include "io/setup/names.h"
#include "io/sheets/sheet_reader.h"
#include "io/text/format.h"
#include "io/text/numbers.h"
#include "lesson/instructions.h"
#include "lesson/names.h"
#include "model/document/presets.h"
#include "model/text/descriptions.h"
#include "model/text/race_report.h"

#include <cmath>
#include <numeric>

namespace annealscope {
namespace {

using Table = QMap<QString, Quantity<Workspace>>;

template <class Result>
Value asValue(const Result& result)
{
    if constexpr (std::is_arithmetic_v<Result>)
        return static_cast<double>(result);
    else
        return result;
}

/// A quantity of what `find` gives, which is unknown while that is null.
template <class Find, class Get>
Quantity<Workspace> of(Find find, Get get, QStringList arguments = {})
{
    return {[=](const Workspace& workspace, const QString& argument) {
                const auto found = find(workspace, argument);
                return found ? asValue(std::invoke(get, *found)) : Value();
            },
            std::move(arguments)};
}

template <class Get>
Quantity<Workspace> ofWindow(Get get)
{
    return of([](const Workspace& workspace, const QString&) { return &workspace; }, get);
}

Quantity<Workspace> asking(QStringList names, std::function<bool(const Workspace&, const QString&)> isSo)
{
    return {[isSo = std::move(isSo)](const Workspace& workspace, const QString& name) {
                return asValue(isSo(workspace, name));
            },
            std::move(names)};
}

Value wrongCells(const Workspace& workspace)
{
    const Display marked{.mode = HeatmapMode::Bits, .showsDifference = true};
    const Scene scene =
        workspace.navigation->page == Page::Model
            ? workspace.draft.scene(marked)
            : replayScene(workspace.document.problem(), workspace.replay, workspace.prover, marked, ResultsTab::Runs);
    return scene.reference.empty() || scene.state.empty() ? Value() : asValue(differences(scene).size());
}

Value pointed(const Workspace& workspace, const std::function<Value(const Problem&, int bit)>& get)
{
    return workspace.focus->bit && !workspace.focus->partner ? get(*workspace.document.problem(), *workspace.focus->bit)
                                                             : Value();
}

Value fixingGiven(const Problem& problem, int bit)
{
    for (const auto& [rival, coefficient] : problem.full().neighbours(bit)) {
        if (problem.fixing().isFixed(bit) && problem.domain().statement.givens[rival] != 0)
            return Descriptions::variable(problem, rival);
    }
    return {};
}

Table viewQuantities()
{
    return {
        {"page", asking(namesOf<Page>(), [](const Workspace& now,
                                            const QString& name) { return nameOf(now.navigation->page) == name; })},
        {"tab",
         asking(tabNames(), [](const Workspace& now,
                               const QString& name) { return withTab(*now.navigation, name) == *now.navigation; })},
        {"mode", asking(namesOf<HeatmapMode>(),
                        [](const Workspace& now, const QString& name) { return nameOf(now.display->mode) == name; })},
        {"form", asking(formNames(),
                        [](const Workspace& now, const QString& name) {
                            return formNames()[static_cast<int>(now.matrix->form)] == name;
                        })},
        {"preset", asking(presetNames(),
                          [](const Workspace& now, const QString& name) {
                              return now.document.settings().schedule
                                     == presetSchedule(static_cast<Preset>(presetNames().indexOf(name)),
                                                       now.document.problem()->defaultRange());
                          })},
        {"shows-constant", ofWindow([](const Workspace& now) { return now.matrix->includesConstant; })},
        {"shows-diff", ofWindow([](const Workspace& now) { return now.display->showsDifference; })},
        {"wrong-cells", ofWindow(wrongCells)},
        {"rule-bits", ofWindow([](const Workspace& now) { return now.sandbox->size; })},
        {"rule-on", ofWindow([](const Workspace& now) { return now.sandbox->bitsOn(); })},
        {"rule-squared", ofWindow([](const Workspace& now) { return now.sandbox->squared(); })},
        {"rule-expanded", ofWindow([](const Workspace& now) { return now.sandbox->expanded().total(); })},
        {"rule-without-constant",
         ofWindow([](const Workspace& now) { return now.sandbox->squared() - now.sandbox->weight; })},
        {"rule-with-none",
         ofWindow([](const Workspace& now) { return Sandbox{now.sandbox->size, now.sandbox->weight}.squared(); })},
        {"pointed", ofWindow([](const Workspace& now) { return pointed(now, Descriptions::variable); })},
        {"rivals", ofWindow([](const Workspace& now) {
             return pointed(
                 now, [](const Problem& problem, int bit) { return asValue(problem.full().neighbours(bit).size()); });
         })},
        {"fixed-by", ofWindow([](const Workspace& now) { return pointed(now, fixingGiven); })}};
}

Value downhillFlips(const Workspace& workspace)
{
    const Moment* moment = workspace.replay.moment();
    if (!moment)
        return {};
    const Problem& problem = *workspace.annealer.run()->problem;
    return asValue(std::ranges::count_if(problem.fixing().freeVariables(),
                                         [&](int bit) { return problem.full().flipCost(moment->state, bit) < 0; }));
}

/// The first sweep at which the read had the energy that it ends with.
int arrivalOf(const Timeline& timeline)
{
    return static_cast<int>(std::ranges::find(timeline.frames(), timeline.frames().back().energy, &Frame::energy)
                            - timeline.frames().begin());
}

Table readQuantities()
{
    const auto moment = [](const Workspace& now, const QString&) {
        return now.replay.isBusy() || now.isStale() ? nullptr : now.replay.moment();
    };
    const auto proposal = [=](const Workspace& now, const QString& none) {
        return moment(now, none) ? moment(now, none)->proposal : std::nullopt;
    };
    const auto record = [=](const Workspace& now, const QString& none) {
        return moment(now, none) && now.replay.timeline()->isComplete() ? now.replay.timeline() : nullptr;
    };
    const auto held = [=](const Workspace& now, const QString& none) {
        return record(now, none) && now.replay.isManual() ? &now.replay : nullptr;
    };
    const auto path = [](const Workspace& now, const QString&) {
        const std::vector<double>& energies = now.landscape.journey().path;
        return now.navigation->showsLandscape && !energies.empty() ? &energies : nullptr;
    };
    return {{"read", ofWindow([](const Workspace& now) { return now.replay.read() + 1; })},
            {"playing", ofWindow([](const Workspace& now) { return now.transport.isPlaying(); })},
            {"sweep", of(moment, &Moment::sweep)},
            {"inside-sweep", of(moment, [](const Moment& now) { return now.visit > 0; })},
            {"energy-now", of(moment, &Moment::energy)},
            {"beta", of(moment, &Moment::beta)},
            {"temperature", of(moment, [](const Moment& now) { return 1 / now.beta; })},
            {"accepted-percent", of(moment, [](const Moment& now) { return 100 * now.acceptance; })},
            {"downhill-flips", ofWindow(downhillFlips)},
            {"flip-cost", of(proposal, &Proposal::cost)},
            {"flip-probability", of(proposal, &Proposal::probability)},
            {"flip-draw", of(proposal, [](const Proposal& flip) { return flip.draw ? Value(*flip.draw) : Value(); })},
            {"flip-accepted", of(proposal, &Proposal::accepted)},
            {"final-energy", of(record, [](const Timeline& timeline) { return timeline.frames().back().energy; })},
            {"final-feasible", ofWindow([=](const Workspace& now) {
                 const Timeline* whole = record(now, {});
                 const Problem* problem = whole ? now.annealer.run()->problem.get() : nullptr;
                 return whole ? asValue(problem->isFeasible(problem->fixing().expand(whole->state(whole->sweeps()))))
                              : Value();
             })},
            {"arrival-sweep", of(record, arrivalOf)},
            {"arrival-beta", of(record, [](const Timeline& timeline) { return timeline.beta(arrivalOf(timeline)); })},
            {"by-hand", ofWindow([](const Workspace& now) { return now.replay.isManual(); })},
            {"sweeps-by-hand",
             of(held, [](const Replay& replay) { return replay.moment()->sweep - replay.holds().front().sweep; })},
            {"energy-before-hand",
             of(held,
                [](const Replay& replay) { return replay.timeline()->frames()[replay.holds().front().sweep].energy; })},
            {"distance", of(path, [](const std::vector<double>& energies) { return energies.size() - 1; })},
            {"barrier", of(path, [](const std::vector<double>& energies) {
                 return std::ranges::max(energies) - energies.front();
             })}};
}

/// By its letter, or by its example.
std::optional<int> placeOf(const Workspace& workspace, const QString& name)
{
    for (int place = 0; place < workspace.comparison.size(); ++place) {
        if (name == QChar(u'A' + place) || name == workspace.comparison.column(place).setup.name)
            return place;
    }
    return std::nullopt;
}

Value starvedRule(const Comparison::Column& column)
{
    const Proof* proof = column.prover.result();
    return proof && proof->starved ? Descriptions::constraint(*column.problem, *proof->starved) : Value();
}

Value differingPlaces(const Tally& tally)
{
    if (tally.answers().empty())
        return {};
    const Answer& first = tally.answers().begin()->first;
    return std::inner_product(first.begin(), first.end(), tally.answers().rbegin()->first.begin(), 0.0, std::plus(),
                              std::not_equal_to());
}

Table pageQuantities()
{
    const QStringList columns = QStringList{"A", "B", "C", "D"} + exampleIds();
    const auto column = [](const Workspace& now, const QString& name) {
        const std::optional<int> place = placeOf(now, name);
        return place ? &now.comparison.column(*place) : nullptr;
    };
    const auto tally = [=](const Workspace& now, const QString& name) {
        const Run* run = column(now, name) ? column(now, name)->annealer.run() : nullptr;
        return run && run->isComplete() ? &run->tally : nullptr;
    };
    const auto trial = [](const Workspace& now, const QString& number) -> std::optional<Score> {
        const double index = parseNumber(number).value_or(0);
        if (index < 0 || index >= static_cast<double>(now.schedules.trials().size()))
            return std::nullopt;
        const ScheduleTrials::Trial& found = now.schedules.trials()[static_cast<std::size_t>(index)];
        return found.isCurrent ? std::optional(scoreOf(*found.result)) : std::nullopt;
    };
    const auto freezing = [](const Workspace& now, const QString&) { return now.schedules.freezing(); };
    return {{"blind", ofWindow([](const Workspace& now) { return now.comparison.isBlind(); })},
            {"place", of(
                          placeOf, [](int place) { return place + 1; }, columns)},
            {"best-energy-of", of(tally, &Tally::bestEnergy, columns)},
            {"successes-of", of(tally, &Tally::successes, columns)},
            {"feasible-reads-of", of(tally, &Tally::feasibleReads, columns)},
            {"boards-of", of(
                              tally, [](const Tally& reads) { return reads.answers().size(); }, columns)},
            {"differing-cells-of", of(tally, differingPlaces, columns)},
            {"checked",
             of(
                 column, [](const Comparison::Column& shown) { return shown.prover.result() != nullptr; }, columns)},
            {"starved-rule-of", of(column, starvedRule, columns)},
            {"trial-successes", of(trial, &Score::successes, {"#"})},
            {"trial-mean-energy", of(trial, &Score::meanEnergy, {"#"})},
            {"freezing-from", of(freezing, &FreezingWindow::hotBeta)},
            {"freezing-to", of(freezing, &FreezingWindow::coldBeta)}};
}

Table methodQuantities()
{
    const auto moment = [](const Workspace& now) {
        return now.replay.isBusy() || now.isStale() ? nullptr : now.replay.moment();
    };
    const auto swap = [=](const Workspace& now, const QString&) -> const Swap* {
        const auto* ladder =
            moment(now) && now.display->layer ? std::get_if<LadderInsight>(&moment(now)->insight) : nullptr;
        for (const Swap& each : ladder ? std::span(ladder->swaps) : std::span<const Swap>()) {
            if (each.rung == now.display->layer || each.rung + 1 == now.display->layer)
                return &each;
        }
        return nullptr;
    };
    const auto slices = [=](const Workspace& now, const QString&) {
        return moment(now) ? std::get_if<SliceInsight>(&moment(now)->insight) : nullptr;
    };
    const auto move = [=](const Workspace& now, const QString&) {
        const auto* tabu = moment(now) ? std::get_if<TabuInsight>(&moment(now)->insight) : nullptr;
        return tabu ? tabu->move : std::nullopt;
    };
    const auto anneal = [](const Workspace& now, const QString&) {
        return now.quantum.isCurrent() ? &*now.quantum.anneal() : nullptr;
    };
    const auto spectrum = [](const Workspace& now, const QString&) {
        return now.quantum.spectrum() ? &*now.quantum.spectrum() : nullptr;
    };
    return {{"layer", ofWindow([](const Workspace& now) { return now.display->layer.value_or(-1) + 1; })},
            {"swap-probability", of(swap, &Swap::probability)},
            {"swapped", of(swap, &Swap::accepted)},
            {"gamma", of(slices, &SliceInsight::gamma)},
            {"energy-before-move", ofWindow([=](const Workspace& now) {
                 const auto made = move(now, {});
                 return made ? Value(now.annealer.run()->problem->fullEnergy(moment(now)->layers.front()) - made->cost)
                             : Value();
             })},
            {"move-cost", of(move, &TabuInsight::Move::cost)},
            {"annealing-time", ofWindow([](const Workspace& now) { return now.quantum.time(); })},
            {"quantum-percent",
             of(anneal, [](const QuantumEvolution::Anneal& both) { return 100 * both.evolution.groundProbability(); })},
            {"minimum-gap", of(spectrum, &Spectrum::minimumGap)},
            {"race", ofWindow([](const Workspace& now) {
                 return now.comparison.standings() ? Value(RaceReport::verdict(now.comparison)) : Value();
             })}};
}

const Table& windowQuantities()
{
    static const Table table = [] {
        Table all = viewQuantities();
        all.insert(readQuantities());
        all.insert(pageQuantities());
        all.insert(methodQuantities());
        return all;
    }();
    return table;
}

/// The one that marking would repeat.
const Run* runOf(const Workspace& workspace)
{
    if (const Run* run = workspace.annealer.run(); run && !workspace.isStale())
        return run->isComplete() ? run : nullptr;
    const std::vector<ScheduleTrials::Trial>& trials = workspace.schedules.trials();
    return !trials.empty() && trials.front().isCurrent ? trials.front().result.get() : nullptr;
}

} // namespace

void checkSheet(const Sheet& sheet)
{
    for (const Term& term : sheet.quantities) {
        if (windowQuantities().contains(term.name))
            checkArgument(term, windowQuantities()[term.name].arguments);
        else if (experimentQuantities().contains(term.name))
            checkArgument(term, experimentQuantities()[term.name].arguments);
        else
            throw unknownName(term.line, term.name, experimentQuantities().keys() + windowQuantities().keys());
    }
    const auto checkNames = [](int line, const QStringList& names, const QStringList& known) {
        for (const QString& name : names) {
            if (!known.contains(name))
                throw unknownName(line, name, known);
        }
    };
    for (const Step& step : sheet.steps) {
        for (const Task& task : step.tasks) {
            checkNames(task.line, task.parts.value_or(QStringList()), partNames());
            checkNames(task.line, task.spotlights, spotlightTargets().keys());
        }
    }
    checkInstructions(sheet);
}

Value observe(const Term& term, const Workspace& workspace)
{
    if (const auto found = windowQuantities().find(term.name); found != windowQuantities().end())
        return found->measure(workspace, term.argument);
    const Experiment& work = workspace.document.contents();
    return measure(term, {work, *workspace.document.problem(), workspace.draft.state(), runOf(workspace),
                          workspace.scanner.isStale() ? std::span<const ScanPoint>() : workspace.scanner.points(),
                          [&] { return workspace.prover.result(); }, work.lab ? work.lab->student : QString(),
                          workspace.verifier.result()});
}

bool holds(const Condition& condition, const Workspace& workspace)
{
    return holds(condition, [&](const Term& term) { return observe(term, workspace); });
}

QString withFigures(const QString& markup, const Workspace& workspace)
{
    return filledIn(markup, [&](const Term& term) {
        const Value value = observe(term, workspace);
        QString text = QStringLiteral("–");
        if (const auto* words = std::get_if<QString>(&value))
            text = words->trimmed();
        else if (const auto* number = std::get_if<double>(&value); number && *number != std::round(*number))
            text = format::rounded(*number);
        else if (number)
            text = format::value(*number);
        return (text.contains(u'\n') ? QStringLiteral("<p>%1</p>") : QStringLiteral("<b>%1</b>"))
            .arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
    });
}

QString hintFor(const Task& task, const Workspace& workspace, Language language)
{
    // Nobody has gone wrong yet, and a hint would give the answer away.
    const Document& document = workspace.document;
    if (task.exercise && document.isWritten()
        && document.text() == task.exercise->withFirstData(task.exercise->starter))
        return {};
    const auto hint = std::ranges::find_if(task.hints, [&](const Hint& each) { return holds(each.when, workspace); });
    return hint == task.hints.end() ? QString() : withFigures(hint->text.in(language), workspace);
}

} // namespace annealscope
