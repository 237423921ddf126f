#include "model/jobs/prover.h"

namespace annealscope {

void Prover::setProblem(std::shared_ptr<const Problem> problem)
{
    const std::shared_ptr<const Problem> old = std::exchange(m_problem, std::move(problem));
    if (old && old->source() == m_problem->source()
        && (!kindOf(old->domain()).checking().describesTheQubo() || old->formulation() == m_problem->formulation()))
        return;
    m_result.reset();
    stop();
}

void Prover::start()
{
    if (!isPossible())
        return;
    m_job.start([problem = m_problem](const auto& send, const std::stop_token& stop) {
        const Domain& domain = problem->domain();
        std::optional<Proof> proof = kindOf(domain).checking().prove(*problem, stop, {});
        send(proof); // counting takes longer
        if (proof && proof->verdict == ExactVerdict::Multiple && !proof->count) {
            proof->count = kindOf(domain).checking().countAnswers(domain, stop);
            send(proof);
        }
    });
    emit changed();
}

void Prover::stop()
{
    m_job.cancel();
    emit changed();
}

void Prover::poll()
{
    if (m_job.poll([&](std::optional<Proof> result) { m_result = std::move(result); }))
        emit changed();
}

} // namespace annealscope
