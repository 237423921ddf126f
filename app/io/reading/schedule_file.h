#pragma once

#include "annealscope/sampling/schedule.h"

#include <QStringList>

#include <stop_token>

namespace annealscope {

/// A listed schedule that validates. Appends to `notes` what the user should know about how it was read.
/// Throws FileError, also when stopped.
[[nodiscard]] Schedule readScheduleFile(const QString& path, QStringList* notes = nullptr,
                                        const std::stop_token& stop = {});
[[nodiscard]] Schedule readSchedule(QByteArrayView text, QStringList* notes = nullptr,
                                    const std::stop_token& stop = {});
[[nodiscard]] QByteArray scheduleFileText(std::span<const double> betas);

} // namespace annealscope
