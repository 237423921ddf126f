#include "views/results/verdict.h"

#include "io/text/format.h"
#include "model/text/evidence.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

namespace annealscope {

ProgressLine::ProgressLine()
{
    described(this, "progress", tr("Progress"));
    setTextVisible(false);

    setFixedHeight(4);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();
}

void ProgressLine::setShare(std::optional<double> share)
{
    setVisible(share.has_value());
    setMaximum(share < 0 && share ? 0 : 1000);
    // A new value would have the whole window painted at once, and then again for the rest of the frame's changes.
    setUpdatesEnabled(false);
    setValue(qRound(std::clamp(share.value_or(0), 0.0, 1.0) * maximum()));
    setUpdatesEnabled(true);
}

Verdict::Verdict(QWidget* beside)
    : m_headline(new Caption("headline", 1, 1.2, true)), m_detail(new Caption("detail", 1, 0.95)),
      m_progress(new ProgressLine)
{
    m_firstLine = wrappingRow({{m_headline->atLeast(beside ? 15 : 8), 1}});
    if (beside)
        m_firstLine->addWidget(beside);
    setLayout(column({m_firstLine, m_detail, m_progress}, 0));
    setToolTip(plainTip(tr("Sampling can only say solved or unknown. The range in brackets is the 95% Wilson interval "
                           "of the success rate.")));
}

void Verdict::nameTheRun()
{
    m_firstLine->insertWidget(0, label(tr("All reads:"), Tone::Muted));
}

void Verdict::setRun(const Run* run, bool isBusy, bool isStale)
{
    m_progress->setShare(isBusy ? std::optional(static_cast<double>(run->tally.size()) / run->settings.reads)
                                : std::nullopt);
    if (!run) {
        m_headline->say(tr("Not run yet"), Tone::Muted);
        m_detail->say({});
        return;
    }
    const Tally& tally = run->tally;
    const bool lacksAnswer =
        run->problem->domain().hasObjective() ? tally.size() > 0 && !tally.bestFeasible() : tally.rejections() > 0;
    const Tone tone = tally.successes() > 0 ? Tone::Good : lacksAnswer ? Tone::Bad : Tone::Plain;
    m_headline->say(isBusy && tally.size() == 0 ? tr("Sampling…") : Evidence::headline(*run),
                    isStale ? Tone::Muted : tone);
    QString detail = Evidence::detail(*run);
    if (isStale)
        detail = tr("Out of date: from before the last edit");
    else if (!isBusy && !run->isComplete())
        detail = tr("Stopped early.") + u' ' + detail;
    else if (!isBusy)
        detail += QStringLiteral(" · ") + format::duration(run->seconds);
    m_detail->say(detail, isStale ? Tone::Bad : Tone::Muted);
}

void Verdict::setProgress(const QString& headline, const QString& detail, double share)
{
    m_headline->say(headline);
    m_detail->say(detail, Tone::Muted);
    m_progress->setShare(share);
}

QString Verdict::notice(const Run* run, bool isStale)
{
    return !run ? tr("Press Run, to see the reads here.") : isStale ? tr("Out of date. Press Run.") : QString();
}

} // namespace annealscope
