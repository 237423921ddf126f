#include "model/jobs/workers.h"

#include <vector>

namespace annealscope::workers {
namespace {

// Both belong to the window's thread.
int threadLimit = 0;
std::vector<std::function<bool()>> retired;

} // namespace

int threads()
{
    return threadLimit;
}

void setThreads(int count)
{
    threadLimit = count;
}

void retire(std::function<bool()> hasEnded)
{
    retired.push_back(std::move(hasEnded));
}

bool reap()
{
    std::erase_if(retired, [](const auto& hasEnded) { return hasEnded(); });
    return retired.empty();
}

void joinAll()
{
    retired.clear();
}

} // namespace annealscope::workers
