#include "kinds/knapsack/io/knapsack_kind.h"

#include "annealscope/kinds/knapsack/knapsack_domain.h"
#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

Setup eightItems()
{
    return setupOf<KnapsackDomain>(Knapsack{15, {{9, 6}, {6, 3}, {11, 7}, {4, 2}, {7, 5}, {3, 1}, {8, 4}, {2, 3}}});
}

} // namespace

std::vector<Example> KnapsackKind::examples() const
{
    return {{"knapsack", Tr::tr("Knapsack"),
             Tr::tr("The greatest value within a weight of 15. Slack bits stand for the room that is left."),
             eightItems}};
}

QString KnapsackKind::constraintName(const Domain& /*domain*/, int /*constraint*/) const
{
    return Tr::tr("The capacity");
}

std::optional<SizeSetting> KnapsackKind::sizeSetting(const Domain& domain) const
{
    return SizeSetting{
        Tr::tr("Capacity"), as<KnapsackDomain>(domain).knapsack().capacity, {0, Knapsack::greatestNumber}, false};
}

std::optional<SharedDomain> KnapsackKind::resized(const Domain& domain, double value) const
{
    return makeDomain<KnapsackDomain>(Knapsack{value, as<KnapsackDomain>(domain).knapsack().items});
}

QJsonObject KnapsackKind::write(const Domain& domain) const
{
    const Knapsack knapsack = as<KnapsackDomain>(domain).knapsack();
    QJsonArray items;
    for (const auto& [value, weight] : knapsack.items)
        items.append(QJsonArray{value, weight});
    return {{"capacity", knapsack.capacity}, {"items", items}};
}

SharedDomain KnapsackKind::read(const JsonField& setup) const
{
    constexpr Limit limit{0, Knapsack::greatestNumber};
    Knapsack knapsack{setup["capacity"].number(limit)};
    for (const JsonField& item : setup["items"].items(KnapsackDomain::mostItems)) {
        const std::vector<double> pair = item.row(limit, 2);
        knapsack.items.push_back({pair[0], pair[1]});
    }
    if (knapsack.items.empty())
        throw setup["items"].error(Tr::tr("The list is empty."));
    return makeDomain<KnapsackDomain>(std::move(knapsack));
}

QString KnapsackKind::statement(const Domain& domain) const
{
    const auto& [capacity, items] = as<KnapsackDomain>(domain).knapsack();
    QString text = QString::number(items.size()) + u' ' + exactText(capacity) + u'\n';
    for (const auto& [value, weight] : items)
        text += exactText(value) + u' ' + exactText(weight) + u'\n';
    return text;
}

} // namespace annealscope
