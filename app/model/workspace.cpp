#include "model/workspace.h"

#include "annealscope/encoding/encoding.h"
#include "io/experiment/experiment_file.h"
#include "io/text/format.h"

namespace annealscope {
namespace {

// A search gathers no statistics. Below this time it is worth repeating its run to get them.
constexpr double secondsWorthRepeating = 1;

} // namespace

Workspace::Workspace()
{
    connect(&document, &Document::setupChanged, this, &Workspace::followDocument);
    connect(&annealer, &Annealer::replaced, this, [this] {
        m_resultToCheck.reset();
        const Run* current = annealer.run();
        transport.reset(current ? current->sweeps() : 0, current ? current->problem->sampled().size() : 0);
    });
    connect(&annealer, &Annealer::finished, this, &Workspace::checkSavedResult);
    connect(&prover, &Prover::changed, this, [this] {
        if (!prover.isBusy() && std::exchange(m_awaitsSolution, false) && prover.result())
            takeSolution();
    });
    connect(&searcher, &Searcher::finished, this, &Workspace::takeSearchOutcome);
    connect(&navigation, &Observable::changed, this, [this] {
        lab.setActive(navigation->page == Page::Schedules);
        if (navigation->page != Page::Anneal && transport.isPlaying())
            transport.setPlaying(false);
        if (navigation->page != Page::Compare && comparison.transport().isPlaying())
            comparison.transport().setPlaying(false);
    });

    const auto refuse = [this](const QString& reason) { emit notice(Severity::Failure, reason); };
    connect(&document, &Document::refused, this, refuse);
    connect(&scanner, &Scanner::refused, this, refuse);

    for (const Observable* part : std::initializer_list<Observable*>{
             &document, &annealer, &replay, &transport, &searcher, &prover, &lab, &scanner, &comparison,
             &comparison.transport(), &navigation, &display, &matrix, &focus, &sandbox})
        connect(part, &Observable::changed, this, &Workspace::changed);
    followDocument();
}

void Workspace::followDocument()
{
    const bool otherSubject = !m_knownProblem || m_knownProblem->subject() != document.setup().subject;
    const bool otherSize = !m_knownProblem || m_knownProblem->full().size() != document.problem()->full().size()
                           || m_knownProblem->subject().index() != document.setup().subject.index();
    m_knownProblem = document.problem();
    if (otherSize)
        focus.set({});
    prover.setPuzzle(document.givens());
    searcher.cancel();
    if (isStale())
        annealer.stop();
    if (otherSubject) {
        searcher.forget();
        transport.setPlaying(false);
    }
}

void Workspace::tick(double seconds)
{
    try {
        searcher.poll();
        annealer.poll();
        replay.poll();
        transport.advance(seconds, replay.timeline() ? replay.timeline()->recorded() : 0);
        prover.poll();
        lab.poll(seconds);
        scanner.poll();
        comparison.poll(seconds);
    } catch (const std::bad_alloc&) {
        stop();
        emit notice(Severity::Failure, tr("There is not enough memory for this job. Try fewer reads or sweeps."));
    }
}

bool Workspace::isIdle() const
{
    return !canStop() && !replay.isBusy() && !transport.isPlaying() && !comparison.isBusy();
}

bool Workspace::isStale() const
{
    return annealer.run() && !annealer.isRunOf(document.setup().subject, document.settings());
}

bool Workspace::canStop() const
{
    return annealer.isBusy() || searcher.isBusy() || prover.isBusy() || lab.isBusy() || scanner.isBusy()
           || comparison.isSampling();
}

Transport& Workspace::activeTransport()
{
    return navigation->page == Page::Compare ? comparison.transport() : transport;
}

std::optional<Moment> Workspace::moment() const
{
    return momentOf(replay, transport.sweep(), transport.visit());
}

Scene Workspace::withReference(Scene scene) const
{
    if (display->showsDifference)
        scene.reference = knownSolution(*scene.problem, annealer.run(), prover, scene.state);
    return scene;
}

Scene Workspace::annealScene() const
{
    const ExactResult* proof = prover.result();
    if (proof && proof->verdict == ExactVerdict::Unsat && navigation->annealTab == ResultsTab::Evidence)
        return conflictScene(document.problem(), *proof);
    return withReference(replayScene(document.problem(), replay, transport.sweep(), transport.visit(), *display));
}

State Workspace::draftState() const
{
    if (const std::optional<State>& draft = document.contents().draft)
        return *draft;
    if (const auto now = moment(); now && annealer.run()->problem->subject() == document.setup().subject)
        return now->state;
    return document.givens() ? toState(*document.givens()) : State(document.problem()->full().size());
}

Scene Workspace::draftScene() const
{
    return withReference(stateScene(document.problem(), draftState(), *display));
}

void Workspace::run()
{
    searcher.cancel();
    annealer.start(document.problem(), document.settings());
    navigation.set(&Navigation::page, Page::Anneal);
    transport.setPlaying(true);
}

void Workspace::runPage()
{
    if (navigation->page == Page::Compare)
        comparison.run();
    else
        run();
}

void Workspace::solveIt()
{
    annealer.stop();
    transport.setPlaying(false);
    if (navigation->page != Page::Schedules)
        navigation.set(&Navigation::page, Page::Anneal);
    searcher.start(document.problem(), document.settings(), annealer.threads());
}

void Workspace::takeSearchOutcome(const Run& outcome)
{
    document.editSettings([&](Settings& settings) { settings = outcome.settings; });
    if (outcome.seconds < secondsWorthRepeating)
        annealer.start(outcome.problem, outcome.settings);
    else
        annealer.adopt(outcome);

    const std::vector<Read>& reads = outcome.tally.reads();
    const auto success = std::ranges::find(reads, Outcome::Success, &Read::outcome);
    const int read = success != reads.end() ? static_cast<int>(success - reads.begin()) : outcome.tally.bestRead();
    replay.watch(read);
    transport.seek(outcome.sweeps());

    const QString time = format::duration(outcome.seconds);
    if (success != reads.end()) {
        emit notice(
            Severity::Information,
            tr("Found in %1, by read %2 after %3 sweeps. The settings now hold that run; Undo brings yours back.")
                .arg(time, QString::number(read + 1), format::count(outcome.sweeps())));
    } else if (outcome.problem->goalEnergy(outcome.settings.target)) {
        emit notice(Severity::Warning,
                    tr("Nothing found in %1, so the answer is unknown. This is the read that came closest.").arg(time));
    } else {
        emit notice(Severity::Information, tr("This is the best read found in %1. A better one may exist.").arg(time));
    }
}

void Workspace::stop()
{
    annealer.stop();
    searcher.stop();
    prover.stop();
    scanner.stop();
    comparison.stop();
    if (lab.isBusy())
        lab.halt();
    transport.setPlaying(false);
}

void Workspace::playRead(int read)
{
    replay.watch(read);
    transport.seek(0);
    transport.setPlaying(true);
}

void Workspace::stepTemperature(bool forward)
{
    const Timeline* timeline = replay.timeline();
    if (!timeline)
        return;
    const int step = forward ? 1 : -1;
    int sweep = transport.sweep() + step;
    while (sweep > 0 && sweep < timeline->sweeps() && timeline->beta(sweep) == timeline->beta(sweep + 1))
        sweep += step;
    transport.setPlaying(false);
    transport.seek(sweep);
}

void Workspace::takeSolution()
{
    State solution = knownSolution(*document.problem(), annealer.run(), prover);
    if (!solution.empty()) {
        document.setDraft(std::move(solution));
    } else if (!document.givens()) {
        emit notice(Severity::Warning, tr("No state has been found yet. Press Run first."));
    } else if (prover.result()) {
        emit notice(Severity::Warning, tr("The exact check proves that this puzzle has no solution."));
    } else {
        prover.start();
        m_awaitsSolution = true;
    }
}

void Workspace::annealOnFromDraft(double beta)
{
    const State start = draftState();
    const Problem& problem = *document.problem();
    const bool needsAllBits = !problem.fixing().admits(start);
    const double cold = std::max(beta, asCurve(document.settings().schedule, problem.sampled()).points.back().beta);
    const bool accepted = document.editSettings([&](Settings& settings) {
        settings.start = start;
        settings.sweeps = static_cast<int>(settings.sweepCount());
        settings.schedule = Schedule::between({beta, cold}, beta > 0 ? ScheduleKind::Geometric : ScheduleKind::Linear);
        settings.formulation.fix = settings.formulation.fix && !needsAllBits;
    });
    if (!accepted)
        return;
    run();
    if (needsAllBits)
        emit notice(Severity::Information, tr("This state goes against a fixed bit, so fixing has been switched off."));
}

Experiment Workspace::experiment() const
{
    Experiment saved = document.contents();
    saved.viewpoint = {navigation->page, display->mode, display->digitFilter, display->showsDifference};
    if (!document.givens() || display->digitFilter > document.givens()->shape().side())
        saved.viewpoint.digitFilter = 0;
    const Run* current = annealer.run();
    if (!current || isStale() || current->tally.size() == 0)
        return saved;
    saved.viewpoint.read = replay.read();
    saved.viewpoint.sweep = transport.sweep();
    saved.viewpoint.visit = transport.visit();
    saved.viewpoint.holds = replay.holds();
    saved.result = savedResultOf(current->tally, current->tally.size());
    return saved;
}

void Workspace::restore(const Experiment& saved, Provenance provenance)
{
    searcher.cancel();
    annealer.clear();
    scanner.clear();
    document.reset(saved, std::move(provenance));
    comparison.clear();
    if (saved.result) {
        annealer.start(document.problem(), document.settings(), saved.result->reads);
        m_resultToCheck = saved.result;
    }
    look(saved.viewpoint);
    if (saved.viewpoint.page == Page::Compare) {
        comparison.run();
        comparison.transport().stepSweeps(comparison.transport().sweeps());
    }
}

void Workspace::loadSubject(Setup setup, Provenance provenance)
{
    annealer.clear();
    scanner.clear();
    document.loadSubject(std::move(setup), std::move(provenance));
    if (navigation->page == Page::Compare)
        navigation.set(&Navigation::page, Page::Anneal);
}

void Workspace::look(const Viewpoint& viewpoint)
{
    navigation.set(&Navigation::page, viewpoint.page);
    display.set({viewpoint.mode, viewpoint.digitFilter, viewpoint.showsDifference});
    replay.watch(viewpoint.read, viewpoint.holds);
    transport.setPlaying(false);
    transport.seek(viewpoint.sweep, viewpoint.visit);
}

void Workspace::checkSavedResult()
{
    const std::optional<SavedResult> saved = std::exchange(m_resultToCheck, {});
    if (!saved)
        return;
    if (const QString problem = disagreement(*saved, annealer.run()->tally); !problem.isEmpty())
        emit notice(Severity::Warning, problem);
    else
        emit notice(Severity::Information, tr("The replay agrees with the saved result, read for read."));
}

} // namespace annealscope
