#include "io/experiment/examples.h"

#include "annealscope/qubo/builder.h"
#include "io/reading/input.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <numeric>

namespace annealscope {
namespace {

struct Example {
    const char* id;
    const char* file;
    const char* title;
    const char* description;
};

constexpr std::array<Example, 7> examples{{
    {"standard", "standard-9x9.sdk", QT_TRANSLATE_NOOP("annealscope::Tr", "Standard puzzle"),
     QT_TRANSLATE_NOOP("annealscope::Tr", "The chapter's puzzle with one solution, from 45deg's book 数独を解こう.")},
    {"unsat", "unsat-9x9.sdk", QT_TRANSLATE_NOOP("annealscope::Tr", "Unsat puzzle"),
     QT_TRANSLATE_NOOP("annealscope::Tr", "The chapter's puzzle with no solution, from 45deg's book 数独を解こう.")},
    {"multiple", "multiple-9x9.sdk", QT_TRANSLATE_NOOP("annealscope::Tr", "Multiple puzzle"),
     QT_TRANSLATE_NOOP("annealscope::Tr",
                       "The chapter's puzzle with several solutions, from 45deg's book 数独を解こう.")},
    {"hard", "hard-9x9.sdk", QT_TRANSLATE_NOOP("annealscope::Tr", "Hard puzzle"),
     QT_TRANSLATE_NOOP("annealscope::Tr",
                       "Arto Inkala's puzzle of 2012. It needs a better schedule than the chapter's.")},
    {"4x4", "small-4x4.sdk", QT_TRANSLATE_NOOP("annealscope::Tr", "Small puzzle (4x4)"),
     QT_TRANSLATE_NOOP("annealscope::Tr", "Only 64 bits: few enough to follow every flip.")},
    {"16x16", "large-16x16.sdk", QT_TRANSLATE_NOOP("annealscope::Tr", "Large puzzle (16x16)"),
     QT_TRANSLATE_NOOP("annealscope::Tr", "The same rules over 4,096 bits.")},
    {"assignment", nullptr, QT_TRANSLATE_NOOP("annealscope::Tr", "Assignment problem"),
     QT_TRANSLATE_NOOP("annealscope::Tr", "Five workers, five jobs, the least total cost. With too low a penalty "
                                          "weight, the best state breaks the rules.")},
}};

const Example* find(const QString& id)
{
    const auto* found =
        std::ranges::find_if(examples, [&](const Example& entry) { return id == QLatin1String(entry.id); });
    return found != examples.end() ? found : nullptr;
}

/// x[i][j] is on if worker i does job j.
Setup assignment()
{
    constexpr int size = 5;
    constexpr std::array<std::array<int, size>, size> costs{
        {{3, 8, 9, 12, 7}, {2, 9, 11, 8, 10}, {9, 4, 12, 10, 11}, {10, 3, 7, 12, 9}, {8, 10, 11, 5, 12}}};

    LabelledQubo labelled;
    labelled.constraints.resize(2 * size);
    QuboBuilder builder(size * size);
    for (int worker = 0; worker < size; ++worker) {
        for (int job = 0; job < size; ++job) {
            const int variable = worker * size + job;
            builder.addLinear(variable, costs[worker][job]);
            labelled.labels.push_back(QStringLiteral("\"x[%1][%2]\"").arg(worker).arg(job).toStdString());
            labelled.constraints[worker].push_back(variable);
            labelled.constraints[size + job].push_back(variable);
        }
    }
    labelled.model = std::move(builder).build();

    std::array<int, size> jobs{};
    std::iota(jobs.begin(), jobs.end(), 0);
    int minCost = std::numeric_limits<int>::max();
    do {
        int cost = 0;
        for (int worker = 0; worker < size; ++worker)
            cost += costs[worker][jobs[worker]];
        minCost = std::min(minCost, cost);
    } while (std::ranges::next_permutation(jobs).found);
    return {
        QStringLiteral("assignment"), std::make_shared<const LabelledQubo>(std::move(labelled)), {.target = minCost}};
}

} // namespace

QStringList exampleIds()
{
    QStringList ids;
    for (const Example& entry : examples)
        ids << QLatin1String(entry.id);
    return ids;
}

Setup example(const QString& id)
{
    const Example* entry = find(id);
    if (!entry)
        throw FileError(Tr::tr("There is no such example. The examples are %1.").arg(exampleIds().join(u", ")));
    if (!entry->file)
        return assignment();
    Setup setup{id, std::get<PuzzleList>(readFile(QStringLiteral(":/examples/") + entry->file).content).at(0)};
    if (id == u"16x16")
        setup.settings = {.reads = 128, .engine = Engine::Fast, .schedule = Schedule::between({1, 4})};
    return setup;
}

QString titleOf(const QString& name)
{
    const Example* entry = find(name);
    return entry ? Tr::tr(entry->title) : name;
}

QString exampleDescription(const QString& id)
{
    const Example* entry = find(id);
    return entry ? Tr::tr(entry->description) : QString();
}

} // namespace annealscope
