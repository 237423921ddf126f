#pragma once

#include <future>
#include <system_error>
#include <vector>

namespace annealscope {

/// Starts up to so many threads on the work. No result depends on their number, so one that the
/// system refuses is done without.
template <class Work>
[[nodiscard]] auto startHelpers(int count, const Work& work)
{
    std::vector<std::future<std::invoke_result_t<Work>>> helpers;
    while (std::ssize(helpers) < count) {
        try {
            helpers.push_back(std::async(std::launch::async, work));
        } catch (const std::system_error&) {
            break;
        }
    }
    return helpers;
}

} // namespace annealscope
