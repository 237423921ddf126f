#include "model/jobs/workers.h"

#include <QOperatingSystemVersion>
#include <QThread>

#include <future>
#include <vector>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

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

void giveWay([[maybe_unused]] Niceness niceness)
{
#ifdef Q_OS_LINUX
    setpriority(PRIO_PROCESS, 0, static_cast<int>(niceness)); // on Linux this is the calling thread alone
#endif
}

void withFonts(const std::function<void()>& work)
{
    if (QOperatingSystemVersion::currentType() != QOperatingSystemVersion::Windows)
        return work();
    std::packaged_task<void()> task(work);
    std::future<void> outcome = task.get_future();
    {
        const std::unique_ptr<QThread> thread(QThread::create(std::move(task)));
        thread->start();
        thread->wait();
    }
    outcome.get();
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
