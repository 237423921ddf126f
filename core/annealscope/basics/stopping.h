#pragma once

#include <stdexcept>
#include <stop_token>

namespace annealscope {

/// Thrown by work that has nothing to show until it is finished, such as building a model.
struct Stopped : std::runtime_error {
    Stopped() : std::runtime_error("the work was stopped") {}
};

inline void abandonIfStopped(const std::stop_token& stop)
{
    if (stop.stop_requested())
        throw Stopped();
}

} // namespace annealscope
