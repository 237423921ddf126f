#include "io/kinds/storage.h"

#include "io/text/json.h"

namespace annealscope {

std::string Storage::listing(const Domain& domain) const
{
    QJsonObject json = write(domain);
    json.insert(u"kind", QString::fromUtf8(domain.statement.kind));
    return compactJson(json);
}

} // namespace annealscope
