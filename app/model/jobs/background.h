#pragma once

#include "annealscope/run/job.h"

#include <memory>

namespace annealscope {

/// At most one job, which is let go once it has been drained.
template <class Message>
class Background {
public:
    void start(typename Job<Message>::Work work)
    {
        cancel();
        m_job = std::make_unique<Job<Message>>(std::move(work));
    }

    /// Ends the work and drops what it had sent.
    void cancel() { m_job.reset(); }

    /// Ends the work and keeps what it sends.
    void stop()
    {
        if (m_job)
            m_job->stop();
    }

    [[nodiscard]] bool isBusy() const { return m_job != nullptr; }

    /// Returns true if anything happened: a message, or the end. `receive` must not touch this object.
    template <class Receive>
    bool poll(const Receive& receive)
    {
        if (!m_job)
            return false;
        bool received = false;
        const bool ended = m_job->drain([&](Message&& message) {
            received = true;
            receive(std::move(message));
        });
        if (ended)
            cancel();
        return received || ended;
    }

private:
    std::unique_ptr<Job<Message>> m_job;
};

} // namespace annealscope
