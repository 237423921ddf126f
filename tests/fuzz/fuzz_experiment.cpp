#include "fuzz.h"
#include "io/experiment/experiment_file.h"

using namespace annealscope;

/// Any text is refused or read, and an experiment that was read can be run, saved and opened again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto experiment =
        tryReading(data, size, [](const QString& text) { return experimentFromJson(text.toUtf8()); });
    if (!experiment || experiment->setup.settings.sweepCount() > 10'000)
        return 0;
    const auto& [name, instance, settings, typed] = experiment->setup;
    std::ignore = prepareRun(std::make_shared<const Problem>(instance, settings.formulation), settings);
    const Experiment again = experimentFromJson(experimentToJson(*experiment));
    // Given reads are held by pointer.
    Settings reopened = again.setup.settings;
    if (reopened.samples && settings.samples && *reopened.samples == *settings.samples)
        reopened.samples = settings.samples;
    require(reopened == settings && again.viewpoint == experiment->viewpoint);
    return 0;
}
