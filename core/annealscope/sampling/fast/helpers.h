#pragma once

#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace annealscope {

/// Like the future of std::async, which with libc++ hangs if its thread cannot start.
template <class Result>
class Helper {
public:
    explicit Helper(std::packaged_task<Result()> task) : m_result(task.get_future()), m_thread(std::move(task)) {}

    Result get() { return m_result.get(); }

private:
    std::future<Result> m_result;
    std::jthread m_thread;
};

/// Starts up to so many threads on the work. No result depends on their number, so one that the
/// system refuses is done without.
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
