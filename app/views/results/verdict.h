#pragma once

#include "model/jobs/annealer.h"
#include "views/kit/caption.h"

#include <QBoxLayout>
#include <QProgressBar>

namespace annealscope {

/// A thin bar that keeps its room when there is no progress to show.
class ProgressLine : public QProgressBar {
    Q_OBJECT

public:
    ProgressLine();

    /// A negative share is one that is not known.
    void setShare(std::optional<double> share);
};

/// What sampling says of a run, in two lines, over its progress.
class Verdict : public QWidget {
    Q_OBJECT

public:
    /// `beside` shares the first line.
    explicit Verdict(QWidget* beside = nullptr);

    /// Where one read is shown beside it, it must say that it speaks of them all.
    void nameTheRun();
    void setShowsDetail(bool shows) { m_detail->setVisible(shows); }
    /// `run` may be null. A stale run is greyed and said to be so.
    void setRun(const Run* run, bool isBusy, bool isStale);
    void setProgress(const QString& headline, const QString& detail, double share);

    /// What to write across a plot of such a run.
    [[nodiscard]] static QString notice(const Run* run, bool isStale);

private:
    QBoxLayout* m_firstLine = nullptr;
    Caption* m_headline;
    Caption* m_detail;
    ProgressLine* m_progress;
};

} // namespace annealscope
