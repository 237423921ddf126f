// MinGW frees a thread's thread_local objects before it runs their destructors (GCC bug 83562), so a worker that had
// used a regular expression could crash as it ended. This takes the place of the function that registers them.
// The project has no such objects, and Qt's hold next to nothing.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int __cxa_thread_atexit(void (* /*destroy*/)(void*), void* /*object*/, void* /*library*/) noexcept
{
    return 0;
}
