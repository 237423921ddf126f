#include "views/schedules/schedules_page.h"

#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/plots/histogram.h"
#include "views/schedules/method_view.h"
#include "views/schedules/pinned_view.h"
#include "views/schedules/quantum_view.h"
#include "views/schedules/scan_view.h"
#include "views/schedules/schedule_editor.h"
#include "views/schedules/work_view.h"

namespace annealscope {

SchedulesPage::SchedulesPage(Workspace& workspace, const QList<QAction*>& fileActions,
                             std::function<void(const QString&)> openExample)
{
    auto* tabs = new Segments(
        {{"tabPinned", tr("Pinned schedules"), tr("Compare schedules on one budget of reads and sweeps.")},
         {"tabWork", tr("Where the work happens"), tr("Energy, its fluctuation and acceptance against temperature.")},
         {"tabScan", tr("Scan"), tr("Try one setting at many values.")},
         {"tabQuantum", tr("Quantum"), tr("Real quantum annealing of a small model, worked out exactly.")}},
        [&workspace](int tab) { workspace.navigation.set(&Navigation::schedulesTab, static_cast<SchedulesTab>(tab)); });
    auto* stack = new LazyStack({[&workspace] { return new PinnedView(workspace.schedules, workspace.document); },
                                 [&workspace] { return new WorkView(workspace.schedules, workspace.navigation); },
                                 [&workspace] { return new ScanView(workspace.scanner, workspace.document); },
                                 [&workspace, openExample = std::move(openExample)] {
                                     return new QuantumView(workspace.quantum,
                                                            [openExample] { openExample(QStringLiteral("tiny")); });
                                 }});
    auto* shaping = new LazyStack({[&workspace, fileActions] {
                                       return new ScheduleEditor(workspace.document, workspace.schedules,
                                                                 workspace.searcher, workspace.navigation, fileActions);
                                   },
                                   [&workspace] { return new MethodView(workspace.document, workspace.schedules); }});
    QWidget* top = elastic(group(panels({{shaping, 3}, {elastic(makeTrial(workspace.schedules)), 2}}, gap)));
    QBoxLayout* halves = column(
        {{top, 11}, {elastic(card(column({asPart(Part::Tabs, workspace.navigation, tabs), {stack, 1}}))), 9}}, gap);
    setLayout(halves);
    follow(this, {&workspace.navigation, &workspace.document}, [=, &workspace] {
        const bool hasSchedule = followsSchedule(workspace.document.settings());
        const SchedulesTab tab = hasSchedule ? workspace.navigation->schedulesTab
                                             : std::max(workspace.navigation->schedulesTab, SchedulesTab::Scan);
        for (const SchedulesTab each : {SchedulesTab::Pinned, SchedulesTab::Work})
            tabs->setOffered(each, hasSchedule);
        tabs->setCurrent(tab);
        stack->setCurrent(tab);
        shaping->setCurrent(!hasSchedule);
        // A scan and the quantum tab have nothing to do with the schedule that is being edited.
        top->setVisible(tab < SchedulesTab::Scan || (tab == SchedulesTab::Scan && !hasSchedule));
    });
}

QWidget* SchedulesPage::makeTrial(ScheduleTrials& trials)
{
    auto* verdict = new Verdict;
    auto* histogram = new Histogram;
    auto* note = new Caption("trialNote", 1, 0.9);
    QPushButton* resume = button("resume", tr("Go on"), {}, [&trials] { trials.resume(); });
    QWidget* view = card(column({verdict, {histogram, 1}, wrappingRow({{note->atLeast(12), 1}, resume})}, 2));
    follow(view, {&trials}, [&trials, verdict, histogram, resume, note] {
        note->say(trials.usesFastEngine() ? tr("As they were saved, by the fast engine.")
                                          : tr("Rerun at every change, with the same reads as Run gives."),
                  Tone::Muted);
        const ScheduleTrials::Trial& trial = trials.trials().front();
        const Run* run = trial.result.get();
        const QString state = trials.isHalted() ? tr("Stopped") : tr("Sampling…");
        if (trial.isCurrent)
            verdict->setRun(run, false, false);
        else
            verdict->setProgress(state, {}, trials.progress());
        histogram->setRun(run, HistogramScale::of({&run, 1}), {},
                          trial.isCurrent ? QString()
                          : trials.showsPreview() && !trials.isHalted()
                              ? tr("A quick estimate. The reads are on their way.")
                          : run ? tr("Out of date")
                                : state);
        resume->setVisible(trials.isHalted());
    });
    return view;
}

} // namespace annealscope
