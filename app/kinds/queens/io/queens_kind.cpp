#include "annealscope/kinds/queens/queens_domain.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/text/json.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

class QueensKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "queens"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {{"queens", Tr::tr("Eight queens"),
                 Tr::tr("One queen in each row and column, and at most one on each diagonal."),
                 [] { return setupOf<QueensDomain>(8); }}};
    }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const int side = as<QueensDomain>(domain).side();
        if (constraint < 2 * side)
            return (constraint < side ? Tr::tr("One queen in row %1") : Tr::tr("One queen in column %1"))
                .arg(constraint % side + 1);
        const std::vector<int>& squares = domain.statement.constraints[constraint].members;
        return Tr::tr("At most one queen from %1 to %2")
            .arg(variableName(domain, squares.front()), variableName(domain, squares.back()));
    }

    [[nodiscard]] std::optional<Datum> sizeOf(const Domain& domain) const override
    {
        return Datum{.title = Tr::tr("Queens"),
                     .value = static_cast<double>(as<QueensDomain>(domain).side()),
                     .limit = {1, QueensDomain::mostQueens},
                     .changedTo = [](double value) { return makeDomain<QueensDomain>(static_cast<int>(value)); },
                     .isWhole = true};
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        return {{"queens", as<QueensDomain>(domain).side()}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        return makeDomain<QueensDomain>(setup["queens"].whole({1, QueensDomain::mostQueens}));
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        return ModelText("queens").parameter("n", as<QueensDomain>(domain).side());
    }
};

} // namespace

const ProblemKind& queensKind = QueensKind();

} // namespace annealscope
