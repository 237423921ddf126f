#include "io/kinds/storage.h"

#include "io/kinds/problem_kind.h"
#include "io/text/json.h"

namespace annealscope {

QString Storage::statement(const Domain& domain) const
{
    return lpTextOf(domain);
}

std::string Storage::listing(const Domain& domain) const
{
    QJsonObject json = write(domain);
    json.insert(u"kind", QString::fromUtf8(domain.statement.kind));
    return compactJson(json);
}

} // namespace annealscope
