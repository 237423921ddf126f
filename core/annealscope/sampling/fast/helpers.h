#pragma once

#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace annealscope {

/// A thread and its result. It stands in for std::async, whose future hangs with libc++ if the thread cannot start.
template <class Result>
class Helper {
public:
    explicit Helper(std::packaged_task<Result()> task) : m_result(task.get_future()), m_thread(std::move(task)) {}

    Result get() { return m_result.get(); }

private:
    std::future<Result> m_result;
    std::jthread m_thread;
};

/// Starts up to `count` threads that each call `work`. If the system refuses a thread, fewer are started: no result
/// depends on their number.
template <class Work>
[[nodiscard]] auto startHelpers(int count, const Work& work)
{
    using Result = std::invoke_result_t<Work>;
    std::vector<Helper<Result>> helpers;
    while (std::ssize(helpers) < count) {
        try {
            helpers.emplace_back(std::packaged_task<Result()>(work));
        } catch (const std::system_error&) {
            break;
        }
    }
    return helpers;
}

} // namespace annealscope
