#pragma once

#include "io/setup/experiment.h"

namespace annealscope {

/// Holds the past versions of a document without their built models. A tour of 100 cities is a few kilobytes of
/// coordinates, but its model has a million pairs.
class Archive {
public:
    /// One instance, which all the versions that have it share. It stays the same instance when it is built again.
    struct Instance;
    /// The same for the work of a lab's task that is not open.
    struct Work;

    /// An experiment that keeps no model alive. Two are equal if the experiments that they were made from are.
    struct Version {
        Experiment rest;                                  ///< With blank instances, and no work in its lab's tasks.
        std::vector<std::shared_ptr<Instance>> instances; ///< The setup's, then each column's.
        std::vector<std::shared_ptr<Work>> works;         ///< One for each task of its lab. It may be null.

        bool operator==(const Version&) const = default;
    };

    [[nodiscard]] Version store(Experiment experiment);
    [[nodiscard]] std::shared_ptr<Instance> store(const SharedDomain& instance);
    /// These give the very instances that were stored if those are still in use, and otherwise build them again.
    [[nodiscard]] static Experiment fetch(Version version);
    [[nodiscard]] static SharedDomain fetch(Instance& instance);
    /// Null if it would have to be built again.
    [[nodiscard]] static SharedDomain peek(const Instance& instance);

    /// Reduces each instance that nothing else uses any more to its own data, as an experiment file would hold it.
    void trim();

private:
    [[nodiscard]] std::shared_ptr<Work> store(const std::shared_ptr<const Experiment>& work);

    std::vector<std::weak_ptr<Instance>> m_instances;
    std::vector<std::weak_ptr<Work>> m_works;
};

} // namespace annealscope
