#include "cli/commands.h"
#include "io/kinds/examples.h"
#include "io/kinds/problem_kind.h"
#include "io/setup/names.h"
#include "io/text/language.h"
#include "io/text/messages.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

enum ExitStatus : std::uint8_t { Finished, BadFile, BadUsage };

struct Command {
    QString name;
    QString summary;
    void (*perform)(const Request&,
                    const Entry&); ///< None for `show`, which takes the puzzles together, and for `mark`.
    QStringList ownFlags;
};

std::vector<Command> commands()
{
    return {
        {"solve", Tr::tr("Anneal, and print the chapter's report."), solveEntry, {"all", "save", "samples"}},
        {"trace", Tr::tr("Print one read as CSV, sweep by sweep."), traceEntry, {"read", "hold"}},
        {"model", Tr::tr("Print the model's size, and export it."), modelEntry, {"all", "export", "full", "penalties"}},
        {"check",
         Tr::tr("Prove a puzzle unsat, unique or multiple, or a model's optimum or conflict."),
         checkEntry,
         {"all"}},
        {"verify",
         Tr::tr("Decide whether a model's best states are exactly another's optimal answers."),
         verifyEntry,
         {"against"}},
        {"quantum", Tr::tr("Solve Schrödinger's equation for a small model."), quantumEntry, {"time"}},
        {"show", Tr::tr("Print the puzzles as they were read."), nullptr, {"all"}},
        {"scan",
         Tr::tr("Vary one setting, and print the success rates as CSV."),
         scanEntry,
         {"scan", "values", "from", "to", "steps", "ratios"}},
        {"mark", Tr::tr("Rerun a folder of hand-ins, and print a table as CSV."), nullptr, {"sheet"}}};
}

void describeUsage(QCommandLineParser& parser)
{
    QString description =
        Tr::tr("Anneals a Sudoku, a tour, a knapsack, an LP file, a model as text or any QUBO, with no display.")
        + u'\n';
    for (const Command& command : commands())
        description += QStringLiteral("\n  %1  %2").arg(command.name.leftJustified(7), command.summary);
    parser.setApplicationDescription(description);
    parser.addPositionalArgument("COMMAND", Tr::tr("One of the commands above."));
    parser.addPositionalArgument("FILE", Tr::tr("A problem, a QUBO or an .anneal file, - for standard input, or "
                                                "example:ID with one of %1.")
                                             .arg(exampleIds().join(u", ")));
    parser.addOptions({{{"h", "help"}, Tr::tr("Print this help.")},
                       {{"v", "version"}, Tr::tr("Print the version.")},
                       {"json", Tr::tr("Print the results as JSON.")},
                       {"all", Tr::tr("Take every puzzle of the file in turn.")}});
    parser.addOptions(samplingFlags());
    parser.addOptions({
        {"save", Tr::tr("solve: save the experiment with its result."), "OUT.anneal"},
        {"samples", Tr::tr("solve: write every read, as a dimod SampleSet or a table."), "OUT.json|OUT.csv"},
        {"against", Tr::tr("verify: the problem that the model is to state."), "REFERENCE"},
        {"time", Tr::tr("quantum: the annealing time (default 10)."), "T"},
        {"sheet", Tr::tr("mark: the lab sheet to mark by (default: the built-in one that the hand-ins carry)."),
         "FILE.lab"},
        {"read", Tr::tr("trace: the read to replay (default 1)."), "K"},
        {"hold", Tr::tr("trace: hold beta after these sweeps; \"schedule\" lets go."), "SWEEP:BETA,..."},
        {"export", Tr::tr("model: write it as .json (dimod), .qubo, .coo, .lp or .mod."), "OUT"},
        {"full", Tr::tr("model: export it as it is before fixing.")},
        {"penalties", Tr::tr("model: print each constraint with the penalty that it becomes.")},
        {"scan",
         Tr::tr("scan: beta, sweeps, penalty, a weight such as block-weight, a setting of the method, or a parameter "
                "of the model."),
         "WHAT"},
        {"values", Tr::tr("scan: the values to try."), "V,..."},
        {"from", Tr::tr("scan: the first value."), "V"},
        {"to", Tr::tr("scan: the last value."), "V"},
        {"steps", Tr::tr("scan: the number of values (default 11)."), "N"},
        {"ratios", Tr::tr("scan: go from the first value to the last in equal ratios.")},
    });
}

Command chosenCommand(const QCommandLineParser& parser)
{
    const QStringList arguments = parser.positionalArguments();
    const std::vector<Command> all = commands();
    const auto chosen = std::ranges::find(all, arguments.value(0), &Command::name);
    if (chosen == all.end() && !arguments.isEmpty())
        throw UsageError(Tr::tr("\"%1\" is not a command.").arg(arguments.front()));
    if (arguments.size() != 2)
        throw UsageError(Tr::tr("Expected a command and one file."));
    for (const Command& other : all) {
        for (const QString& flag : other.ownFlags) {
            if (parser.isSet(flag) && !chosen->ownFlags.contains(flag))
                throw flagError(flag, Tr::tr("This does not apply to %1.").arg(chosen->name));
        }
    }
    for (const QString& flag : chosen->perform == quantumEntry ? parser.optionNames() : QStringList()) {
        if (shapesOnlySampling(flag))
            throw flagError(flag, Tr::tr("This does not apply to %1.").arg(chosen->name));
    }
    for (const QString& flag : chosen->perform == verifyEntry ? parser.optionNames() : QStringList()) {
        const QStringList known{"against", "json",    "time-limit", "format", "maximize", "vartype",
                                "index",   "colours", "soft",       "data",   "param"};
        if (!known.contains(flag))
            throw flagError(flag, Tr::tr("This does not apply to %1.").arg(chosen->name));
    }
    for (const char* flag : {"index", "export", "save", "samples"}) {
        if (parser.isSet("all") && parser.isSet(flag))
            throw flagError(flag, Tr::tr("This cannot be used together with --%1.").arg("all"));
    }
    return *chosen;
}

