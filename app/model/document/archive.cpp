#include "model/document/archive.h"

#include "io/kinds/problem_kind.h"
#include "io/text/json.h"

#include <QJsonDocument>

namespace annealscope {

struct Archive::Instance {
    SharedDomain built;
    /// These two are set when it is first trimmed.
    const ProblemKind* kind = nullptr;
    QByteArray json{};
};

struct Archive::Work {
    std::shared_ptr<const Experiment> built;
    std::optional<Version> version{}; ///< Set when it is first trimmed.
};

namespace {

/// A plain QUBO is its own data, so there is nothing to gain from writing that out.
bool isWorthTrimming(const SharedDomain& domain)
{
    return !domain.isShared() && !domain->statement.isPlain;
}

template <class Entry, class Built>
std::shared_ptr<Entry> entryFor(std::vector<std::weak_ptr<Entry>>& entries, const Built& built)
{
    for (const std::weak_ptr<Entry>& each : entries) {
        if (auto entry = each.lock(); entry && entry->built == built)
            return entry;
    }
    auto entry = std::make_shared<Entry>(Entry{built});
    entries.push_back(entry);
    return entry;
}

std::span<LabTask> labTasksIn(Experiment& experiment)
{
    return experiment.lab ? std::span(experiment.lab->tasks) : std::span<LabTask>();
}

} // namespace

std::shared_ptr<Archive::Instance> Archive::store(const SharedDomain& instance)
{
    return entryFor(m_instances, instance);
}

std::shared_ptr<Archive::Work> Archive::store(const std::shared_ptr<const Experiment>& work)
{
    return work ? entryFor(m_works, work) : nullptr;
}

Archive::Version Archive::store(Experiment experiment)
{
    Version version{std::move(experiment), {}, {}};
    version.instances.push_back(store(std::exchange(version.rest.setup.domain, {})));
    for (Setup& column : version.rest.columns)
        version.instances.push_back(store(std::exchange(column.domain, {})));
    for (LabTask& task : labTasksIn(version.rest))
        version.works.push_back(store(std::exchange(task.work, {})));
    return version;
}

SharedDomain Archive::peek(const Instance& instance)
{
    return instance.built;
}

SharedDomain Archive::fetch(Instance& instance)
{
    if (!instance.built)
        instance.built = instance.kind->storage().read(JsonField::parse(instance.json));
    return instance.built;
}

Experiment Archive::fetch(Version version)
{
    Experiment experiment = std::move(version.rest);
    Q_ASSERT(version.instances.size() == experiment.columns.size() + 1);
    Q_ASSERT(version.works.size() == labTasksIn(experiment).size());
    experiment.setup.domain = fetch(*version.instances.front());
    for (std::size_t column = 0; column < experiment.columns.size(); ++column)
        experiment.columns[column].domain = fetch(*version.instances[column + 1]);
    for (std::size_t task = 0; task < version.works.size(); ++task) {
        if (Work* work = version.works[task].get()) {
            if (!work->built)
                work->built = std::make_shared<const Experiment>(fetch(*work->version));
            experiment.lab->tasks[task].work = work->built;
        }
    }
    return experiment;
}

void Archive::trim()
{
    const auto isGone = [](const auto& entry) { return entry.expired(); };
    // The works come first, as they let go of instances.
    std::erase_if(m_works, isGone);
    for (const std::weak_ptr<Work>& each : m_works) {
        const std::shared_ptr<Work> work = each.lock();
        if (work->built.use_count() != 1)
            continue;
        Q_ASSERT(!work->built->lab); // or storing it would add to the list that is being walked
        if (!work->version)
            work->version = store(*work->built);
        work->built.reset();
    }
    std::erase_if(m_instances, isGone);
    for (const std::weak_ptr<Instance>& each : m_instances) {
        const std::shared_ptr<Instance> instance = each.lock();
        if (!instance->built || !isWorthTrimming(instance->built))
            continue;
        if (instance->json.isEmpty()) {
            instance->kind = &kindOf(*instance->built);
            instance->json =
                QJsonDocument(instance->kind->storage().write(*instance->built)).toJson(QJsonDocument::Compact);
        }
        instance->built = {};
    }
}

} // namespace annealscope
