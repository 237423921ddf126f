#include "io/text/messages.h"

#include "annealscope/basics/stopping.h"
#include "annealscope/problem/problem.h"
#include "io/text/error.h"
#include "io/text/format.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <system_error>

namespace annealscope {

QString describe(const SettingsFault& fault)
{
    using enum SettingsFault::Reason;
    switch (fault.reason) {
    case OutOfRange:
        return Tr::tr("%1 must be from %2 to %3, not %4.")
            .arg(translated(fault.noun), exactText(fault.limit.least), exactText(fault.limit.most),
                 exactText(fault.value));
    case UnevenSweeps:
        return Tr::tr("The number of sweeps must be a multiple of the sweeps per beta, %1.")
            .arg(exactText(fault.value));
    case EmptySchedule: return Tr::tr("The schedule has no betas.");
    case GeometricFromZero: return Tr::tr("A geometric schedule cannot have a beta of 0. Use a linear one.");
    case PointsOutOfOrder: return Tr::tr("The positions of a curve's points must ascend from 0 to 1.");
    }
    return {};
}

QString describe(const QuboTooLarge& error)
{
    return Tr::tr(
               "The QUBO would have %1 pairs in the squares of its rows, and the limit is %2. The constrained method "
               "and the exact check need no QUBO.")
        .arg(format::value(error.pairs), format::value(QuboTooLarge::mostPairs));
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
} catch (const QuboTooLarge& error) {
    return describe(error);
} catch (const Stopped&) {
    return Tr::tr("The work was stopped.");
} catch (const std::bad_alloc&) {
    return Tr::tr("There is not enough memory for this job.");
} catch (const std::system_error& error) {
    return Tr::tr("The system would not start a thread for this job: %1").arg(QString::fromLocal8Bit(error.what()));
} catch (const std::exception& error) {
    return Tr::tr("The job failed: %1").arg(QString::fromUtf8(error.what()));
}

} // namespace annealscope
