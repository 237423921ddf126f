#include "fuzz.h"
#include "io/experiment/experiment_file.h"
#include "io/kinds/problem_kind.h"
#include "io/reading/input.h"
#include "io/reports/report.h"
#include "io/setup/names.h"

using namespace annealscope;

namespace {

ReadOptions reading;

} // namespace

/// The program's name says which reader it is for: fuzz_lp, say.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** arguments)
{
    reading.format = fromName<InputFormat>(QString::fromLocal8Bit(**arguments).section(u'_', -1));
    require(reading.format.has_value());
    return 0;
}

/// Any text is refused or read. A problem that was read can be solved and reported, and is the same once it has been
/// saved, or shown and read again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto input = tryReading(data, size, [](const QString& text) { return readText(text, reading); });
    if (!input || std::get<1>(input->content)->statement.variables > 150)
        return 0;
    const auto model = std::get<1>(input->content);
    const Domain& domain = *model;
    Settings settings = defaultSettings(domain);
    settings.reads = 1;
    settings.sweeps = 2;
    const Run run = solve(model, settings, {.threads = 1});
    require(std::isfinite(run.tally.bestEnergy()) && !reportOf(run).text.isEmpty());
    Settings constrained = withConstrainedMethod(settings);
    constrained.method.values = {{"moves", 20}};
    require(std::isfinite(solve(model, constrained, {.threads = 1}).tally.bestEnergy()));
    require(experimentFromJson(experimentToJson({{"", model, settings}})).setup.domain == model);
    ReadOptions again = reading;
    const bool isMps = nameOf(*reading.format) == u"mps"; // its model is shown as LP, which allows fewer names
    if (isMps)
        again.format = fromName<InputFormat>(u"lp");
    const SharedDomain shown = std::get<1>(readText(kindOf(domain).storage().statement(domain), again).content);
    require(Encoding(shown, {}).size() == Encoding(model, {}).size());
    require(isMps || Encoding(shown, {}).labels() == Encoding(model, {}).labels());
    return 0;
}
