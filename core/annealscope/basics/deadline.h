#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <thread>

namespace annealscope {

/// Its token stops when the time is up, when the outer token does, or when expire() is called.
class Deadline {
public:
    Deadline(double seconds, const std::stop_token& outer)
        : m_relay(outer, [this] { expire(); }), m_timer([this, seconds](const std::stop_token& ended) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any().wait_for(lock, ended, std::chrono::duration<double>(seconds),
                                                     [] { return false; });
              expire();
          })
    {
    }

    [[nodiscard]] std::stop_token token() const { return m_source.get_token(); }
    [[nodiscard]] bool hasExpired() const { return m_source.stop_requested(); }
    void expire() { m_source.request_stop(); }

private:
    std::stop_source m_source;
    std::stop_callback<std::function<void()>> m_relay;
    std::jthread m_timer;
};

} // namespace annealscope
