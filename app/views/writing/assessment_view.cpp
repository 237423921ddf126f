#include "views/writing/assessment_view.h"

#include "io/teaching/assessment_text.h"
#include "io/text/format.h"
#include "views/board/bits_view.h"
#include "views/kit/layout.h"

namespace annealscope {

AssessmentSummary::AssessmentSummary(QWidget* button)
    : m_headline(new Caption("verification", 1, 1.15, true)), m_explanation(new Caption("verificationText", 2))
{
    m_explanation->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    QBoxLayout* head = wrappingRow({{m_headline->atLeast(14), 1}});
    if (button)
        head->addWidget(button);
    setLayout(column({head, m_explanation}, 2));
}

void AssessmentSummary::setAssessment(const Assessment* assessment, bool isCurrent, const QString& otherwise)
{
    using Ruling = Assessment::Ruling;
    if (!assessment) {
        m_headline->say(otherwise, Tone::Muted);
        return m_explanation->say({});
    }
    const bool isRight = assessment->ruling == Ruling::Right;
    const bool isUnknown = assessment->ruling == Ruling::Unknown;
    const QString mark = isRight ? QStringLiteral("✓ ") : isUnknown ? QString() : QStringLiteral("✗ ");
    m_headline->say(isCurrent || otherwise.isEmpty() ? mark + AssessmentText::headline(*assessment) : otherwise,
                    !isCurrent  ? Tone::Muted
                    : isRight   ? Tone::Good
                    : isUnknown ? Tone::Plain
                                : Tone::Bad);
    m_explanation->say(AssessmentText::explanation(*assessment), isCurrent ? Tone::Plain : Tone::Muted);
}

CounterexampleView::CounterexampleView()
    : m_counterexample(makeSide("counterexample", tr("Counterexample"))),
      m_rightAnswer(makeSide("rightAnswer", tr("A right answer")))
{
    setLayout(column({{row({{m_counterexample.box, 1}, {m_rightAnswer.box, 1}}, 4), 1}, m_data}, 2));
}

CounterexampleView::Side CounterexampleView::makeSide(const char* id, const QString& name)
{
    Side side{nullptr, new Caption("witnessTitle", 1, 1, true), new BitsView(id, name), new Caption("witnessFigures")};
    side.picture->setMinimumHeight(ems(side.picture, 12));
    side.title->setAlignment(Qt::AlignCenter);
    side.figures->setAlignment(Qt::AlignCenter);
    side.box = elastic(card(column({side.title, {side.picture, 1}, side.figures}, 2)));
    return side;
}

bool CounterexampleView::canShow(const Assessment* assessment)
{
    return assessment && assessment->verification.counterexample;
}

void CounterexampleView::setAssessment(const Assessment& assessment)
{
    const Verification& verified = assessment.verification;
    m_data->say(tr("The other data: %1").arg(assessment.detail.simplified()), Tone::Muted);
    m_data->setVisible(!assessment.detail.isEmpty());
    const bool isMissed = assessment.ruling == Assessment::Ruling::MissesOptimum;
    fill(m_counterexample, assessment, verified.counterexample,
         isMissed                 ? tr("Right, but shut out")
         : verified.isOfBestState ? tr("The model's best")
                                  : tr("Found by sampling"),
         Tone::Bad);
    fill(m_rightAnswer, assessment, verified.rightAnswer, isMissed ? tr("Right, and preferred") : tr("A right answer"),
         Tone::Good);
}

void CounterexampleView::fill(const Side& side, const Assessment& assessment,
                              const std::optional<Verification::Witness>& witness, const QString& title, Tone tone)
{
    side.box->setVisible(witness.has_value());
    if (!witness)
        return;
    const std::shared_ptr<const Problem>& problem = assessment.reference;
    side.title->say(title, tone);
    side.picture->setScene(stateScene(problem, problem->encoding().completed(witness->bits), {HeatmapMode::Digits}));
    QStringList figures{witness->energy ? QStringLiteral("E = ") + format::value(*witness->energy) : tr("forbidden")};
    if (!witness->objective)
        figures << tr("breaks a rule");
    else if (problem->domain().hasObjective() && !problem->onlySeeksFeasibility())
        figures << tr("worth %1").arg(format::value(*witness->objective));
    side.figures->say(figures.join(QStringLiteral(" · ")));
}

} // namespace annealscope
