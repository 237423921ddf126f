#include "views/anneal/inspector.h"

#include "io/text/format.h"
#include "io/text/messages.h"
#include "model/text/descriptions.h"

namespace annealscope {

namespace {

constexpr QStringView noFigure = u"–";

} // namespace

Figure Inspector::energy(const QString& value, bool isBrief)
{
    return {"energy", isBrief ? QStringLiteral("E") : tr("Energy E"), value,
            tr("The value of the QUBO for this state, constant included. For a Sudoku it is the sum of all penalties."),
            Tone::Accent};
}

Figure Inspector::beta(const QString& value)
{
    return {"beta", QStringLiteral("β"), value,
            tr("The inverse temperature. The larger it is, the rarer an uphill flip.")};
}

Figure Inspector::accepted(const Moment* moment)
{
    return {"accepted", tr("Accepted"),
            moment && moment->sweep > 0 ? format::percent(moment->acceptance) : noFigure.toString(),
            tr("The share of this sweep's proposed flips that were accepted.")};
}

Inspection Inspector::ofSweep(const Moment* moment, bool isBrief)
{
    const QString none = noFigure.toString();
    std::vector<Figure> figures({energy(moment ? format::value(moment->energy) : none, isBrief),
                                 beta(moment ? format::rounded(moment->beta) : none),
                                 {"temperature", tr("Temperature T"), moment ? format::rounded(1 / moment->beta) : none,
                                  tr("1/β, in units of energy.")},
                                 accepted(moment)});
    if (isBrief) {
        figures.erase(figures.begin() + 2);
        figures.front().share = std::clamp(static_cast<int>(figures.front().value.size()) * 2 / 3, 2, 8);
        figures[1].share = 3;
        figures.back().share = 5;
    }
    return {figures};
}

Inspection Inspector::of(const Moment& moment, const Run& run, std::optional<int> chosenLayer, bool isBrief)
{
    if (const auto* tabu = std::get_if<TabuInsight>(&moment.insight))
        return ofMove(moment, *run.problem, *tabu);
    if (const auto* rows = std::get_if<RowInsight>(&moment.insight))
        return moment.proposal ? ofChain(*moment.proposal, *run.problem) : ofRows(moment, *run.problem, *rows);
    if (moment.proposal)
        return ofFlip(moment, run);
    if (run.followsSchedule())
        return ofSweep(&moment, isBrief);
    if (chosenLayer >= std::ssize(moment.layers))
        chosenLayer.reset();
    const Figure own = energy(
        format::value(chosenLayer ? run.problem->fullEnergy(moment.layers[*chosenLayer]) : moment.energy), false);
    if (const auto* ladder = std::get_if<LadderInsight>(&moment.insight)) {
        if (chosenLayer)
            return ofSwap(*ladder, *chosenLayer);
        return {{own,
                 {"rung", tr("Lowest rung"), QString::number(moment.layer + 1),
                  tr("The rung with the lowest energy, counted from the hottest.")},
                 beta(format::rounded(ladder->betas[moment.layer])),
                 accepted(&moment)},
                tr("Click a rung below the board to have its swaps explained.")};
    }
    if (const auto* slices = std::get_if<SliceInsight>(&moment.insight)) {
        return {{own,
                 {"gamma", tr("Field Γ"), format::rounded(slices->gamma),
                  tr("The transverse field. As it falls, the slices are pulled together.")},
                 {"coupling", tr("Coupling"), format::rounded(slices->coupling),
                  tr("What it costs a bit to differ from both of the slices beside it.")},
                 beta(format::rounded(moment.beta)),
                 accepted(&moment)},
                tr("This is a classical simulation, on copies of the board.")};
    }
    return {{own},
            run.settings.samples ? tr("Another sampler made this read.")
                                 : translated(methodOf(run.settings).declared.account)};
}

Inspection Inspector::ofFlip(const Moment& moment, const Run& run)
{
    const Proposal& proposal = *moment.proposal;
    const auto* ladder = std::get_if<LadderInsight>(&moment.insight);
    const auto* slices = std::get_if<SliceInsight>(&moment.insight);
    const QString probability = format::rounded(proposal.probability);
    const QString draw = proposal.draw ? format::rounded(*proposal.draw) : noFigure.toString();
    Inspection seen{
        {{"flipBit", tr("Bit"), Descriptions::variable(*run.problem, proposal.variable),
          tr("The one binary variable that is proposed for a flip."), Tone::Plain, 3},
         {"flipCost", QStringLiteral("ΔE"), format::signedValue(slices ? format::tidy(proposal.cost) : proposal.cost),
          tr("The change in energy that the flip would make.")},
         beta(format::rounded(ladder   ? ladder->betas[moment.layer]
                              : slices ? slices->sliceBeta
                                       : moment.beta)),
         {"flipProbability", tr("Probability"), probability, tr("The probability of accepting the flip."), Tone::Plain,
          3},
         {"flipDraw", tr("Drawn"), draw, tr("The random number, from 0 to 1, that this run drew for it.")},
         {"flipVerdict", tr("Verdict"), proposal.accepted ? tr("flipped") : tr("not flipped"),
          tr("The bit flips if the number drawn is below the probability."),
          proposal.accepted ? Tone::Good : Tone::Plain, 3},
         energy(format::value(moment.energy), true)}};
    const bool isGibbs = run.followsSchedule() && run.settings.acceptance == Acceptance::Gibbs;
    const QString formula = isGibbs ? QStringLiteral("1/(1 + exp(βΔE))") : QStringLiteral("exp(−βΔE)");
    if (!isGibbs && proposal.cost <= 0)
        seen.remark = tr("ΔE ≤ 0: a flip that does not go uphill is always accepted.");
    else if (!proposal.draw)
        seen.remark = tr("%1 = %2: certain enough that no number is drawn.").arg(formula, probability);
    else if (proposal.accepted)
        seen.remark = tr("%1 = %2, and the draw %3 is below it.").arg(formula, probability, draw);
    else
        seen.remark = tr("%1 = %2, and the draw %3 is not below it.").arg(formula, probability, draw);
    const double own =
        (proposal.accepted ? -1 : 1) * run.problem->full().flipCost(moment.state, proposal.variable) + 0.0;
    if (run.settings.method["multiplier-step"] && run.settings.engine == Engine::Fast) {
        seen.remark = tr("ΔE is %1 from the model, and %2 from the multipliers of its rules.")
                          .arg(format::signedValue(own), format::signedValue(format::tidy(proposal.cost - own)))
                      + u'\n' + seen.remark;
    } else if (slices) {
        const double pull = std::round((proposal.cost - own) / slices->coupling) * slices->coupling + 0.0;
        seen.figures[2].name = QStringLiteral("β/%1").arg(moment.layers.size());
        seen.remark = tr("Slice %1: ΔE is %2 from the model, and %3 from the coupling to the slices beside it.")
                          .arg(QString::number(moment.layer + 1), format::signedValue(own),
                               format::signedValue(format::tidy(pull)))
                      + u'\n' + seen.remark;
    } else if (ladder) {
        seen.remark = tr("Rung %1.").arg(moment.layer + 1) + u' ' + seen.remark;
    }
    return seen;
}

Inspection Inspector::ofRows(const Moment& moment, const Problem& problem, const RowInsight& rows)
{
    const State& best = moment.layers.back();
    const std::optional<double> cost = problem.domain().costOf(best);
    Inspection seen{
        {{"energy", tr("Energy E"), format::value(moment.energy),
          tr("The objective as it is minimised, plus %1 for each broken rule. The search itself charges each rule its "
             "own weight.")
              .arg(format::value(problem.penalty())),
          Tone::Accent},
         {"best", tr("Best so far"),
          !cost                             ? noFigure.toString()
          : problem.domain().hasObjective() ? format::value(problem.inOwnSense(*cost))
                                            : tr("solved"),
          tr("The read ends with the best state that it has seen."), Tone::Good},
         {"temperature", tr("Temperature T"), format::rounded(1 / rows.beta),
          tr("It is steered so that ever fewer uphill moves are accepted, and rises again with each new cycle.")},
         accepted(&moment)},
        tr("This does not anneal the QUBO. The key > shows one move.")};
    seen.figures.back().explanation = tr("The share of this sweep's moves that were accepted.");
    return seen;
}

Inspection Inspector::ofChain(const Proposal& proposal, const Problem& problem)
{
    const auto& [links, inverse] = *proposal.chain;
    const QString none = noFigure.toString();
    if (links.empty())
        return {{{"steps", tr("Chain"), none, {}}}, tr("Nothing better can come, so the read stands still.")};
    Inspection seen{{{"steps", tr("Chain"), format::count(std::ssize(links)),
                      tr("The variables that this move changes. They are accepted or refused together.")},
                     {"flipCost", QStringLiteral("ΔE"), format::rounded(proposal.cost),
                      tr("The change in the objective, plus that in the weighted violations of the rules.")},
                     beta(format::rounded(inverse)),
                     {"flipProbability", tr("Probability"), format::rounded(proposal.probability),
                      tr("exp(−βΔE), or 1 if the move does not go uphill."), Tone::Plain, 3},
                     {"flipDraw", tr("Drawn"), proposal.draw ? format::rounded(*proposal.draw) : none,
                      tr("The random number, from 0 to 1, that this run drew for it.")},
                     {"flipVerdict", tr("Verdict"), proposal.accepted ? tr("moved") : tr("not moved"),
                      tr("The move is made if the number drawn is below the probability."),
                      proposal.accepted ? Tone::Good : Tone::Plain, 3}}};
    const Domain& domain = problem.domain();
    const Wording& wording = kindOf(domain).wording();
    const auto named = [&](const std::vector<int>& constraints) {
        constexpr std::size_t mostNamed = 2;
        QStringList names;
        for (const int constraint : std::span(constraints).first(std::min(constraints.size(), mostNamed)))
            names << wording.constraintName(domain, constraint);
        return names.join(u", ")
               + (constraints.size() > mostNamed ? QStringLiteral(" +%1").arg(constraints.size() - mostNamed)
                                                 : QString());
    };
    constexpr std::size_t mostTold = 12;
    QStringList steps;
    for (const Link& link : std::span(links).first(std::min(links.size(), mostTold))) {
        QStringList parts{QStringLiteral("%1 %2 %3→%4")
                              .arg(QChar(static_cast<char16_t>(u'①' + steps.size())),
                                   wording.integerName(domain, link.variable),
                                   format::value(wording.integerValue(domain, link.variable, link.from)),
                                   format::value(wording.integerValue(domain, link.variable, link.to)))};
        if (!link.mended.empty())
            parts << tr("mends %1").arg(named(link.mended));
        if (!link.broken.empty())
            parts << tr("breaks %1").arg(named(link.broken));
        steps << parts.join(u' ');
    }
    seen.remark = steps.join(QStringLiteral("  ")) + (links.size() > mostTold ? QStringLiteral(" …") : QString());
    return seen;
}

Inspection Inspector::ofSwap(const LadderInsight& ladder, int rung)
{
    const auto found = std::ranges::find_if(
        ladder.swaps, [rung](const Swap& each) { return each.rung == rung || each.rung + 1 == rung; });
    const bool isOffered = found != ladder.swaps.end();
    const Swap swap = isOffered ? *found : Swap();
    const double apart = ladder.betas[swap.rung + 1] - ladder.betas[swap.rung];
    Inspection seen{
        {{"swapRungs", tr("Rungs"), QStringLiteral("%1 ⇄ %2").arg(swap.rung + 1).arg(swap.rung + 2),
          tr("The two neighbours that were offered a swap after this sweep.")},
         {"swapHot", tr("Hotter E"), format::value(swap.hotEnergy),
          tr("The energy on the hotter rung, before the swap."), Tone::Accent},
         {"swapCold", tr("Colder E"), format::value(swap.coldEnergy),
          tr("The energy on the colder rung, before the swap."), Tone::Accent},
         {"swapBeta", QStringLiteral("Δβ"), format::rounded(apart), tr("The colder rung's β less the hotter one's.")},
         {"swapProbability", tr("Probability"), format::rounded(swap.probability),
          tr("The probability of accepting the swap.")},
         {"swapDraw", tr("Drawn"), format::rounded(swap.draw),
          tr("The random number, from 0 to 1, that this run drew for it.")},
         {"swapVerdict", tr("Verdict"), swap.accepted ? tr("swapped") : tr("not swapped"),
          tr("They trade their states if the number drawn is below the probability."),
          swap.accepted ? Tone::Good : Tone::Plain, 3}}};
    const QString formula = QStringLiteral("exp(−Δβ × %1)").arg(format::value(swap.hotEnergy - swap.coldEnergy));
    if (!isOffered) {
        for (Figure& figure : seen.figures)
            figure.value = noFigure.toString();
        seen.remark = tr("This rung had no offer after this sweep. The even and the odd pairs take turns.");
    } else if (swap.hotEnergy <= swap.coldEnergy) {
        seen.remark = tr("The hotter state is no higher, so it always moves to the colder rung.");
    } else {
        seen.remark = (swap.accepted ? tr("%1 = %2, and the draw %3 is below it.")
                                     : tr("%1 = %2, and the draw %3 is not below it."))
                          .arg(formula, seen.figures[4].value, seen.figures[5].value);
    }
    return seen;
}

Inspection Inspector::ofMove(const Moment& moment, const Problem& problem, const TabuInsight& tabu)
{
    const auto nameOfBit = [&](int sampled) {
        return Descriptions::variable(problem, problem.fixing().freeVariables()[sampled]);
    };
    const double now = problem.fullEnergy(moment.layers.front());
    Inspection seen{
        {energy(format::value(now), false),
         {"best", tr("Best so far"), format::value(std::min(now, problem.fullEnergy(moment.layers.back()))),
          tr("The read ends with the best state that it has seen."), Tone::Good},
         {"flipBit", tr("Move"), tabu.move ? nameOfBit(tabu.move->variable) : noFigure.toString(),
          tr("The bit that was flipped: the cheapest that was allowed."), Tone::Plain, 3},
         {"flipCost", QStringLiteral("ΔE"), tabu.move ? format::signedValue(tabu.move->cost) : noFigure.toString(),
          tr("The change in energy that the flip made.")},
         {"tenure", tr("Tenure"), format::count(tabu.tenure), tr("The moves for which a flipped bit rests.")}}};
    if (!tabu.move)
        return seen;
    if (tabu.wasResting)
        seen.remark = tr("It was resting, but its flip beats the best so far.");
    else if (tabu.barred)
        seen.remark = tr("%1 has ΔE = %2, but it rests for %3 more.")
                          .arg(nameOfBit(tabu.barred->variable), format::signedValue(tabu.barred->cost),
                               format::count(tabu.rests[tabu.barred->variable] + 1));
    else
        seen.remark = tabu.move->cost > 0 ? tr("Every flip goes uphill from here, and tabu search always moves.")
                                          : tr("No flip is cheaper.");
    if (tabu.ties > 1)
        seen.remark += u' ' + tr("The move was drawn from %1 that are as cheap.").arg(tabu.ties);
    return seen;
}

} // namespace annealscope
