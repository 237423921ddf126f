#include "annealscope/run/parameter_table.h"
#include "fuzz.h"
#include "io/reading/schedule_file.h"

using namespace annealscope;

/// Any text is refused, or read as a valid schedule that saves and opens unchanged.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    if (const auto schedule = tryReading(data, size, [](const QString& text) { return readSchedule(text.toUtf8()); })) {
        require(!validate(*schedule));
        require(readSchedule(scheduleFileText(schedule->listed.values())) == *schedule);
    }
    return 0;
}
