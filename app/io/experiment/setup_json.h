#pragma once

#include "io/setup/experiment.h"
#include "io/text/json.h"

namespace annealscope {

/// Writes the setups and schedules of one experiment file.
class SetupWriter {
public:
    [[nodiscard]] QJsonObject write(const Setup& setup);
    [[nodiscard]] QJsonObject write(const Schedule& schedule);

private:
    std::vector<const SharedDomain*> m_instances;
    std::vector<const Schedule*> m_schedules;
};

/// Reads them back, in the same order. What it gives validates; otherwise it throws FileError.
class SetupReader {
public:
    explicit SetupReader(int version) : m_version(version) {}

    [[nodiscard]] Setup setup(const JsonField& json);
    [[nodiscard]] Schedule schedule(const JsonField& json);

private:
    int m_version;
    std::vector<SharedDomain> m_instances;
    std::vector<Schedule> m_schedules;
    std::size_t m_points = 0;
};

void readWeights(const JsonField& json, const Domain& domain, Settings& settings);
/// The problem's own bits, and after them any slack bits.
[[nodiscard]] State stateFrom(const JsonField& json, const Domain& domain);

} // namespace annealscope
