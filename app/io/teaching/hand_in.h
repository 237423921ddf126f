#pragma once

#include "io/setup/experiment.h"
#include "io/text/json.h"

namespace annealscope {

/// An experiment file whose lab's tasks are read one at a time. Reading a task builds its model, so a small file with
/// hundreds of tasks would take minutes and gigabytes if it were read in one go.
class HandIn {
public:
    /// Throws FileError and Stopped, as does work().
    HandIn(const QByteArray& json, const std::stop_token& stop);

    /// Its lab's tasks have their answers, but not their work.
    [[nodiscard]] const Experiment& outer() const { return *m_outer; }
    /// Those of its lab. A plain experiment counts as one task, with an empty id.
    [[nodiscard]] const QStringList& taskIds() const { return m_ids; }
    /// Null if that task has not been begun.
    [[nodiscard]] std::shared_ptr<const Experiment> work(qsizetype task) const;

private:
    std::shared_ptr<const Experiment> m_outer;
    QStringList m_ids;
    std::vector<JsonField> m_tasks;
};

} // namespace annealscope
