#include "io/reading/formats.h"

#include "io/kinds/graph_json.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <algorithm>
#include <array>

namespace annealscope {

// Each is defined in a file of its name.
extern const Format sudokuFormat, qbsolvFormat, termListFormat, jsonFormat, denseFormat, biqMacFormat, mqLibFormat,
    maxCutFormat, matrixMarketFormat, pythonDictFormat, tsplibFormat, colouringFormat, knapsackFormat, lpFormat,
    partitionFormat, cityListFormat, distanceTableFormat, mpsFormat, cnfFormat, qaplibFormat, amplFormat;

namespace {

/// In the order of InputFormat.
constexpr std::array formatTable{
    &sudokuFormat,   &qbsolvFormat, &termListFormat,     &jsonFormat,       &denseFormat,         &biqMacFormat,
    &mqLibFormat,    &maxCutFormat, &matrixMarketFormat, &pythonDictFormat, &tsplibFormat,        &colouringFormat,
    &knapsackFormat, &lpFormat,     &partitionFormat,    &cityListFormat,   &distanceTableFormat, &mpsFormat,
    &cnfFormat,      &qaplibFormat, &amplFormat};
static_assert(formatTable.size() == static_cast<std::size_t>(InputFormat::Ampl) + 1);

} // namespace

const Format& formatOf(InputFormat format)
{
    return *formatTable.at(static_cast<std::size_t>(format));
}

std::vector<const char*> formatNames()
{
    std::vector<const char*> names(formatTable.size());
    std::ranges::transform(formatTable, names.begin(), &Format::name);
    return names;
}

QString describe(InputFormat format)
{
    return formatOf(format).description();
}

std::vector<InputFormat> bestFormats(const Head& head, const ReadOptions& options)
{
    std::vector<InputFormat> best;
    Fit bestFit = Fit::Default;
    for (std::size_t row = 0; row < formatTable.size(); ++row) {
        const Fit fit = formatTable[row]->fit(head);
        if (fit > bestFit)
            best.clear();
        bestFit = std::max(bestFit, fit);
        if (fit == bestFit)
            best.push_back(static_cast<InputFormat>(row));
    }
    Q_ASSERT(!best.empty());
    // Almost any table of numbers is also a QUBO, so its shape alone must not decide.
    constexpr std::array tablesOfQubos{InputFormat::Coo, InputFormat::Dense, InputFormat::BiqMac};
    const bool isTableOfQubo = bestFit >= Fit::Shape && std::ranges::count(tablesOfQubos, best.front()) > 0;
    if (isTableOfQubo && !options.maximize && !options.vartype && !head.mentionsVartype())
        std::ranges::copy(formatsThatFit(head, Fit::Offered), std::back_inserter(best));
    return best;
}

std::vector<InputFormat> formatsThatFit(const Head& head, Fit fit)
{
    std::vector<InputFormat> formats;
    for (std::size_t row = 0; row < formatTable.size(); ++row) {
        if (formatTable[row]->fit(head) == fit)
            formats.push_back(static_cast<InputFormat>(row));
    }
    return formats;
}

Input experimentInput(Experiment experiment, const ReadOptions& options)
{
    if (options.maximize)
        throw FileError(Tr::tr("An experiment or example keeps its own sense, and cannot be maximised."));
    expectVartype(experiment.setup.domain->statement.vartype, options);
    if (!options.softRows.empty())
        throw FileError(
            Tr::tr("An experiment or example keeps its own soft rows. Save it as an LP file with the command show."));
    if (const auto domain = experiment.setup.domain; options.colours && domain->statement.kind == "colouring") {
        const Datum colours = *kindOf(*domain).editing().sizeOf(*domain);
        if (!colours.limit.admits(*options.colours))
            throw pastLimit(colours.title, *options.colours, colours.limit.most);
        Settings settings = experiment.setup.settings;
        settings.start.reset();
        settings.samples.reset();
        experiment = {{{}, colours.changedTo(*options.colours), settings}};
    }
    if (!options.dataPath.isEmpty())
        throw FileError(Tr::tr("An experiment or example keeps its own data."));
    for (const auto& [name, text] : options.parameters) {
        const SharedDomain domain = experiment.setup.domain;
        const std::optional<double> value = parseNumber(text);
        if (!value || std::ranges::count(domain->dials(), name.toStdString(), &Dial::name) == 0)
            throw FileError(Tr::tr("This problem has no parameter “%1” that can be set to “%2”.")
                                .arg(excerpt(name), excerpt(text)));
        Settings settings = experiment.setup.settings;
        settings.start.reset();
        settings.samples.reset();
        const SharedDomain turned = domain->withDial(name.toStdString(), *value, options.stop);
        experiment = {{{}, turned, fittedTo(turned, settings)}};
    }
    return {std::move(experiment)};
}

Input problemInput(SharedDomain problem, const QStringList& notes, const ReadOptions& options)
{
    if (options.maximize && problem->statement.sense != Sense::Maximize)
        throw FileError(Tr::tr("This problem has a sense of its own, and cannot be maximised."));
    expectVartype(Vartype::Binary, options);
    return {std::move(problem), notes};
}

void expectVartype(Vartype stated, const ReadOptions& options)
{
    if (options.vartype.value_or(stated) != stated) {
        throw FileError(stated == Vartype::Spin ? Tr::tr("The file's variables are spins, but --vartype says binary.")
                                                : Tr::tr("The file's variables are bits, but --vartype says spin."));
    }
}

} // namespace annealscope
