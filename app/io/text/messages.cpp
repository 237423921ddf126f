#include "io/text/messages.h"

#include "annealscope/basics/stopping.h"
#include "annealscope/mathprog/mistake.h"
#include "annealscope/problem/problem.h"
#include "io/text/error.h"
#include "io/text/format.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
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

QString describe(const mathprog::Remark& remark, std::string_view text)
{
    constexpr qsizetype longest = 60;
    std::array<QString, 3> arguments;
    std::ranges::transform(remark.arguments, arguments.begin(), [&](const std::string& argument) {
        const QString shown = QString::fromStdString(argument).simplified();
        return shown.size() > longest ? shown.first(longest) + u'…' : shown;
    });
    // All at once, as an argument may itself hold a %1.
    const QString form = QCoreApplication::translate("MathProg", remark.text);
    const std::size_t count = remark.arguments.size();
    QString cause = count == 0   ? form
                    : count == 1 ? form.arg(arguments[0])
                    : count == 2 ? form.arg(arguments[0], arguments[1])
                                 : form.arg(arguments[0], arguments[1], arguments[2]);
    if (text.empty() || remark.span == mathprog::Span())
        return cause;
    const QString before = QString::fromUtf8(QByteArrayView(text.substr(0, remark.span.begin)));
    const auto line = static_cast<int>(before.count(u'\n')) + 1;
    return (arguments[0] == u"\ufffd" ? notUtf8(line) : errorAt(line, before.size() - before.lastIndexOf(u'\n'), cause))
        .message();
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
} catch (const mathprog::Mistake& mistake) {
    return describe(mistake.remark, {});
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
