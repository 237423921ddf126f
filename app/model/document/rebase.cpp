#include "model/document/rebase.h"

#include "io/kinds/problem_kind.h"
#include "io/text/source.h"

#include <map>

namespace annealscope {
namespace {

/// By the rows' names. A hard row has no weight.
using SoftWeights = std::map<std::string, std::optional<double>>;

SoftWeights softWeightsOf(const SharedDomain& domain)
{
    SoftWeights weights;
    for (int row = 0; kindOf(*domain).editing().canSoften() && row < std::ssize(domain->statement.constraints); ++row)
        weights[domain->constraintName(row)] = domain->statement.constraints[row].softWeight;
    return weights;
}

Rebased withSoftWeights(const SharedDomain& domain, SoftWeights weights, const std::stop_token& stop)
{
    const ProblemKind& kind = kindOf(*domain);
    SharedDomain softened = domain;
    for (int row = 0; kind.editing().canSoften() && row < std::ssize(domain->statement.constraints); ++row) {
        throwIfStopped(stop);
        const auto entry = weights.extract(domain->constraintName(row));
        if (entry && entry.mapped() != domain->statement.constraints[row].softWeight)
            softened = kind.editing().softened(*softened, row, entry.mapped());
    }
    return {softened, !weights.empty()};
}

} // namespace

std::optional<Rebased> rebase(const SharedDomain& edited, const SharedDomain& oldInFile, const SharedDomain& newInFile,
                              const std::stop_token& stop)
{
    if (oldInFile == newInFile)
        return std::nullopt;
    const SoftWeights inFile = softWeightsOf(oldInFile);
    SoftWeights changed = softWeightsOf(edited);
    std::erase_if(changed, [&](const auto& row) {
        const auto old = inFile.find(row.first);
        return old == inFile.end() || old->second == row.second;
    });
    Rebased rebased = withSoftWeights(newInFile, changed, stop);
    // If those weights do not make the edited instance from the old one, then more was edited.
    rebased.dropsEdits = rebased.dropsEdits || withSoftWeights(oldInFile, changed, stop).domain != edited;
    return rebased;
}

} // namespace annealscope
