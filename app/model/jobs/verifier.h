#pragma once

#include "io/teaching/examiner.h"
#include "model/document/document.h"
#include "model/jobs/background.h"

namespace annealscope {

/// Holds the document's model against a reference, on a worker and after every edit.
class Verifier : public Observable {
    Q_OBJECT

public:
    explicit Verifier(const Document& document);

    /// That of the task in view, or null. It goes before the user's own reference.
    void setExercise(std::shared_ptr<const Exercise> exercise);
    /// It lasts until other work is opened. A null one ends verifying.
    void setReference(SharedDomain reference, const QString& name = {});

    [[nodiscard]] bool hasExercise() const { return m_exercise != nullptr; }
    [[nodiscard]] bool isActive() const { return m_exercise || m_reference; }
    [[nodiscard]] const QString& referenceName() const { return m_referenceName; }
    /// Null unless it is of the text as it is now.
    [[nodiscard]] const Assessment* result() const { return m_isCurrent ? m_latest.get() : nullptr; }
    /// It stays in view while the next is on its way, or the text has a mistake.
    [[nodiscard]] const std::shared_ptr<const Assessment>& latest() const { return m_latest; }

    [[nodiscard]] bool isBusy() const { return m_job.isBusy(); }
    /// The next edit starts it again.
    void stop();
    void poll();

private:
    struct Outcome {
        std::shared_ptr<const Examiner> examiner;
        std::shared_ptr<const Assessment> assessment;
    };

    void followDocument();

    const Document& m_document;
    std::shared_ptr<const Exercise> m_exercise;
    SharedDomain m_reference;
    QString m_referenceName;
    int m_identity = 0;
    std::shared_ptr<const Examiner> m_examiner; ///< Made by the first job.
    SharedDomain m_tried;
    std::shared_ptr<const Assessment> m_latest;
    bool m_isCurrent = false;
    Background<Outcome> m_job;
};

} // namespace annealscope
