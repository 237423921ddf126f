#include "io/kinds/examples.h"

#include "io/kinds/problem_kind.h"
#include "io/text/error.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

std::vector<Example> allExamples()
{
    std::vector<Example> all;
    for (const ProblemKind* kind : problemKinds())
        std::ranges::move(kind->examples(), std::back_inserter(all));
    return all;
}

/// They are made once, so that an example is the same instance each time.
const std::vector<Setup>& exampleSetups()
{
    static const std::vector<Setup> setups = [] {
        std::vector<Setup> made;
        for (const Example& entry : allExamples())
            made.emplace_back(entry.make()).name = entry.id;
        return made;
    }();
    return setups;
}

Example entryOf(const QString& id)
{
    const std::vector<Example> all = allExamples();
    const auto found = std::ranges::find(all, id, &Example::id);
    return found != all.end() ? *found : Example{id, id, {}, {}};
}

} // namespace

QStringList exampleIds()
{
    QStringList ids;
    for (const Example& entry : allExamples())
        ids << entry.id;
    return ids;
}

const Setup& example(const QString& id)
{
    const auto found = std::ranges::find(exampleSetups(), id, &Setup::name);
    if (found == exampleSetups().end())
        throw FileError(Tr::tr("There is no such example. The examples are %1.").arg(exampleIds().join(u", ")));
    return *found;
}

QString titleOf(const QString& name)
{
    return entryOf(name).title;
}

QString exampleDescription(const QString& id)
{
    return entryOf(id).description;
}

} // namespace annealscope
