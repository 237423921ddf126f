#include "io/kinds/examples.h"

#include "io/kinds/problem_kind.h"
#include "io/text/error.h"
#include "io/text/tr.h"

#include <mutex>

namespace annealscope {
namespace {

std::vector<Example> allExamples()
{
    std::vector<Example> all;
    for (const ProblemKind* kind : problemKinds())
        std::ranges::move(kind->examples(), std::back_inserter(all));
    return all;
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
    // Each is made when it is first wanted, and then kept, so that it is the same instance each time.
    static const std::vector<Example> entries = allExamples();
    static std::vector<std::pair<std::once_flag, Setup>> made(entries.size());
    const auto found = std::ranges::find(entries, id, &Example::id);
    if (found == entries.end())
        throw FileError(Tr::tr("There is no such example. The examples are %1.").arg(exampleIds().join(u", ")));
    Setup& setup = made[found - entries.begin()].second;
    std::call_once(made[found - entries.begin()].first, [&] { (setup = found->make()).name = id; });
    return setup;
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
