#include "model/workspace.h"

#include "io/experiment/saved_result.h"
#include "io/kinds/model_text.h"
#include "io/text/format.h"
#include "io/text/messages.h"
#include "model/text/race_report.h"

#include <QScopedValueRollback>

namespace annealscope {
namespace {

// A search gathers no statistics. Below this time it is worth repeating its run to get them.
constexpr double secondsWorthRepeating = 1;

} // namespace

Workspace::Workspace()
{
    connect(&document, &Document::setupChanged, this, &Workspace::followDocument);
    connect(&document, &Document::changed, &m_savedCheck, &SavedCheck::clear);
    connect(&annealer, &Annealer::replaced, this,
            [this] { transport.reset(annealer.run() ? annealer.run()->sweeps() : 0); });
    connect(&replay, &Replay::changed, this, [this] {
        if (replay.timeline())
            transport.setVisitsPerSweep(replay.timeline()->visitsPerSweep());
    });
    connect(&focus, &Observable::changed, this, [this] {
        if (!focus->fits(*document.problem()))
            focus.set({}); // until a view is refreshed, it shows the problem before, and can be pointed at
    });
    const auto showCounterexample = [this] {
        const Assessment* found = navigation->showsCounterexample ? verifier.result() : nullptr;
        const bool isOfOwnData =
            found && found->dataSet == 0 && found->verification.counterexample && document.isWritten();
        draft.setCounterexample(isOfOwnData ? found->verification.counterexample->bitsOfModel : State());
    };
    connect(&verifier, &Observable::changed, this, showCounterexample);
    connect(&navigation, &Observable::changed, this, showCounterexample);
    connect(&searcher, &Searcher::finished, this, &Workspace::takeSearchOutcome);
    connect(&navigation, &Observable::changed, this, [this] {
        if (std::exchange(m_page, navigation->page) == Page::Model && m_page != Page::Model && compiler.mistake())
            emit notice(Severity::Warning, tr("The model's text has a mistake. This is the last model without one."));
        const bool isQuantum = navigation->schedulesTab == SchedulesTab::Quantum;
        schedules.setActive(navigation->page == Page::Schedules && !isQuantum);
        quantum.setActive(navigation->page == Page::Schedules && isQuantum);
        landscape.setActive(navigation->page == Page::Anneal && navigation->showsLandscape);
        if (navigation->page != Page::Anneal && transport.isPlaying())
            transport.setPlaying(false);
        if (navigation->page != Page::Compare && comparison.transport().isPlaying())
            comparison.transport().setPlaying(false);
    });

    connect(&annealer, &Annealer::replaced, this, [this] {
        if (annealer.run())
            noteNewResults();
    });
    connect(&scanner, &Scanner::changed, this, [this] {
        if (scanner.isBusy() && scanner.points().empty())
            noteNewResults();
    });

    std::vector<Observable*> parts{
        &document,   &replay.moved, &transport, &draft, &comparison.moved, &comparison.transport(),
        &navigation, &display,      &matrix,    &focus, &sandbox,          &m_savedCheck};
    std::ranges::transform(m_activities, std::back_inserter(parts), &Activity::part);
    for (const Observable* part : parts) {
        connect(part, &Observable::changed, this, &Workspace::changed);
        connect(part, &Observable::notice, this, &Workspace::notice);
    }
    followDocument();
}

/// In the order in which they are polled: each comes after those whose results it takes.
std::vector<Workspace::Activity> Workspace::listActivities()
{
    const auto activity = [](auto& part, std::function<void(double)> poll, std::function<void()> stop) {
        return Activity{&part, std::move(poll), [&part] { return part.isBusy(); }, std::move(stop)};
    };
    const auto plain = [&](auto& part) {
        return activity(part, [&part](double) { part.poll(); }, [&part] { part.stop(); });
    };
    const auto timed = [&](auto& part) {
        return activity(part, [&part](double seconds) { part.poll(seconds); }, [&part] { part.stop(); });
    };
    const auto play = [this](double seconds) {
        replay.poll();
        transport.advance(seconds, replay.timeline() ? replay.timeline()->recorded() : 0);
    };
    const auto haltTrials = [this] {
        if (schedules.isBusy())
            schedules.halt();
    };
    return {plain(compiler),
            plain(verifier),
            plain(searcher),
            timed(liveRun),
            plain(annealer),
            plain(adviser),
            activity(replay, play, [this] { stopReplay(); }),
            plain(prover),
            activity(
                schedules, [this](double seconds) { schedules.poll(seconds); }, haltTrials),
            plain(scanner),
            plain(landscape),
            timed(quantum),
            timed(comparison)};
}

/// A hand-in is marked by its results, so new ones are work that has to be saved.
void Workspace::noteNewResults()
{
    if (document.contents().lab && !m_isRepeating)
        document.markUnsaved();
}

void Workspace::followDocument()
{
    const bool otherInstance = !m_knownProblem || m_knownProblem->source() != document.setup().domain;
    const std::shared_ptr<const Problem> before = std::exchange(m_knownProblem, document.problem());
    if (otherInstance || !focus->fits(*document.problem()))
        focus.set({}); // it may be of a bit or a constraint that is gone
    prover.setProblem(document.problem());
    searcher.cancel();
    // Where a vertex is drawn is no part of the model, so the run still holds.
    const Run* last = annealer.run();
    const bool isRedrawn = otherInstance && last && last->settings == document.settings()
                           && document.kind().editing().allows(document.domain(), MapEdit::Action::Move)
                           && &kindOf(last->problem->domain()) == &document.kind()
                           && last->problem->penalties().size() == document.problem()->penalties().size()
                           && (searchesQubo(last->settings) ? last->problem->full() == document.problem()->full()
                                                            : before->source() == last->problem->source()
                                                                  && before->full() == document.problem()->full());
    if (isRedrawn)
        annealer.rebind(document.problem()->reformulated(last->problem->formulation(), {}));
    if (isStale())
        annealer.stop();
    if (display->layer && *display->layer >= std::max(layersOf(document.settings()), 2))
        display.set(&Display::layer, {});
    if (!suits(navigation->annealTab, document.domain()))
        navigation.set(&Navigation::annealTab, ResultsTab::Runs);
    if (otherInstance && !isRedrawn) {
        searcher.forget();
        transport.setPlaying(false);
    }
}

void Workspace::tick(double seconds)
{
    for (const Activity& activity : m_activities) {
        try {
            activity.poll(seconds);
        } catch (const std::exception&) {
            const QString reason = describeFailure();
            activity.stop();
            emit activity.part->changed(); // the failure has ended its job, so it may have had nothing to stop
            emit notice(Severity::Failure, reason);
        }
    }
    if (m_awaitingText && !compiler.isBusy())
        (this->*std::exchange(m_awaitingText, nullptr))();
    m_savedCheck.poll(navigation->page);
}

bool Workspace::isIdle() const
{
    return !isBusy() && !transport.isPlaying() && !comparison.transport().isPlaying();
}

bool Workspace::isBusy() const
{
    return std::ranges::any_of(m_activities, [](const Activity& activity) { return activity.isBusy(); });
}

Transport& Workspace::activeTransport()
{
    return navigation->page == Page::Compare ? comparison.transport() : transport;
}

Scene Workspace::annealScene(const Scene& shown) const
{
    Scene scene = replayScene(document.problem(), replay, prover, *display, navigation->annealTab);
    const bool isOnItsWay = liveRun.isBusy() || replay.isCatchingUp();
    if (!scene.state.empty() || !isOnItsWay || shown.state.empty()
        || &kindOf(shown.problem->domain()) != &document.kind())
        return scene;
    // A city that has been dragged is at its new place at once, with the old tour through it.
    const bool fitsEdited = shown.problem->source() != scene.problem->source()
                            && shown.problem->encoding().ownBits() == scene.problem->encoding().ownBits();
    return fitsEdited ? stateScene(scene.problem, scene.problem->encoding().completed(shown.state), {shown.mode})
                      : shown;
}

std::vector<NamedRun> Workspace::runsInView() const
{
    std::vector<NamedRun> runs;
    if (navigation->page == Page::Compare) {
        for (int place = 0; place < comparison.size(); ++place)
            runs.push_back({RaceReport::nameOf(comparison, comparison.column(place)),
                            comparison.column(place).annealer.snapshot()});
    } else if (navigation->page == Page::Schedules) {
        for (std::size_t index = 0; const ScheduleTrials::Trial& trial : schedules.trials()) {
            const QString name =
                index == 0 ? displayName(document.setup()) : document.contents().pinned[index - 1].name;
            runs.push_back({name, trial.isCurrent ? trial.result : nullptr});
            ++index;
        }
    } else {
        runs.push_back({displayName(document.setup()), annealer.snapshot()});
    }
    std::erase_if(runs, [](const NamedRun& named) { return !named.run || named.run->tally.size() == 0; });
    return runs;
}

bool Workspace::isReadyFor(void (Workspace::*start)())
{
    if (compiler.isBusy()) {
        m_awaitingText = start;
    } else if (document.setup().typed) {
        navigation.set(&Navigation::page, Page::Model);
        emit notice(Severity::Warning, tr("The model cannot run yet. See the message under its text."));
    }
    return !document.setup().typed;
}

void Workspace::run()
{
    if (!isReadyFor(&Workspace::run))
        return;
    searcher.cancel();
    if (annealer.run() && annealer.run()->settings.method.name != document.settings().method.name)
        display.set(&Display::layer, {});
    annealer.start(document.problem(), document.settings());
    navigation.set(&Navigation::page, Page::Anneal);
    transport.setPlaying(true);
}

void Workspace::runPage()
{
    if (navigation->page != Page::Compare)
        run();
    else if (isReadyFor(&Workspace::runPage))
        comparison.run();
}

void Workspace::solveIt()
{
    if (!isReadyFor(&Workspace::solveIt))
        return;
    annealer.stop();
    transport.setPlaying(false);
    if (navigation->page != Page::Schedules)
        navigation.set(&Navigation::page, Page::Anneal);
    // A weight that the last search has tuned is still the program's to choose.
    Settings settings = document.settings();
    settings.formulation = document.ownSettings().formulation;
    settings.samples.reset();
    liveRun.stop();
    searcher.start(document.problem(), settings);
}

void Workspace::annealTheQubo()
{
    if (document.editSettings([](Settings& settings) { switchMethod(settings, MethodChoice().name); }))
        run();
}

void Workspace::applyRemedy()
{
    const std::optional<Remedy> remedy = adviser.diagnosis().remedy;
    if (remedy && document.editSettings([&](Settings& settings) { settings = remedy->settings; }))
        run();
}

void Workspace::scanTheWeight()
{
    navigation.set(&Navigation::schedulesTab, SchedulesTab::Scan);
    navigation.set(&Navigation::page, Page::Schedules);
    scanner.setRequest({.setting = "penalty"});
    scanner.start();
}

void Workspace::takeSearchOutcome(const Run& outcome)
{
    if (searchesQubo(outcome.settings))
        document.offerProblem(outcome.problem);
    document.lendSettings(outcome.settings);
    if (outcome.seconds < secondsWorthRepeating)
        annealer.start(outcome.problem, outcome.settings);
    else
        annealer.adopt(outcome);

    const int read = outcome.tally.foremostRead();
    replay.watch(read);
    transport.seek(outcome.sweeps());

    const QString time = format::duration(outcome.seconds);
    if (outcome.tally.successes() > 0) {
        emit notice(
            Severity::Information,
            tr("Found in %1, by read %2 after %3 sweeps. The settings now hold that run; Undo brings yours back.")
                .arg(time, QString::number(read + 1), format::count(outcome.sweeps())));
    } else if (outcome.problem->goalEnergy(outcome.settings.target) || !outcome.tally.bestFeasible()) {
        emit notice(Severity::Warning,
                    tr("Nothing found in %1, so the answer is unknown. This is the read that came closest.").arg(time));
    } else {
        emit notice(Severity::Information, tr("This is the best read found in %1. A better one may exist.").arg(time));
    }
}

void Workspace::stop()
{
    m_awaitingText = nullptr;
    for (const Activity& activity : m_activities)
        activity.stop();
}

void Workspace::stopReplay()
{
    transport.setPlaying(false);
    // The cursor comes back to what is on screen, or it would set the replay going again.
    if (const Moment* moment = replay.moment(); moment && replay.isBusy())
        transport.seek(moment->sweep, moment->visit);
    replay.stop();
}

void Workspace::annealOn(State start, double beta)
{
    Settings settings = document.settings();
    settings.start = std::move(start);
    switchMethod(settings, MethodChoice().name);
    settings.method = {};
    settings.samples.reset();
    const bool needsAllBits = !document.problem()->fixing().admits(*settings.start);
    const double cold = std::max(beta, document.curve().points.back().beta);
    settings.setSchedule(Schedule::between({beta, cold}, beta > 0 ? ScheduleKind::Geometric : ScheduleKind::Linear));
    settings.formulation.fix = settings.formulation.fix && !needsAllBits;
    if (!document.lendSettings(settings))
        return;
    run();
    if (needsAllBits)
        emit notice(Severity::Information, tr("This state goes against a fixed bit, so fixing has been switched off."));
}

Viewpoint Workspace::viewpoint() const
{
    Viewpoint view{.page = navigation->page,
                   .display = *display,
                   .annealTab = navigation->annealTab,
                   .modelTab = navigation->modelTab,
                   .schedulesTab = navigation->schedulesTab,
                   .compareTab = navigation->compareTab,
                   .quantumTime = quantum.time()};
    if (annealer.run() && !isStale()) {
        view.read = replay.read();
        view.sweep = transport.sweep();
        view.visit = transport.visit();
        view.holds = replay.holds();
    }
    for (const auto& column : comparison.columns())
        view.columnReads.push_back(column->replay.read());
    if (comparison.transport().sweeps() > 0)
        view.compareSweep = comparison.transport().sweep();
    return view;
}

std::function<Experiment()> Workspace::snapshot() const
{
    Experiment saved = document.contents();
    saved.viewpoint = viewpoint();
    saved.pages.trialsUseFastEngine = schedules.usesFastEngine();
    saved.pages.scan = scanner.request();
    for (std::size_t index = 0; index < scanner.points().size() && !scanner.isStale(); ++index)
        saved.pages.scanPoints.push_back(
            {scanner.points()[index].score.successes, scanner.points()[index].score.meanEnergy});

    using Runs = std::vector<std::shared_ptr<const Run>>;
    Runs trials;
    for (const ScheduleTrials::Trial& trial : schedules.trials())
        trials.push_back(trial.isCurrent ? trial.result : nullptr);
    Runs columns;
    for (const auto& column : comparison.columns())
        columns.push_back(column->isStale() ? nullptr : column->annealer.snapshot());
    return [saved = std::move(saved), own = isStale() ? nullptr : annealer.snapshot(), trials, columns] {
        const auto digest = [](const std::shared_ptr<const Run>& run) {
            return run && run->tally.size() > 0 ? std::optional(savedResultOf(run->tally, run->tally.size()))
                                                : std::nullopt;
        };
        Experiment whole = saved;
        whole.result = digest(own);
        std::ranges::transform(trials, std::back_inserter(whole.pages.trials), digest);
        std::ranges::transform(columns, std::back_inserter(whole.pages.columns), digest);
        return whole;
    };
}

void Workspace::restore(const Experiment& saved, Provenance provenance)
{
    const QScopedValueRollback isRepeating(m_isRepeating, true);
    document.open(saved, std::move(provenance));
    repeat(saved);
}

void Workspace::repeat(const Experiment& saved)
{
    const QScopedValueRollback isRepeating(m_isRepeating, true);
    searcher.cancel();
    annealer.clear();
    scanner.clear();
    comparison.clear();
    replay.prefer(Replay::Pick::Best);
    liveRun.isAllowed = true;
    schedules.setUsesFastEngine(saved.pages.trialsUseFastEngine);
    if (saved.result)
        annealer.start(document.problem(), document.settings(), saved.result->reads);
    scanner.setRequest(saved.pages.scan);
    if (!saved.pages.scanPoints.empty())
        scanner.start(saved.pages.scanPoints.size());
    look(saved.viewpoint);
    if (saved.viewpoint.page == Page::Compare
        || std::ranges::any_of(saved.pages.columns, [](const auto& result) { return result.has_value(); })) {
        comparison.repeat(saved.pages.columns);
        comparison.transport().stepSweeps(saved.viewpoint.compareSweep.value_or(comparison.transport().sweeps()));
        for (std::size_t index = 0; index < std::min(saved.viewpoint.columnReads.size(), comparison.columns().size());
             ++index)
            comparison.columns()[index]->replay.watch(saved.viewpoint.columnReads[index]);
    }
    m_savedCheck.expect(saved, annealer, schedules, scanner, comparison);
}

void Workspace::loadInstance(const Setup& setup, Provenance provenance)
{
    leaveProblem();
    document.openProblem(setup, std::move(provenance));
    if (document.isWritten())
        navigation.set(&Navigation::page, Page::Model);
}

void Workspace::pasteProblem(const Setup& setup)
{
    leaveProblem();
    document.takeProblem(setup);
    if (document.isWritten())
        navigation.set(&Navigation::page, Page::Model);
}

void Workspace::leaveProblem()
{
    annealer.clear();
    scanner.clear();
    if (navigation->page == Page::Compare)
        navigation.set(&Navigation::page, Page::Anneal);
}

void Workspace::editAsModel()
{
    if (!document.isWritten())
        pasteProblem(setupOfUnread(document.kind().storage().modelText(*document.setup().domain)));
    navigation.set(&Navigation::page, Page::Model);
}

void Workspace::look(const Viewpoint& viewpoint)
{
    Navigation moved = *navigation;
    moved.page = viewpoint.page;
    moved.annealTab = viewpoint.annealTab;
    moved.modelTab = viewpoint.modelTab;
    moved.schedulesTab = viewpoint.schedulesTab;
    moved.compareTab = viewpoint.compareTab;
    navigation.set(moved);
    display.set(viewpoint.display);
    quantum.setTime(viewpoint.quantumTime);
    replay.watch(viewpoint.read, viewpoint.holds);
    transport.setPlaying(false);
    transport.seek(viewpoint.sweep, viewpoint.visit);
}

} // namespace annealscope
