#include "annealscope/kinds/ampl/tracing.h"
#include "fuzz.h"
#include "io/experiment/experiment_file.h"
#include "io/reading/input.h"
#include "io/reports/report.h"
#include "kinds/ampl/io/table_data.h"

using namespace annealscope;

/// Any text is refused or read. A model that was read can be solved, traced and saved. What follows a line of %% is
/// also tried as a table for what stands before it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    const auto input = tryReading(data, size, [](const QString& whole) {
        QString text = whole.section("\n%%\n", 0, 0);
        if (const QString table = whole.section("\n%%\n", 1); !table.isEmpty())
            text = withTable(text, static_cast<int>(text.size() / 2), table).value_or(TakenTable{text, {}}).text;
        return readText(text, {.format = InputFormat::Ampl});
    });
    if (!input || std::get<1>(input->content)->statement.variables > 150)
        return 0;
    const SharedDomain model = std::get<1>(input->content);
    Settings settings = defaultSettings(*model);
    settings.reads = 1;
    settings.sweeps = 2;
    const Run run = solve(model, settings, {.threads = 1});
    require(std::isfinite(run.tally.bestEnergy()) && !reportOf(run).text.isEmpty());
    const auto& written = as<AmplDomain>(*model);
    require(sharesOfPassages(*run.problem, run.tally.bestState()).size() == written.expansion().passages.size());
    for (int end = 0; const mathprog::Passage& passage : written.expansion().passages) {
        require(end <= passage.span.begin && passage.span.begin <= passage.span.end
                && passage.span.end <= std::ssize(written.text()));
        end = passage.span.end;
    }
    Settings constrained = withConstrainedMethod(settings);
    constrained.method.values = {{"moves", 20}};
    require(std::isfinite(solve(model, constrained, {.threads = 1}).tally.bestEnergy()));
    require(experimentFromJson(experimentToJson({{"", model, settings}})).setup.domain == model);
    return 0;
}
