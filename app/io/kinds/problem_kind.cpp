#include "io/kinds/problem_kind.h"

#include "io/text/json.h"

namespace annealscope {

const ProblemKind* kindNamed(std::string_view name)
{
    const auto found = std::ranges::find(problemKinds(), name, &ProblemKind::name);
    return found != problemKinds().end() ? *found : nullptr;
}

const ProblemKind& kindOf(const Domain& domain)
{
    const ProblemKind* kind = kindNamed(domain.statement.kind);
    if (!kind)
        qFatal("A Domain has no row in the table of kinds.");
    return *kind;
}

QString bitName(const Encoding& encoding, int bit)
{
    return encoding.isSlack(bit) ? labelText(encoding.label(bit))
                                 : kindOf(encoding.domain()).wording().variableName(encoding.domain(), bit);
}

} // namespace annealscope
