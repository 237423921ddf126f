#include "io/text/messages.h"

#include "annealscope/basics/stopping.h"
#include "io/text/error.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <system_error>

namespace annealscope {
namespace {

QString wordsFor(Setting setting)
{
    switch (setting) {
    case Setting::Seed: return Tr::tr("The seed");
    case Setting::Reads: return Tr::tr("The number of reads");
    case Setting::Sweeps: return Tr::tr("The number of sweeps");
    case Setting::SweepsPerBeta: return Tr::tr("The number of sweeps per beta");
    case Setting::Beta: return Tr::tr("Each beta");
    case Setting::Weight: return Tr::tr("Each weight");
    case Setting::Penalty: return Tr::tr("The penalty weight");
    case Setting::Target: return Tr::tr("The target value");
    case Setting::Threads: return Tr::tr("The number of threads");
    case Setting::TimeLimit: return Tr::tr("The time limit in seconds");
    case Setting::ShownSolutions: return Tr::tr("The number of solutions shown");
    }
    return {};
}

} // namespace

QString describe(const SettingsFault& fault)
{
    using enum SettingsFault::Reason;
    switch (fault.reason) {
    case OutOfRange: {
        const auto [least, most] = limitOf(fault.setting);
        return Tr::tr("%1 must be from %2 to %3, not %4.")
            .arg(wordsFor(fault.setting), exactText(least), exactText(most), exactText(fault.value));
    }
    case UnevenSweeps:
        return Tr::tr("The number of sweeps must be a multiple of the sweeps per beta, %1.")
            .arg(exactText(fault.value));
    case EmptySchedule: return Tr::tr("The schedule has no betas.");
    case GeometricFromZero: return Tr::tr("A geometric schedule cannot have a beta of 0. Use a linear one.");
    case PointsOutOfOrder: return Tr::tr("The positions of a curve's points must ascend from 0 to 1.");
    }
    return {};
}

QString translated(const char* parameterText)
{
    return QCoreApplication::translate("Parameter", parameterText);
}

QString describeFailure()
try {
    throw;
} catch (const Error& error) {
    return error.message();
} catch (const Stopped&) {
    return Tr::tr("The work was stopped.");
} catch (const std::bad_alloc&) {
    return Tr::tr("There is not enough memory for this job.");
} catch (const std::system_error& error) {
    return Tr::tr("The system would not start a thread for this job: %1").arg(QString::fromLocal8Bit(error.what()));
} catch (const std::exception& error) {
    return Tr::tr("The job failed: %1").arg(QString::fromUtf8(error.what()));
}

QString faultOf(const Scan& scan, const Settings& settings)
{
    const std::optional<SettingsFault> fault = validate(scan, settings);
    if (const Parameter* own = parameterIn(settings, scan.parameter); fault && own)
        return Tr::tr("%1 must be from %2 to %3, not %4.")
            .arg(translated(own->title), exactText(own->limit.least), exactText(own->limit.most),
                 exactText(fault->value));
    return fault ? describe(*fault) : QString();
}

} // namespace annealscope
