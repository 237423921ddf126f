#pragma once

#include <cstdint>
#include <functional>

/// The seam for threads: with Background, all that the window knows of them.
namespace annealscope::workers {

/// How many a run may use; 0 is all cores.
[[nodiscard]] int threads();
void setThreads(int count);

/// How far a thread stands back, as Linux counts it.
enum class Niceness : std::uint8_t { WatchedRead = 7, EveryCore = 14 };

/// Where threads have priorities of their own, this one and those that it starts then give way to the window.
void giveWay(Niceness niceness = Niceness::EveryCore);

/// For a job that draws text. On Windows, Qt frees the fonts of a thread that it did not start from another thread,
/// which crashes. There the work gets a thread of Qt's, and this waits for it.
void withFonts(const std::function<void()>& work);

/// Keeps a stopped job until `hasEnded` is true, so that nobody has to wait for its thread.
void retire(std::function<bool()> hasEnded);
/// Lets go of those that have ended. True if none is left.
bool reap();
/// Waits for the rest. Only the end of the program may.
void joinAll();

} // namespace annealscope::workers
