#include "views/anneal/readout.h"

#include "io/text/format.h"
#include "model/text/descriptions.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

namespace annealscope {

Readout::Readout(const Replay& replay, const Shared<Navigation>& navigation)
    : m_replay(replay), m_navigation(navigation), m_figures(new FigureRow), m_remark(new Caption("remark", 2, 0.95))
{
    setLayout(column({{m_figures, 4}, {m_remark, 3}}, 0));
    follow(this, {&replay, &replay.moved, &replay.transport(), &navigation}, [this] { refresh(); });
}

void Readout::refresh()
{
    const Moment* moment = m_replay.moment();
    const bool isBrief = width() >= ems(this, 36) && !(moment && moment->proposal) && !m_navigation->shows(Part::Steps)
                         && !m_navigation->shows(Part::Temperatures);
    static_cast<QBoxLayout*>(layout())->setDirection(isBrief ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    if (moment && moment->proposal)
        showFlip(*moment, *m_replay.annealer().run());
    else
        showSweep(moment, isBrief);
}

Figure Readout::energyFigure(const QString& value)
{
    return {"energy", tr("Energy E"), value,
            tr("The value of the QUBO for this state, constant included. For a Sudoku it is the sum of all penalties."),
            Tone::Accent};
}

Figure Readout::betaFigure(const QString& value)
{
    return {"beta", QStringLiteral("β"), value,
            tr("The inverse temperature. The larger it is, the rarer an uphill flip.")};
}

void Readout::showSweep(const Moment* moment, bool isBrief)
{
    const QString none = QStringLiteral("–");
    std::vector<Figure> figures(
        {energyFigure(moment ? format::value(moment->energy) : none),
         betaFigure(moment ? format::rounded(moment->beta) : none),
         {"temperature", tr("Temperature T"), moment ? format::rounded(1 / moment->beta) : none,
          tr("1/β, in units of energy.")},
         {"accepted", tr("Accepted"), moment && moment->sweep > 0 ? format::percent(moment->acceptance) : none,
          tr("The share of this sweep's proposed flips that were accepted.")}});
    if (isBrief) {
        figures.erase(figures.begin() + 2);
        figures.front().name = QStringLiteral("E");
        figures[1].share = 3;
        figures.back().share = 5;
    }
    m_figures->setFigures(figures, isBrief);
    if (!moment) {
        m_remark->say(m_replay.isBusy() ? tr("Waiting for the reads before this one…") : QString(), Tone::Muted);
        return;
    }
    const Problem& problem = *m_replay.annealer().run()->problem;
    QString remark = Descriptions::judgement(problem, moment->state);
    // The run's verdict stands right below, and may well be another.
    const bool seeksSolution = !problem.domain().hasObjective();
    const bool isSolved = seeksSolution && problem.isFeasible(moment->state);
    const bool hasFailed = seeksSolution && !isSolved && moment->sweep == m_replay.transport().sweeps();
    if (hasFailed && m_replay.annealer().run()->tally.successes() > 0 && m_navigation->shows(Part::Results)
        && !m_replay.isManual())
        remark = tr("This read failed. Click the bar at 0 for one that succeeded.");
    else if (hasFailed)
        remark = tr("This read failed.") + u' ' + remark;
    if (m_replay.lags())
        remark = (m_replay.isBusy() ? tr("Replaying… This is still sweep %1.") : tr("Stopped at sweep %1."))
                     .arg(moment->sweep)
                 + u' ' + remark;
    if (m_replay.isManual())
        remark = tr("Manual run, not counted.") + u' ' + remark;
    m_remark->say(remark, isSolved ? Tone::Good : hasFailed ? Tone::Bad : Tone::Muted);
}

void Readout::showFlip(const Moment& moment, const Run& run)
{
    const Proposal& proposal = *moment.proposal;
    const QString probability = format::rounded(proposal.probability);
    const QString draw = proposal.draw ? format::rounded(*proposal.draw) : QStringLiteral("–");
    Figure energy = energyFigure(format::value(moment.energy));
    energy.name = QStringLiteral("E");
    m_figures->setFigures(
        {{"flipBit", tr("Bit"), Descriptions::variable(*run.problem, proposal.variable),
          tr("The one binary variable that is proposed for a flip."), Tone::Plain, 3},
         {"flipCost", QStringLiteral("ΔE"), format::signedValue(proposal.cost),
          tr("The change in energy that the flip would make.")},
         betaFigure(format::rounded(moment.beta)),
         {"flipProbability", tr("Probability"), probability, tr("The probability of accepting the flip."), Tone::Plain,
          3},
         {"flipDraw", tr("Drawn"), draw, tr("The random number, from 0 to 1, that this run drew for it.")},
         {"flipVerdict", tr("Verdict"), proposal.accepted ? tr("flipped") : tr("not flipped"),
          tr("The bit flips if the number drawn is below the probability."),
          proposal.accepted ? Tone::Good : Tone::Plain, 3},
         energy});

    const QString formula =
        run.settings.acceptance == Acceptance::Gibbs ? QStringLiteral("1/(1 + exp(βΔE))") : QStringLiteral("exp(−βΔE)");
    if (run.settings.acceptance == Acceptance::Metropolis && proposal.cost <= 0)
        m_remark->say(tr("ΔE ≤ 0: a flip that does not go uphill is always accepted."));
    else if (!proposal.draw)
        m_remark->say(tr("%1 = %2: certain enough that no number is drawn.").arg(formula, probability));
    else if (proposal.accepted)
        m_remark->say(tr("%1 = %2, and the draw %3 is below it.").arg(formula, probability, draw));
    else
        m_remark->say(tr("%1 = %2, and the draw %3 is not below it.").arg(formula, probability, draw));
}

} // namespace annealscope
