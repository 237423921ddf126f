#pragma once

#include "annealscope/basics/job.h"
#include "model/jobs/workers.h"

#include <memory>

namespace annealscope {

/// At most one job. Nothing here waits for a thread, so the work must own all that it reads.
template <class Message>
class Background {
public:
    Background() = default;
    Background(const Background&) = delete;
    Background& operator=(const Background&) = delete;
    ~Background() { cancel(); }

    /// If there is no thread to be had, poll() says so.
    void start(typename Job<Message>::Work work)
    {
        cancel();
        try {
            m_job = std::make_shared<Job<Message>>(std::move(work));
        } catch (...) {
            m_failure = std::current_exception();
        }
    }

    /// Asks the work to end, and drops what it sends.
    void cancel()
    {
        m_failure = nullptr;
        stop();
        if (m_job) {
            workers::retire([job = std::exchange(m_job, {})] {
                try {
                    return job->drain([](Message&&) {});
                } catch (...) {
                    return true;
                }
            });
        }
        workers::reap();
    }

    /// Asks the work to end, and keeps what it sends.
    void stop()
    {
        if (m_job)
            m_job->stop();
    }

    [[nodiscard]] bool isBusy() const { return m_job || m_failure; }

    /// Returns true if anything happened: a message, or the end. `receive` must not touch this object.
    /// What the work threw is thrown from here, and ends the job.
    template <class Receive>
    bool poll(const Receive& receive)
    try {
        if (m_failure)
            std::rethrow_exception(m_failure);
        bool received = false;
        const bool ended = m_job && m_job->drain([&](Message&& message) {
            received = true;
            receive(std::move(message));
        });
        if (ended)
            m_job.reset();
        return received || ended;
    } catch (...) {
        cancel();
        throw;
    }

private:
    std::shared_ptr<Job<Message>> m_job;
    std::exception_ptr m_failure;
};

} // namespace annealscope
