#include "model/jobs/verifier.h"

namespace annealscope {

Verifier::Verifier(const Document& document) : m_document(document)
{
    connect(&document, &Document::changed, this, &Verifier::followDocument);
}

void Verifier::setExercise(std::shared_ptr<const Exercise> exercise)
{
    if (exercise == m_exercise)
        return;
    m_exercise = std::move(exercise);
    setReference({});
}

void Verifier::setReference(SharedDomain reference, const QString& name)
{
    m_reference = std::move(reference);
    m_referenceName = name;
    m_identity = m_document.identity();
    m_job.cancel();
    m_examiner.reset();
    m_latest.reset();
    m_isCurrent = false;
    m_tried = {};
    followDocument();
    emit changed();
}

void Verifier::followDocument()
{
    if (m_reference && m_identity != m_document.identity())
        return setReference({});
    const SharedDomain wanted = isActive() && !m_document.setup().typed ? m_document.setup().domain : SharedDomain();
    if (const SharedDomain before = std::exchange(m_tried, wanted);
        before && wanted ? before == wanted : !before && !wanted)
        return;
    m_job.cancel();
    m_isCurrent = false;
    if (wanted) {
        m_job.start([wanted, known = m_examiner, exercise = m_exercise,
                     reference = m_reference](const auto& send, const std::stop_token& stop) {
            const auto examiner = known      ? known
                                  : exercise ? std::make_shared<const Examiner>(exercise, stop)
                                             : std::make_shared<const Examiner>(reference, stop);
            const double seconds = exercise ? Examiner::secondsForExercise : DecisionOptions::usualSeconds;
            send(Outcome{examiner, std::make_shared<const Assessment>(examiner->assess({{}, wanted}, seconds, stop))});
        });
    }
    emit changed();
}

void Verifier::stop()
{
    m_job.cancel();
    emit changed();
}

void Verifier::poll()
{
    if (m_job.poll([&](Outcome outcome) {
            m_examiner = std::move(outcome.examiner);
            m_latest = std::move(outcome.assessment);
            m_isCurrent = true;
        }))
        emit changed();
}

} // namespace annealscope
