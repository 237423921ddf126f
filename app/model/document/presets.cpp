#include "model/document/presets.h"

#include "io/text/format.h"

namespace annealscope {

Schedule presetSchedule(Preset preset, BetaRange usual)
{
    const auto [hot, cold] = usual;
    // A sixth of the cold end is where the cheapest flips still happen now and then.
    const double warm = format::tidy(std::max(hot, cold / 6));
    switch (preset) {
    case Preset::Book: return {};
    case Preset::Linear: return {ScheduleKind::Linear};
    case Preset::Constant: return Schedule::between({warm, warm});
    case Preset::Quench: return {ScheduleKind::Geometric, {{0, hot}, {0.2, hot}, {0.21, cold}, {1, cold}}};
    case Preset::Reheat:
        return {ScheduleKind::Geometric,
                {{0, hot}, {0.35, cold}, {0.45, std::max(hot, warm * 0.7)}, {0.85, warm * 1.4}, {1, cold}}};
    }
    return {};
}

} // namespace annealscope
