#include "io/messages.h"

#include "annealscope/sudoku/validator.h"
#include "io/numbers.h"
#include "io/words.h"

namespace annealscope {
namespace {

QString wordsFor(Setting setting)
{
    switch (setting) {
    case Setting::Seed: return Words::tr("The seed");
    case Setting::Reads: return Words::tr("The number of reads");
    case Setting::Sweeps: return Words::tr("The number of sweeps");
    case Setting::SweepsPerBeta: return Words::tr("The number of sweeps per beta");
    case Setting::Beta: return Words::tr("Each beta");
    case Setting::Weight: return Words::tr("Each weight");
    case Setting::Penalty: return Words::tr("The penalty weight");
    case Setting::Target: return Words::tr("The target value");
    case Setting::Threads: return Words::tr("The number of threads");
    case Setting::TimeLimit: return Words::tr("The time limit in seconds");
    case Setting::ShownSolutions: return Words::tr("The number of solutions shown");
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
        return Words::tr("%1 must be from %2 to %3, not %4.")
            .arg(wordsFor(fault.setting), exactText(least), exactText(most), exactText(fault.value));
    }
    case UnevenSweeps:
        return Words::tr("The number of sweeps must be a multiple of the sweeps per beta, %1.")
            .arg(exactText(fault.value));
    case EmptySchedule: return Words::tr("The schedule has no betas.");
    case GeometricFromZero: return Words::tr("A geometric schedule cannot have a beta of 0. Use a linear one.");
    case PointsOutOfOrder: return Words::tr("The positions of a curve's points must ascend from 0 to 1.");
    }
    return {};
}

QString describeClashes(const Board& givens)
{
    constexpr int mostNamed = 3;
    const std::vector<Clash> clashes = findClashes(givens);
    const Shape shape = givens.shape();
    QStringList sentences;
    for (const auto& [first, second] : std::span(clashes).first(std::min<std::size_t>(clashes.size(), mostNamed))) {
        sentences << Words::tr("The given %1 at row %2, column %3 clashes with the one at row %4, column %5.")
                         .arg(givens.digit(first))
                         .arg(shape.rowOf(first) + 1)
                         .arg(shape.columnOf(first) + 1)
                         .arg(shape.rowOf(second) + 1)
                         .arg(shape.columnOf(second) + 1);
    }
    if (clashes.size() > mostNamed)
        sentences << Words::tr("There are %1 clashes in all.").arg(clashes.size());
    return sentences.join(u' ');
}

} // namespace annealscope
