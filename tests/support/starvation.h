#pragma once

#include <QTest>

#ifdef Q_OS_LINUX
#include <pthread.h>
#include <sys/resource.h>
#endif

namespace annealscope {

#ifdef Q_OS_LINUX

#define NEEDS_LINUX() std::ignore = 0

/// While it lives, no file of this process can grow past the size: the disk is as good as full.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes)
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit lowered{bytes, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &lowered);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_usual); }

private:
    rlimit m_usual{};
};

/// While it lives, the system refuses every new thread, as none can have the stack that it asks for.
class NoThreads {
public:
    NoThreads()
    {
        pthread_getattr_default_np(&m_usual);
        pthread_attr_t greedy;
        pthread_attr_init(&greedy);
        pthread_attr_setstacksize(&greedy, ~std::size_t{0} / 4);
        pthread_setattr_default_np(&greedy);
        pthread_attr_destroy(&greedy);
    }
    NoThreads(const NoThreads&) = delete;
    NoThreads& operator=(const NoThreads&) = delete;
    ~NoThreads()
    {
        pthread_setattr_default_np(&m_usual);
        pthread_attr_destroy(&m_usual);
    }

private:
    pthread_attr_t m_usual{};
};

#else

#define NEEDS_LINUX() QSKIP("It starves or watches the process in a way that only Linux offers.")

struct [[maybe_unused]] FullDisk {
    explicit FullDisk(qsizetype /*bytes*/) {}
};
struct [[maybe_unused]] NoThreads {};

#endif

} // namespace annealscope
