#include "model/jobs/prover.h"

namespace annealscope {

void Prover::setPuzzle(const Board* givens)
{
    std::optional<Board> puzzle = givens ? std::optional(*givens) : std::nullopt;
    if (puzzle == m_givens)
        return;
    m_givens = std::move(puzzle);
    m_result.reset();
    stop();
}

void Prover::start()
{
    if (!m_givens)
        return;
    m_job.start(
        [givens = *m_givens](const auto& send, const std::stop_token& stop) { send(checkExactly(givens, stop)); });
    emit changed();
}

void Prover::stop()
{
    m_job.cancel();
    emit changed();
}

void Prover::poll()
{
    if (m_job.poll([&](std::optional<ExactResult> result) { m_result = std::move(result); }))
        emit changed();
}

} // namespace annealscope
