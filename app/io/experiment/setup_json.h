#pragma once

#include "io/experiment/experiment.h"
#include "io/text/json.h"

namespace annealscope {

/// Writes the setups and schedules of one experiment file.
class SetupWriter {
public:
    [[nodiscard]] QJsonObject write(const Setup& setup);
    [[nodiscard]] QJsonObject write(const Schedule& schedule);

private:
    std::vector<const Subject*> m_subjects;
    std::vector<const Schedule*> m_schedules;
};

/// Reads them back, in the same order. What it gives validates; otherwise it throws FileError.
class SetupReader {
public:
    [[nodiscard]] Setup setup(const JsonField& json);
    [[nodiscard]] Schedule schedule(const JsonField& json);

private:
    std::vector<Subject> m_subjects;
    std::vector<Schedule> m_schedules;
    std::size_t m_points = 0;
};

/// The problem's own bits, and after them any slack bits.
[[nodiscard]] State stateFrom(const JsonField& json, const Domain& domain);

} // namespace annealscope
