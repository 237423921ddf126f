#include "model/document/archive.h"

#include "io/problem_kind.h"
#include "io/text/json.h"

#include <QJsonDocument>

namespace annealscope {

struct Archive::Instance {
    std::optional<Subject> built;
    /// These two are set when it is first trimmed.
    const ProblemKind* kind = nullptr;
    QByteArray json{};
};

struct Archive::Work {
    std::shared_ptr<const Experiment> built;
    std::optional<Version> version{}; ///< Set when it is first trimmed.
};

namespace {

/// A Sudoku's board and a plain QUBO are their own data, so there is nothing to gain from those.
bool keepsAnUnusedModel(const Subject& subject)
{
    const auto* shared = std::get_if<1>(&subject);
    return shared && shared->use_count() == 1 && (*shared)->domain;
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

std::shared_ptr<Archive::Instance> Archive::store(const Subject& subject)
{
    return entryFor(m_instances, subject);
}

std::shared_ptr<Archive::Work> Archive::store(const std::shared_ptr<const Experiment>& work)
{
    return work ? entryFor(m_works, work) : nullptr;
}

Archive::Version Archive::store(Experiment experiment)
{
    Version version{std::move(experiment), {}, {}};
    version.instances.push_back(store(std::exchange(version.rest.setup.subject, {})));
    for (Setup& column : version.rest.columns)
        version.instances.push_back(store(std::exchange(column.subject, {})));
    for (LabTask& task : labTasksIn(version.rest))
        version.works.push_back(store(std::exchange(task.work, {})));
    return version;
}

std::optional<Subject> Archive::peek(const Instance& instance)
{
    return instance.built;
}

Subject Archive::fetch(Instance& instance)
{
    if (!instance.built)
        instance.built = instance.kind->read(JsonField::parse(instance.json));
    return *instance.built;
}

Experiment Archive::fetch(Version version)
{
    Experiment experiment = std::move(version.rest);
    Q_ASSERT(version.instances.size() == experiment.columns.size() + 1);
    Q_ASSERT(version.works.size() == labTasksIn(experiment).size());
    experiment.setup.subject = fetch(*version.instances.front());
    for (std::size_t column = 0; column < experiment.columns.size(); ++column)
        experiment.columns[column].subject = fetch(*version.instances[column + 1]);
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
    // The works come first, as they let go of subjects.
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
        if (!instance->built || !keepsAnUnusedModel(*instance->built))
            continue;
        if (instance->json.isEmpty()) {
            instance->kind = &kindOf(*domainOf(*instance->built));
            instance->json = QJsonDocument(instance->kind->write(*instance->built)).toJson(QJsonDocument::Compact);
        }
        instance->built.reset();
    }
}

} // namespace annealscope
