#include "annealscope/kinds/placement/placement_domain.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/text/json.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

using SquareTable = std::vector<std::vector<double>>;

SquareTable tableFrom(const JsonField& json, qsizetype size)
{
    SquareTable table;
    for (const JsonField& row : json.items(size))
        table.push_back(row.row({-Placement::greatestEntry, Placement::greatestEntry}, size));
    json.expectLength(table.size(), size);
    return table;
}

class PlacementKind final : public ProblemKind, public Wording, public Storage {
public:
    [[nodiscard]] std::string_view name() const override { return "qap"; }

    [[nodiscard]] QString familyName(const QString& family) const override
    {
        return family == u"items" ? Tr::tr("Items") : Tr::tr("Places");
    }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const int size = as<PlacementDomain>(domain).size();
        return (constraint < size ? Tr::tr("One place for item %1") : Tr::tr("One item in place %1"))
            .arg(constraint % size + 1);
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        const auto& [flows, distances] = as<PlacementDomain>(domain).tables();
        return {{"flows", jsonTableOf(flows)}, {"distances", jsonTableOf(distances)}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        const qsizetype size = std::max<qsizetype>(std::ssize(setup["flows"].items(Placement::mostItems)), 1);
        return makeDomain<PlacementDomain>(
            Placement{tableFrom(setup["flows"], size), tableFrom(setup["distances"], size)});
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const auto& [flows, distances] = as<PlacementDomain>(domain).tables();
        const QStringList numbers = symbolsOf({}, flows.size());
        return ModelText("placement")
            .set("Item", numbers)
            .set("Place", numbers)
            .table("flow", numbers, numbers, flows)
            .table("distance", numbers, numbers, distances);
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        const auto& [flows, distances] = as<PlacementDomain>(domain).tables();
        QString text = QString::number(flows.size()) + u'\n';
        for (const SquareTable* table : {&flows, &distances}) {
            text += u'\n';
            for (const std::vector<double>& row : *table) {
                QStringList entries;
                std::ranges::transform(row, std::back_inserter(entries), exactText);
                text += entries.join(u' ') + u'\n';
            }
        }
        return text;
    }
};

} // namespace

const ProblemKind& placementKind = PlacementKind();

} // namespace annealscope
