#include "model/commands.h"

#include "io/kinds/examples.h"
#include "model/text/descriptions.h"

namespace annealscope {
namespace {

/// What is on screen is the run, even if the settings have been edited since.
Setup setupOf(const Run* run, Setup edited)
{
    if (run) {
        edited.domain = run->problem->source();
        edited.settings = run->settings;
    }
    return edited;
}

} // namespace

QStringList commandsFor(const Workspace& workspace, Shell shell)
{
    const Setup& setup = workspace.document.setup();
    const Provenance& provenance = workspace.document.provenance();
    QStringList commands;
    switch (workspace.navigation->page) {
    case Page::Anneal: {
        const Setup shown = setupOf(workspace.annealer.run(), setup);
        commands << solveCommand(shown, provenance, shell);
        // The report names the best read by itself.
        const Run* run = workspace.annealer.run();
        const int best = run && run->tally.size() > 0 ? run->tally.foremostRead() : 0;
        if ((workspace.replay.read() > 0 && workspace.replay.read() != best) || workspace.replay.isManual())
            commands << traceCommand(shown, provenance, workspace.replay.read(), workspace.replay.holds(), shell);
        break;
    }
    case Page::Model: commands << modelCommand(setup, provenance, shell); break;
    case Page::Schedules:
        if (workspace.navigation->schedulesTab == SchedulesTab::Scan && !workspace.scanner.points().empty())
            return {scanCommand(workspace.scanner.setup(), provenance, workspace.scanner.scan(), shell)};
        for (const ScheduleTrials::Trial& trial : workspace.schedules.trials())
            commands << solveCommand({setup.name, setup.domain, trial.settings}, provenance, shell);
        break;
    case Page::Compare:
        for (int place = 0; place < workspace.comparison.size(); ++place) {
            const Comparison::Column& column = workspace.comparison.column(place);
            const Provenance origin = exampleIds().contains(column.setup.name)
                                          ? Provenance{QStringLiteral("example:") + column.setup.name}
                                      : column.setup.domain == setup.domain ? provenance
                                                                            : Provenance{column.setup.name};
            commands << solveCommand(setupOf(column.annealer.run(), column.setup), origin, shell);
        }
        break;
    }
    return commands;
}

QString captionFor(const Workspace& workspace)
{
    std::vector<NamedRun> runs = workspace.runsInView();
    if (workspace.navigation->page == Page::Model || runs.empty())
        return displayName(workspace.document.setup());
    constexpr std::size_t mostLines = 6;
    runs.resize(std::min(runs.size(), mostLines));
    QStringList lines;
    for (const auto& [name, run] : runs) {
        const bool isHidden = workspace.navigation->page == Page::Compare && workspace.comparison.isBlind();
        const bool isStale =
            workspace.navigation->page == Page::Anneal && run->problem->source() != workspace.document.setup().domain;
        Settings rest = run->settings;
        rest.seed = Settings().seed;
        rest.schedule = {};
        rest.sweeps = run->sweeps();
        if (!run->followsSchedule()) {
            rest.method = run->chosen.value_or(rest.method);
            lines << Workspace::tr("%1 · seed %2 · reads × sweeps: %3")
                         .arg(isHidden || isStale ? QStringLiteral("?") : name, QString::number(run->settings.seed),
                              Descriptions::settings(rest));
            continue;
        }
        lines << Workspace::tr("%1 · schedule: %2 · seed %3 · reads × sweeps: %4")
                     .arg(isHidden || isStale ? QStringLiteral("?") : name,
                          Descriptions::schedule(run->settings.schedule), QString::number(run->settings.seed),
                          Descriptions::settings(rest));
    }
    return lines.join(u'\n');
}

} // namespace annealscope
