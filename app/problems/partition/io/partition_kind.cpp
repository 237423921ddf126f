#include "problems/partition/io/partition_kind.h"

#include "annealscope/problems/partition/partition_domain.h"
#include "io/text/json.h"
#include "io/text/tr.h"

namespace annealscope {

std::vector<Example> PartitionKind::examples() const
{
    return {{"partition", Tr::tr("Number partition"),
             Tr::tr("Two piles as even as can be. The energy is the square of their difference."),
             [] { return setupOf<PartitionDomain>(std::vector<double>{31, 27, 23, 19, 17, 14, 11, 9, 6, 5}); }}};
}

QJsonObject PartitionKind::write(const Subject& subject) const
{
    return {{"numbers", jsonArrayOf(as<PartitionDomain>(*domainOf(subject)).numbers())}};
}

Subject PartitionKind::read(const JsonField& setup) const
{
    return setupOf<PartitionDomain>(
               setup["numbers"].numbers({0, PartitionDomain::greatestTotal}, PartitionDomain::mostNumbers))
        .subject;
}

} // namespace annealscope
