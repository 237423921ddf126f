#include "kinds/queens/io/queens_kind.h"

#include "annealscope/kinds/queens/queens_domain.h"
#include "io/text/json.h"
#include "io/text/tr.h"
#include "kinds/program/io/bit_program.h"
#include "kinds/program/io/lp_text.h"

namespace annealscope {

std::vector<Example> QueensKind::examples() const
{
    return {{"queens", Tr::tr("Eight queens"),
             Tr::tr("One queen in each row and column, and at most one on each diagonal."),
             [] { return setupOf<QueensDomain>(8); }}};
}

QString QueensKind::constraintName(const Domain& domain, int constraint) const
{
    const int side = as<QueensDomain>(domain).side();
    if (constraint < 2 * side)
        return (constraint < side ? Tr::tr("One queen in row %1") : Tr::tr("One queen in column %1"))
            .arg(constraint % side + 1);
    const std::vector<int>& squares = domain.statement.constraints[constraint].members;
    return Tr::tr("At most one queen from %1 to %2")
        .arg(variableName(domain, squares.front()), variableName(domain, squares.back()));
}

std::optional<SizeSetting> QueensKind::sizeSetting(const Domain& domain) const
{
    return SizeSetting{
        Tr::tr("Queens"), static_cast<double>(as<QueensDomain>(domain).side()), {1, QueensDomain::mostQueens}};
}

std::optional<SharedDomain> QueensKind::resized(const Domain& /*domain*/, double value) const
{
    return makeDomain<QueensDomain>(static_cast<int>(value));
}

QJsonObject QueensKind::write(const Domain& domain) const
{
    return {{"queens", as<QueensDomain>(domain).side()}};
}

SharedDomain QueensKind::read(const JsonField& setup) const
{
    return makeDomain<QueensDomain>(setup["queens"].whole({1, QueensDomain::mostQueens}));
}

QString QueensKind::statement(const Domain& domain) const
{
    return lpText(programOverBits(domain));
}

} // namespace annealscope
