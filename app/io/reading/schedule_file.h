#pragma once

#include "annealscope/anneal/schedule.h"

#include <QString>

namespace annealscope {

/// A listed schedule that validates. Throws FileError.
[[nodiscard]] Schedule readScheduleFile(const QString& path);
[[nodiscard]] Schedule readScheduleText(QStringView text);
[[nodiscard]] QByteArray scheduleFileText(std::span<const double> betas);

} // namespace annealscope
