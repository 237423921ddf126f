#include "model/document/rebase.h"

#include "io/problem_kind.h"
#include "io/text/source.h"

#include <map>

namespace annealscope {
namespace {

/// By the rows' names. A hard row has no weight.
using SoftWeights = std::map<std::string, std::optional<double>>;

bool areTheSameInstance(const Subject& first, const Subject& second)
{
    const ProblemKind& kind = kindOf(*domainOf(first));
    return first == second || (&kind == &kindOf(*domainOf(second)) && kind.write(first) == kind.write(second));
}

SoftWeights softWeightsOf(const Subject& subject)
{
    const auto domain = domainOf(subject);
    SoftWeights weights;
    for (int row = 0; kindOf(*domain).canSoften() && row < std::ssize(domain->statement.constraints); ++row)
        weights[domain->constraintName(row)] = domain->statement.constraints[row].softWeight;
    return weights;
}

Rebased withSoftWeights(const Subject& subject, SoftWeights weights, const std::stop_token& stop)
{
    const auto domain = domainOf(subject);
    const ProblemKind& kind = kindOf(*domain);
    Subject softened = subject;
    for (int row = 0; kind.canSoften() && row < std::ssize(domain->statement.constraints); ++row) {
        throwIfStopped(stop);
        const auto entry = weights.extract(domain->constraintName(row));
        if (entry && entry.mapped() != domain->statement.constraints[row].softWeight)
            softened = kind.softened(*domainOf(softened), row, entry.mapped()).value();
    }
    return {softened, !weights.empty()};
}

} // namespace

std::optional<Rebased> rebase(const Subject& edited, const Subject& oldInFile, const Subject& newInFile,
                              const std::stop_token& stop)
{
    if (areTheSameInstance(oldInFile, newInFile))
        return std::nullopt;
    const SoftWeights inFile = softWeightsOf(oldInFile);
    SoftWeights changed = softWeightsOf(edited);
    std::erase_if(changed, [&](const auto& row) {
        const auto old = inFile.find(row.first);
        return old == inFile.end() || old->second == row.second;
    });
    Rebased rebased = withSoftWeights(newInFile, changed, stop);
    // If those weights do not make the edited subject from the old one, then more was edited.
    rebased.dropsEdits =
        rebased.dropsEdits || !areTheSameInstance(withSoftWeights(oldInFile, changed, stop).subject, edited);
    return rebased;
}

} // namespace annealscope
