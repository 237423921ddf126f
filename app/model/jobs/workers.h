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

/// Keeps a stopped job until `hasEnded` is true, so that nobody has to wait for its thread.
void retire(std::function<bool()> hasEnded);
/// Lets go of those that have ended. True if none is left.
bool reap();
/// Waits for the rest. Only the end of the program may.
void joinAll();

} // namespace annealscope::workers
