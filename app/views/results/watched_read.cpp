#include "views/results/watched_read.h"

#include "io/text/format.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

namespace annealscope {

WatchedRead::WatchedRead(std::function<Replay*()> replay)
    : m_replay(std::move(replay)), m_title(new Caption("watchedRead", 1, 1, true)),
      m_again(button("replayRead", tr("Replay"), tr("Watch this read from its start."),
                     [this] {
                         if (Replay* shown = m_replay())
                             shown->play(shown->read());
                     })),
      m_other(button("otherRead", {}, tr("The typical read is the one in the middle, by its result."), [this] {
          if (Replay* shown = m_replay();
              shown && shown->annealer().run() && shown->annealer().run()->tally.size() > 0) {
              shown->transport().stepSweeps(shown->transport().sweeps() + 1);
              shown->show(m_otherPick);
          }
      }))
{
    m_title->setToolTip(
        plainTip(tr("A read is one whole search from a random start. A run makes many, as most fail.")));
    setLayout(wrappingRow({{m_title->atLeast(14), 1}, m_again, m_other}, 4));
    // The board keeps its size when the buttons come.
    setMinimumHeight(m_again->sizeHint().height());
}

QString WatchedRead::describe(const Replay& replay)
{
    const Run& run = *replay.annealer().run();
    const Tally& tally = run.tally;
    const bool isRanked = tally.size() > 1 && !replay.annealer().isBusy() && !replay.isManual();
    const QString name = isRanked && replay.read() == tally.foremostRead()  ? tr("The best read (%1 of %2)")
                         : isRanked && replay.read() == tally.typicalRead() ? tr("A typical read (%1 of %2)")
                                                                            : tr("Read %1 of %2");
    const QString counted = name.arg(format::count(replay.read() + 1), format::count(run.settings.reads));
    return replay.moment() && replay.moment()->sweep == run.sweeps() && !replay.moment()->proposal
               ? tr("%1, final state").arg(counted)
               : counted;
}

void WatchedRead::refresh(bool offersButtons)
{
    const Replay* replay = m_replay();
    const Run* run = replay ? replay->annealer().run() : nullptr;
    if (run && replay->isCatchingUp() && !m_title->text().isEmpty())
        return; // the picture is still the one before
    m_title->say(run ? describe(*replay) : QString());
    m_title->setTerm(run ? "Read" : nullptr);
    const bool isDone = offersButtons && run && run->tally.size() > 0 && !replay->annealer().isBusy();
    const bool isAtBest = isDone && replay->read() == run->tally.foremostRead();
    m_otherPick = isAtBest ? Replay::Pick::Typical : Replay::Pick::Best;
    m_other->setText(isAtBest ? tr("Typical read") : tr("Best read"));
    m_again->setVisible(isDone && !run->settings.samples);
    m_other->setVisible(isDone && (!isAtBest || run->tally.typicalRead() != replay->read()));
}

} // namespace annealscope
