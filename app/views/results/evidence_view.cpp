#include "views/results/evidence_view.h"

#include "io/reports/advice.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QGridLayout>

namespace annealscope {
namespace {

void showStanding(Caption* caption, Standing standing)
{
    switch (standing) {
    case Standing::Open: caption->say(EvidenceView::tr("? open"), Tone::Muted); break;
    case Standing::Established: caption->say(EvidenceView::tr("✓ true"), Tone::Good); break;
    case Standing::Refuted: caption->say(EvidenceView::tr("✗ false"), Tone::Bad); break;
    }
}

} // namespace

EvidenceView::EvidenceView(std::function<void()> toggleCheck)
    : m_optimum(new OptimumView(toggleCheck)), m_check(button("exactCheck", {}, {}, std::move(toggleCheck))),
      m_proof(new Caption("proof", 2, 0.95))
{
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    for (const auto& [place, title] : {std::pair{1, tr("By sampling")}, std::pair{2, tr("By exact check")}}) {
        auto* caption = new Caption("", 1, 0.9);
        caption->say(title, Tone::Muted);
        grid->addWidget(caption, 0, place);
    }
    for (std::size_t index = 0; index < claims.size(); ++index) {
        auto* statement = new Caption("", 1, 1, true);
        statement->say(Evidence::statement(claims[index]));
        m_rows[index] = {new Caption("bySamples"), new Caption("reason", 1, 0.9), new Caption("byProof")};
        const int line = 3 * static_cast<int>(index) + 2;
        grid->setRowMinimumHeight(line - 1, 5);
        grid->addWidget(statement, line, 0);
        grid->addWidget(m_rows[index].bySamples, line, 1);
        grid->addWidget(m_rows[index].byProof, line, 2);
        grid->addWidget(m_rows[index].reason, line + 1, 0, 1, 3);
    }
    grid->setColumnStretch(0, 9);
    grid->setColumnStretch(1, 9);
    grid->setColumnStretch(2, 8);
    m_claims = group(column({grid, wrappingRow({m_check, {m_proof->atLeast(14), 1}}, gap), spacer}, 4));
    setLayout(column({m_claims, m_optimum}));
}

void EvidenceView::hideReasons()
{
    for (const Row& each : m_rows)
        each.reason->hide();
}

void EvidenceView::setFindings(const Run* run, const Prover& prover, const Problem& problem)
{
    m_claims->setVisible(!problem.domain().hasObjective());
    m_optimum->setVisible(problem.domain().hasObjective());
    if (problem.domain().hasObjective())
        return m_optimum->setFindings(run, prover, problem);
    m_check->setToolTip(plainTip(kindOf(problem.domain()).wording().phrases().exactCheck));
    const Tally none;
    const Tally& tally = run && run->problem->source() == problem.source() ? run->tally : none;
    const Proof* result = prover.result();
    for (std::size_t index = 0; index < claims.size(); ++index) {
        const Finding finding = Evidence::fromSamples(claims[index], tally);
        showStanding(m_rows[index].bySamples, finding.standing);
        m_rows[index].bySamples->setToolTip(plainTip(finding.reason));
        m_rows[index].reason->say(tr("Sampling: %1").arg(finding.reason), Tone::Muted);
        if (result)
            showStanding(m_rows[index].byProof, Evidence::fromProof(claims[index], *result));
        else
            m_rows[index].byProof->say(QStringLiteral("–"), Tone::Muted);
    }
    m_check->setText(prover.isBusy() ? tr("Stop") : tr("Exact check"));
    m_check->setEnabled(prover.isPossible());
    if (result)
        m_proof->say(Evidence::proof(*result, problem));
    else if (!prover.isPossible())
        m_proof->say(tooLargeToEnumerate(problem), Tone::Muted);
    else
        m_proof->say(prover.isBusy() ? tr("Checking…") : kindOf(problem.domain()).wording().phrases().kindOfProof,
                     Tone::Muted);
}

} // namespace annealscope
