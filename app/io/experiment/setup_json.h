#pragma once

#include "io/experiment/experiment.h"
#include "io/text/json.h"

namespace annealscope {

/// Writes the setups and schedules of one experiment file, and knows which version they need.
class SetupWriter {
public:
    [[nodiscard]] QJsonObject write(const Setup& setup);
    [[nodiscard]] QJsonObject write(const Schedule& schedule);
    [[nodiscard]] int version() const { return m_version; }

private:
    std::vector<const Subject*> m_subjects;
    std::vector<const Schedule*> m_schedules;
    int m_version = 1;
};

/// Reads them back, in the same order. What it gives validates; otherwise it throws FileError.
class SetupReader {
public:
    [[nodiscard]] Setup setup(const JsonField& json);
    [[nodiscard]] Schedule schedule(const JsonField& json);

private:
    std::vector<Subject> m_subjects;
    std::vector<Schedule> m_schedules;
    std::size_t m_betas = 0;
};

[[nodiscard]] State stateFrom(const JsonField& json, int variables);

} // namespace annealscope
