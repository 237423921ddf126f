#include "io/sheets/assessment.h"

namespace annealscope {

QString Assessment::brokenFamily() const
{
    if (!verification.rule)
        return {};
    const Domain::Statement& statement = reference->domain().statement;
    return QString::fromStdString(statement.families.at(statement.constraints[*verification.rule].family));
}

QStringList rulingNames()
{
    return {"right",       "unknown",    "breaks_rule", "not_optimal", "misses_optimum", "mistake",
            "other_names", "other_data", "constraints", "degree",      "added_bits"};
}

} // namespace annealscope
