#pragma once

#include "model/jobs/schedule_trials.h"
#include "views/kit/text_table.h"
#include "views/plots/plot.h"

#include <QLineEdit>
#include <QPushButton>

namespace annealscope {

/// The schedule being edited beside the pinned ones, all on one budget.
class PinnedView : public QWidget {
    Q_OBJECT

public:
    PinnedView(const ScheduleTrials& trials, Document& document);

private:
    void refresh();
    void pin();
    /// Among the pinned schedules; the table's first row is not one.
    [[nodiscard]] std::optional<std::size_t> chosenPin() const;

    const ScheduleTrials& m_trials;
    Document& m_document;
    TextTable* m_table;
    Plot* m_plot;
    QLineEdit* m_name;
};

} // namespace annealscope
