#include "io/experiment/migrations.h"

#include "annealscope/problem/settling.h"
#include "io/experiment/page_runs.h"
#include "io/experiment/setup_json.h"
#include "io/kinds/problem_kind.h"
#include "io/text/format.h"
#include "io/text/json.h"

namespace annealscope {
namespace {

/// Up to version 3, a weight that was left to the program was the kind's rule of thumb, and encodings differed.
/// Each setting is changed only where that makes a difference, so that most files keep today's defaults.
void keepOldEncoding(const SharedDomain& domain, Formulation& formulation)
{
    const Domain::Statement& statement = domain->statement;
    if (!formulation.penalty && domain->hasObjective() && (!statement.weighting || statement.weighting->bound > 0))
        formulation.penalty = domain->ruleOfThumb();
    if (!settle(statement.constraints, statement.variables).bits.empty())
        formulation.fix = false;
    if (dependsOnUnits(*domain))
        formulation.units = Units::Decimal;
    if (formulation.inequality == Inequality::Automatic) {
        formulation.inequality = Inequality::Mixed;
        if (!Encoding(domain, formulation).uses(Penalty::Form::Unbalanced))
            formulation.inequality = Inequality::Automatic;
    }
}

/// Up to version 3, a state had every slack bit that any encoding could use.
class OldStates {
public:
    explicit OldStates(const Setup& setup)
    {
        Formulation widest = widestFormulation;
        widest.units = Units::Decimal;
        const Encoding old(setup.domain, widest);
        const Encoding now(setup.domain, setup.settings.formulation);
        for (int bit = 0; bit < old.size(); ++bit)
            m_isUsed.push_back(!old.isSlack(bit)
                               || now.penalties()[old.ownerOfSlack(bit)].form == Penalty::Form::Slack);
    }

    void dropUnusedSlack(State& state) const
    {
        if (state.size() != m_isUsed.size())
            return;
        const State old = std::exchange(state, {});
        for (std::size_t bit = 0; bit < old.size(); ++bit) {
            if (m_isUsed[bit])
                state.push_back(old[bit]);
        }
    }

private:
    std::vector<bool> m_isUsed;
};

void setupToVersion4(Setup& setup)
{
    const SharedDomain& domain = setup.domain;
    if (!domain->takesPenalty())
        return;
    Settings& settings = setup.settings;
    keepOldEncoding(domain, settings.formulation);
    if (settings.start)
        OldStates(setup).dropUnusedSlack(*settings.start);
    if (settings.samples) {
        std::vector<State> samples = *settings.samples;
        for (const OldStates old(setup); State & sample : samples)
            old.dropUnusedSlack(sample);
        settings.samples = std::make_shared<const std::vector<State>>(std::move(samples));
    }
}

/// Version 3 failed a read for breaking a group that it had only guessed, or for missing a bound by a rounded digit.
/// The reads are the same today, but its count of successes cannot be held against them.
bool wasJudgedWrongly(const Setup& setup)
{
    const SharedDomain& domain = setup.domain;
    const auto isRounded = [](const Constraint& row) { return row.allowance > 0; };
    const bool wasInferred =
        domain->statement.isPlain && !domain->hasConstraints() && setup.settings.formulation.infersGroups;
    return setup.settings.target && (wasInferred || std::ranges::any_of(domain->statement.constraints, isRounded));
}

void forgetWrongCounts(Experiment& experiment)
{
    const auto forget = [](std::optional<SavedResult>& result) {
        if (result)
            result->successes.reset();
    };
    PageResults& pages = experiment.pages;
    for (std::size_t place = 0; place < pages.columns.size(); ++place) {
        if (wasJudgedWrongly(experiment.columns.empty() ? experiment.setup : experiment.columns[place]))
            forget(pages.columns[place]);
    }
    if (!wasJudgedWrongly(experiment.setup))
        return;
    forget(experiment.result);
    std::ranges::for_each(pages.trials, forget);
    for (SavedScanPoint& point : pages.scanPoints)
        point.successes.reset();
}

void toVersion4(Experiment& experiment)
{
    experiment.pages.trialsUseFastEngine =
        std::ranges::any_of(experiment.pages.trials, [](const auto& trial) { return trial.has_value(); });
    setupToVersion4(experiment.setup);
    std::ranges::for_each(experiment.columns, setupToVersion4);
    const SharedDomain& domain = experiment.setup.domain;
    if (!domain->takesPenalty())
        return;
    const OldStates old(experiment.setup);
    if (experiment.draft)
        old.dropUnusedSlack(*experiment.draft);
    for (KeptState& kept : experiment.kept)
        old.dropUnusedSlack(kept.bits);
    if (ScanRequest& scan = experiment.pages.scan;
        scan.setting == "penalty" && !scan.range && !experiment.pages.scanPoints.empty()) {
        const double middle = std::min(domain->ruleOfThumb(), 1e6 / 30);
        scan.range = {format::tidy(middle / 30), format::tidy(middle * 30)};
    }
}

/// At first Compare showed the chapter's puzzles beside any problem. Such a file has no `parameter` in its scan.
void keepChapterColumns(Experiment& experiment, const JsonField& json)
{
    if (experiment.columns.empty() && kindOf(*experiment.setup.domain).comparedExamples().isEmpty()
        && std::ranges::any_of(experiment.pages.columns, [](const auto& result) { return result.has_value(); })
        && !json["pages"]["scan"]["parameter"].isPresent()) {
        experiment.columns = chapterColumns(experiment.setup.settings);
        for (Setup& column : experiment.columns)
            readWeights(json["setup"]["settings"]["weights"], *column.domain, column.settings);
    }
}

/// Up to version 3 a scan had a kind, a family by its place, and perhaps a method's parameter in place of both.
void nameTheScan(Experiment& experiment, const JsonField& scan)
{
    const Domain::Statement& statement = experiment.setup.domain->statement;
    std::string& setting = experiment.pages.scan.setting;
    if (const QString parameter = scan["parameter"].value().toString(); !parameter.isEmpty())
        setting = parameter.toStdString();
    else if (setting == "weight")
        setting =
            statement.hasUnitWeights
                ? statement.families[scan["family"].whole({0, static_cast<double>(statement.families.size()) - 1})]
                      + "-weight"
                : "penalty";
}

} // namespace

std::string kindOfSetup(const JsonField& setup)
{
    std::string named = setup["kind"].value().toString().toStdString();
    if (kindNamed(named))
        return named;
    return setup["qubo"].isPresent() ? "qubo" : named.empty() || setup["puzzle"].isPresent() ? "sudoku" : named;
}

const char* keyOfWeights(const Domain& domain, int version)
{
    return version > 3 || domain.statement.hasUnitWeights ? "weights" : "family_weights";
}

void migrate(Experiment& experiment, const JsonField& json, int version)
{
    if (version < 4) {
        keepChapterColumns(experiment, json);
        if (json["pages"].isPresent())
            nameTheScan(experiment, json["pages"]["scan"]);
        if (version == 3)
            forgetWrongCounts(experiment);
        toVersion4(experiment);
    }
}

} // namespace annealscope
