#include "views/results/optimum_view.h"

#include "io/reports/advice.h"
#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

namespace annealscope {

OptimumView::OptimumView(std::function<void()> toggleCheck)
    : m_sampling(new Caption("bySamples", 2)), m_figures(new FigureRow),
      m_check(button("exactCheck", {}, Wording().phrases().exactCheck, std::move(toggleCheck))),
      m_proof(new Caption("proof", 3, 0.95))
{
    setLayout(column({label(tr("By sampling"), Tone::Muted), m_sampling, label(tr("By exact check"), Tone::Muted),
                      m_figures, wrappingRow({m_check, {m_proof->atLeast(14), 1}}, gap), spacer},
                     2));
}

void OptimumView::setFindings(const Run* run, const Prover& prover, const Problem& problem)
{
    const Proof* proof = prover.result();
    const bool hasReads = run && run->problem->source() == problem.source() && run->tally.size() > 0;
    const BestFeasible* best = hasReads && run->tally.bestFeasible() ? &*run->tally.bestFeasible() : nullptr;
    if (!hasReads)
        m_sampling->say(tr("There are no samples yet."), Tone::Muted);
    else if (!best)
        m_sampling->say(tr("No feasible answer has come up. That does not show that there is none."), Tone::Muted);
    else if (proof && proof->optimum && std::abs(best->objective - *proof->optimum) <= 2 * problem.tolerance())
        m_sampling->say(
            tr("Best found: %1. The exact check shows that it is the optimum.").arg(format::value(best->objective)),
            Tone::Good);
    else
        m_sampling->say((proof && proof->optimum ? tr("Best found: %1. The optimum is better.")
                                                 : tr("Best found: %1. Samples cannot show that nothing is better."))
                            .arg(format::value(best->objective)));

    const Enumeration* all = proof && proof->enumeration ? &*proof->enumeration : nullptr;
    const QString none = QStringLiteral("–");
    std::vector<Figure> figures{{"optimum", tr("Optimum"),
                                 proof && proof->optimum ? format::value(*proof->optimum) : none,
                                 tr("The problem's own, whatever the penalties."), Tone::Good}};
    if (problem.sampledSize() <= Enumeration::mostVariables) {
        figures.insert(figures.end(),
                       {{"lowestEnergy", tr("Lowest E"), all ? format::value(all->optimum) : none,
                         tr("The lowest energy of any state.")},
                        {"optimalStates", tr("States at it"), all ? format::count(all->optimalStates) : none,
                         tr("How many states have the lowest energy.")},
                        {"localMinima", tr("Local minima"), all ? format::count(all->localMinima) : none,
                         tr("States from which every flip goes uphill. A cold read can end in any of them.")}});
    } else {
        const bool hasBound = proof && (proof->optimum || proof->bound);
        figures.push_back({"bound", tr("Bound"),
                           hasBound ? format::value(proof->optimum ? *proof->optimum : *proof->bound) : none,
                           tr("No answer is better than this.")});
        figures.push_back({"isFeasible", tr("Feasible"),
                           !proof || !proof->isFeasible.has_value() ? none
                           : *proof->isFeasible                     ? tr("yes")
                                                                    : tr("no"),
                           tr("Whether any answer keeps every constraint.")});
    }
    m_figures->setFigures(figures);
    m_check->setText(prover.isBusy() ? tr("Stop") : tr("Exact check"));
    m_check->setEnabled(prover.isPossible());
    if (all && problem.uses(Penalty::Form::Slack))
        m_proof->say(
            whatIsProved(*proof, problem) + u' '
            + tr("The other figures are of the QUBO, which has %1 bits with its slack.").arg(problem.sampledSize()));
    else if (proof)
        m_proof->say(whatIsProved(*proof, problem));
    else
        m_proof->say(!prover.isPossible() ? tooLargeToEnumerate(problem)
                     : prover.isBusy()    ? tr("Checking…")
                     : openBitsOf(problem.domain()) > Optimum::mostBits
                         ? tr("Not sampling: a solver proves what it can within %1.")
                               .arg(format::duration(DecisionOptions::usualSeconds))
                         : tr("Not sampling: it tries all %1 states.")
                               .arg(format::value(std::exp2(openBitsOf(problem.domain())))),
                     Tone::Muted);
}

} // namespace annealscope