Experiment experimentAt(const Input& input, int index)
{
    if (const auto puzzles = input.puzzles())
        return {{.name = {}, .domain = puzzles->at(index)}};
    if (const auto* experiment = std::get_if<Experiment>(&input.content))
        return *experiment;
    const SharedDomain model = std::get<1>(input.content);
    return {{{}, model, openingSettings(*model)}};
}

std::string listingOf(const Domain& domain, bool asJson)
{
    const Storage& storage = kindOf(domain).storage();
    return asJson ? storage.listing(domain) : storage.statement(domain).toStdString();
}

void performOn(const Command& command, const Request& request, Entry entry)
{
    Setup& setup = entry.experiment.setup;
    if (const auto& trials = entry.experiment.pages.trials;
        entry.experiment.viewpoint.page == Page::Schedules && !trials.empty() && trials.front()) {
        if (entry.experiment.pages.trialsUseFastEngine) {
            request.console.tell(Tr::tr("This was saved on the Schedules page, with the fast engine."));
            setup.settings = withFastEngine(setup.settings);
        }
        entry.experiment.result = trials.front();
    }
    QStringList notes;
    const Settings settings = applyFlags(request.parser, setup, entry.number.value_or(1) == 1 ? &notes : nullptr);
    for (const QString& note : std::as_const(notes))
        request.console.tell(note);
    if (settings != setup.settings || request.options.search)
        entry.experiment.result.reset(); // It is the result of another run.
    setup.settings = settings;

    const SharedDomain& domain = setup.domain;
    if (setup.typed)
        request.console.tell(
            Tr::tr("The model was saved in the middle of an edit. This is the last version that had no mistake."));
    if (const QString warning = kindOf(*domain).wording().warning(*domain); !warning.isEmpty())
        request.console.tell(entry.number ? Tr::tr("Puzzle %1: %2").arg(*entry.number).arg(warning) : warning);
    if (command.perform)
        command.perform(request, entry);
    else
        showInstances(request, 1, [&](int) { return listingOf(*domain, request.json); });
    request.console.flush();
}

void perform(const QCommandLineParser& parser, Console& console)
{
    const Command command = chosenCommand(parser);
    const Request request{parser, samplingOptions(parser), console, parser.isSet("json")};
    const QString path = parser.positionalArguments().at(1);
    if (command.name == u"mark")
        return markFolder(request, path);
    ReadOptions reading = request.options.reading;
    Input input = readFile(path, reading);
    for (const QString& note : std::as_const(input.notes))
        console.tell(note);
    if (input.assumesBits)
        console.tell(Tr::tr("The variables were taken as bits. If they are spins, add --vartype spin."));

    const auto puzzles = input.puzzles();
    const int count = puzzles ? puzzles->size() : input.modelCount;
    if (reading.index >= count)
        throw flagError("index", Tr::tr("There is no number %1: the file holds %2.").arg(reading.index + 1).arg(count));
    if (!command.perform && count > 1 && !parser.isSet("index"))
        return showInstances(request, count, [&](int index) {
            return puzzles ? puzzles->listing(index, request.json)
                           : listingOf(*experimentAt(input, index).setup.domain, request.json);
        });
    if (!parser.isSet("all")) {
        if (puzzles && count > 1 && !parser.isSet("index"))
            console.tell(Tr::tr("The file has %1 puzzles. This is the first: see --index and --all.").arg(count));
        return performOn(command, request,
                         {experimentAt(input, reading.index), {}, std::holds_alternative<Experiment>(input.content)});
    }
    if (!puzzles && count > 1 && path == u"-")
        throw flagError("all", Tr::tr("Several models can be taken in turn only from a file."));
    for (; reading.index < count; ++reading.index) {
        if (!puzzles && reading.index > 0)
            input = readFile(path, reading);
        performOn(command, request, {experimentAt(input, reading.index), reading.index + 1});
    }
}

ExitStatus run(const QStringList& arguments)
{
    Console console;
    const auto fail = [&](const QString& message, ExitStatus status) {
        console.tell(QStringLiteral("annealscope-cli: ") + message);
        return status;
    };
    try {
        QCommandLineParser parser;
        describeUsage(parser);
        if (!parser.parse(arguments))
            throw UsageError(parser.errorText());
        if (parser.isSet("help"))
            console.print(parser.helpText());
        else if (parser.isSet("version"))
            console.print(QStringLiteral("annealscope-cli " ANNEALSCOPE_VERSION "\n"));
        else
            perform(parser, console);
        console.flush();
        return Finished;
    } catch (const AmbiguousFormat& error) {
        QString message = error.message() + u'\n' + Tr::tr("Say which is meant:");
        for (const InputFormat format : error.formats())
            message += QStringLiteral("\n  --format %1  %2").arg(nameOf(format).leftJustified(9), describe(format));
        return fail(message, BadFile);
    } catch (const UsageError& error) {
        return fail(error.message() + u'\n' + Tr::tr("See annealscope-cli --help."), BadUsage);
    } catch (const std::exception&) {
        return fail(describeFailure(), BadFile);
    }
}

} // namespace
} // namespace annealscope

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    annealscope::Translations translations;
    translations.setLanguage(annealscope::systemLanguage());
    return annealscope::run(QCoreApplication::arguments());
}
