#include "views/anneal/readout.h"

#include "model/playback/scene.h"
#include "model/text/descriptions.h"
#include "views/anneal/inspector.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

Readout::Readout(const Replay& replay, const Shared<Display>& display, const Shared<Navigation>& navigation)
    : m_replay(replay), m_display(display), m_navigation(navigation), m_figures(new FigureRow),
      m_remark(new Caption("remark", 2, 0.95))
{
    setLayout(column({{m_figures, 4}, {m_remark, 3}}, 0));
    afterResize(this, [this] { refresh(); });
    follow(this, {&replay, &replay.moved, &replay.transport(), &display, &navigation}, [this] { refresh(); });
}

void Readout::refresh()
{
    if (m_replay.isCatchingUp() && !m_remark->text().isEmpty())
        return;
    const Moment* moment = m_replay.moment();
    const Run* run = m_replay.annealer().run();
    const bool isBrief = (!run || run->followsSchedule()) && width() >= ems(this, 38) && !(moment && moment->proposal)
                         && !m_navigation->shows(Part::Steps) && !m_navigation->shows(Part::Temperatures);
    static_cast<QBoxLayout*>(layout())->setDirection(isBrief ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const Inspection seen =
        moment ? Inspector::of(*moment, *run, m_display->layer, isBrief) : Inspector::ofSweep(nullptr, isBrief);
    m_figures->setFigures(seen.figures, isBrief);
    if (!moment)
        m_remark->say(m_replay.isBusy() && run->followsSchedule() ? tr("Waiting for the reads before this one…")
                                                                  : QString(),
                      Tone::Muted);
    else if (moment->proposal || (m_display->layer && std::holds_alternative<LadderInsight>(moment->insight)))
        m_remark->say(seen.remark);
    else
        judge(*moment, seen.remark);
}

void Readout::judge(const Moment& moment, const QString& ofMethod)
{
    const Problem& problem = *m_replay.annealer().run()->problem;
    const State& state = moment.layers.empty() ? moment.state : moment.layers[shownLayer(moment, *m_display)];
    QString remark = Descriptions::judgement(problem, state);
    // The run's verdict stands right below, and may well be another.
    const bool seeksSolution = !problem.domain().hasObjective();
    const bool isSolved = seeksSolution && problem.isFeasible(state);
    const bool hasFailed =
        seeksSolution && !isSolved && state == moment.state && moment.sweep == m_replay.transport().sweeps();
    if (hasFailed && m_replay.annealer().run()->tally.successes() > 0 && m_navigation->shows(Part::Results)
        && !m_replay.isManual())
        remark = tr("This read failed, but others succeeded.");
    else if (hasFailed)
        remark = tr("This read failed.") + u' ' + remark;
    if (m_replay.lags())
        remark = (m_replay.isBusy() ? tr("Replaying… This is still sweep %1.") : tr("Stopped at sweep %1."))
                     .arg(moment.sweep)
                 + u' ' + remark;
    if (m_replay.isManual())
        remark = tr("Manual run, not counted.") + u' ' + remark;
    if (!ofMethod.isEmpty())
        remark = remark.isEmpty() ? ofMethod : remark + u'\n' + ofMethod;
    m_remark->say(remark, isSolved ? Tone::Good : hasFailed ? Tone::Bad : Tone::Muted);
}

} // namespace annealscope
