#pragma once

#include "annealscope/basics/vector_state.h"

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>

namespace annealscope {

/// Work on its own thread that pushes messages into a bounded queue, for the owner to pull.
/// Destroying the job stops the work and drops the queue, so no stale message can arrive.
template <class Message>
class Job {
public:
    /// Waits while the queue is full.
    using Send = std::function<void(Message)>;
    using Work = std::function<void(const Send& send, const std::stop_token& stop)>;

    explicit Job(Work work)
        : m_thread(
              [this, work = std::exchange(work, nullptr)](const std::stop_token& stop) mutable { perform(work, stop); })
    {
    }

    /// Passes the waiting messages to `receive` in order, and returns true if they were the last.
    /// What the work threw is thrown from here, once.
    template <class Receive>
    bool drain(const Receive& receive)
    {
        std::unique_lock lock(m_mutex);
        std::deque<Message> messages = std::exchange(m_queue, {});
        const bool ended = m_ended;
        const std::exception_ptr failure = std::exchange(m_failure, nullptr);
        lock.unlock();
        m_hasRoom.notify_one();

        for (Message& message : messages)
            receive(std::move(message));
        if (failure)
            std::rethrow_exception(failure);
        return ended;
    }

    /// Asks the work to end. What it still sends is delivered.
    void stop() { m_thread.request_stop(); }

private:
    static constexpr std::size_t capacity = 32;

    void perform(Work& work, const std::stop_token& stop)
    {
        clearVectorState();
        std::exception_ptr failure;
        try {
            work(
                [&](Message message) {
                    std::unique_lock lock(m_mutex);
                    m_hasRoom.wait(lock, stop, [&] { return m_queue.size() < capacity; });
                    m_queue.push_back(std::move(message));
                },
                stop);
        } catch (...) {
            failure = std::current_exception();
        }
        work = nullptr; // now, or the owner would wait in the join for what it holds to be freed
        const std::scoped_lock lock(m_mutex);
        m_failure = std::move(failure);
        m_ended = true;
    }

    std::mutex m_mutex;
    std::condition_variable_any m_hasRoom;
    std::deque<Message> m_queue;
    std::exception_ptr m_failure;
    bool m_ended = false;
    std::jthread m_thread; // last, so that it is joined before the rest goes
};

} // namespace annealscope
