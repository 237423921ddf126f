#include "io/teaching/rerun.h"

#include "io/experiment/page_runs.h"
#include "io/experiment/saved_result.h"
#include "io/text/messages.h"
#include "io/text/source.h"

namespace annealscope {
namespace {

/// Small ones only, and the latest few.
template <class Kept>
void remember(std::deque<Kept>& kept, Kept item, std::size_t size)
{
    constexpr std::size_t mostKept = 64;
    constexpr std::size_t greatestSize = 50'000;
    if (size <= greatestSize)
        kept.push_front(std::move(item));
    kept.resize(std::min(kept.size(), mostKept));
}

} // namespace

std::shared_ptr<const Problem> Sampler::problemOf(const SharedDomain& instance, const Formulation& formulation,
                                                  const std::stop_token& stop)
{
    throwIfStopped(stop);
    const Problem* like = nullptr;
    for (const auto& problem : m_problems) {
        if (problem->source() != instance)
            continue;
        if (problem->formulation() == formulation)
            return problem;
        like = problem.get();
    }
    auto problem = std::make_shared<const Problem>(instance, formulation, stop, like);
    remember(m_problems, problem, problem->full().pairCount() + problem->full().size());
    return problem;
}

std::shared_ptr<const Run> Sampler::sample(const SharedDomain& instance, const Settings& settings,
                                           const std::stop_token& stop)
{
    for (const auto& run : m_runs) {
        if (run->problem->source() == instance && run->settings == settings)
            return run;
    }
    auto run = std::make_shared<const Run>(solve(problemOf(instance, formulationOfRun(*instance, settings), stop),
                                                 settings, {.threads = m_threads, .stop = stop}));
    throwIfStopped(stop);
    remember(m_runs, run,
             run->problem->full().pairCount() + run->problem->full().size() + settings.reads + run->sweeps());
    return run;
}

Rerun::Rerun(const Experiment& saved, Sampler& sampler, std::stop_token stop)
    : m_saved(saved), m_sampler(sampler), m_stop(std::move(stop)),
      m_problem(sampler.problemOf(saved.setup.domain, saved.setup.settings.formulation, m_stop))
{
    m_run = repeat(saved.result, saved.setup.domain, saved.setup.settings);
    const std::vector<Settings> trials =
        saved.pages.trials.empty() ? std::vector<Settings>() : trialsOf(saved, saved.pages.trialsUseFastEngine);
    for (std::size_t index = 0; index < saved.pages.trials.size(); ++index) {
        if (const auto trial = repeat(saved.pages.trials[index], saved.setup.domain, trials.at(index));
            index == 0 && !m_run)
            m_run = trial;
    }
    const std::vector<Setup> columns = columnsOf(saved);
    for (std::size_t index = 0; index < std::min(saved.pages.columns.size(), columns.size()); ++index)
        repeat(saved.pages.columns[index], columns[index].domain, columns[index].settings);
    if (!saved.pages.scanPoints.empty())
        repeatScan();
}

std::shared_ptr<const Run> Rerun::repeat(const std::optional<SavedResult>& result, const SharedDomain& instance,
                                         const Settings& settings)
{
    if (!result)
        return nullptr;
    std::shared_ptr<const Run> run = m_sampler.sample(instance, settings, m_stop);
    m_hasRun = true;
    if (m_difference.isEmpty())
        m_difference = disagreement(*result, run->tally);
    return run;
}

void Rerun::repeatScan()
{
    const std::vector<SavedScanPoint>& saved = m_saved.pages.scanPoints;
    const Settings settings = withFastEngine(m_saved.setup.settings);
    const Scan scan = scanOf(m_saved.pages.scan, settings, *m_problem);
    if (const auto fault = validate(scan, settings))
        throw FileError(describe(*fault));
    m_hasRun = true;
    for (const double value : std::span(scan.values).first(std::min(scan.values.size(), saved.size()))) {
        const auto run = m_sampler.sample(m_saved.setup.domain, settingsAt(scan, value, settings), m_stop);
        m_scan.push_back({value, scoreOf(*run)});
    }
    if (m_difference.isEmpty())
        m_difference = disagreement(saved, m_scan);
}

bool Rerun::meets(const Condition& condition, const QString& student, const Assessment* assessment)
{
    const Domain& domain = m_problem->domain();
    const auto prove = [&]() -> const Proof* {
        if (!m_proof && kindOf(domain).checking().hasExactCheck(*m_problem))
            m_proof = kindOf(domain).checking().prove(*m_problem, m_stop, {});
        throwIfStopped(m_stop);
        return m_proof ? &*m_proof : nullptr;
    };
    Facts facts{
        m_saved, *m_problem, m_saved.draft ? m_problem->encoding().completed(*m_saved.draft) : domain.statement.givens,
        run(),   m_scan,     prove,
        student, assessment};
    facts.state.resize(m_problem->full().size());
    return holds(condition, [&](const Term& term) { return measure(term, facts); });
}

} // namespace annealscope
