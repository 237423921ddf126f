#include "model/jobs/adviser.h"

#include "io/reports/advice.h"

namespace annealscope {

Adviser::Adviser(const Annealer& annealer)
{
    connect(&annealer, &Annealer::replaced, this, [this] {
        m_diagnosis = {};
        stop();
    });
    connect(&annealer, &Annealer::finished, this, [this, &annealer] {
        m_job.start(
            [run = annealer.snapshot(), threads = workers::threads()](const auto& send, const std::stop_token& stop) {
                workers::giveWay();
                send(diagnosisOf(*run, true, {.threads = threads, .stop = stop}));
            });
        emit changed();
    });
}

void Adviser::stop()
{
    m_job.cancel();
    emit changed();
}

void Adviser::poll()
{
    if (m_job.poll([this](Diagnosis found) { m_diagnosis = std::move(found); }))
        emit changed();
}

} // namespace annealscope
