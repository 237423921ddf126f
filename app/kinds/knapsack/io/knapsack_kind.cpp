#include "annealscope/kinds/knapsack/knapsack_domain.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/text/json.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <numeric>

namespace annealscope {
namespace {

Setup eightItems()
{
    return setupOf<KnapsackDomain>(Knapsack{15, {{9, 6}, {6, 3}, {11, 7}, {4, 2}, {7, 5}, {3, 1}, {8, 4}, {2, 3}}});
}

class KnapsackKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "knapsack"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {{"knapsack", Tr::tr("Knapsack"),
                 Tr::tr("The greatest value within a weight of 15. Slack bits stand for the room that is left."),
                 eightItems}};
    }

    [[nodiscard]] QString constraintName(const Domain& /*domain*/, int /*constraint*/) const override
    {
        return Tr::tr("The capacity");
    }

    [[nodiscard]] std::optional<Datum> sizeOf(const Domain& domain) const override
    {
        const Knapsack& knapsack = as<KnapsackDomain>(domain).knapsack();
        return Datum{Tr::tr("Capacity"), knapsack.capacity, {0, Knapsack::greatestNumber}, [&knapsack](double value) {
                         return makeDomain<KnapsackDomain>(Knapsack{value, knapsack.items});
                     }};
    }

    [[nodiscard]] std::vector<Datum> dataOf(const Domain& domain, int bit) const override
    {
        const Knapsack& knapsack = as<KnapsackDomain>(domain).knapsack();
        const auto datum = [&](const QString& title, double Knapsack::Item::* field) {
            return Datum{title.arg(bit + 1),
                         knapsack.items[bit].*field,
                         {0, Knapsack::greatestNumber},
                         [&knapsack, bit, field](double value) {
                             Knapsack edited = knapsack;
                             edited.items[bit].*field = value;
                             return makeDomain<KnapsackDomain>(std::move(edited));
                         }};
        };
        return {datum(Tr::tr("Value of item %1"), &Knapsack::Item::value),
                datum(Tr::tr("Weight of item %1"), &Knapsack::Item::weight)};
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const Knapsack& knapsack = as<KnapsackDomain>(domain).knapsack();
        std::vector<double> values;
        std::vector<double> weights;
        for (const auto& [value, weight] : knapsack.items) {
            values.push_back(value);
            weights.push_back(weight);
        }
        // The model bounds the capacity by the whole weight, beyond which it makes no difference.
        return ModelText("knapsack")
            .parameter("capacity", std::min(knapsack.capacity, std::accumulate(weights.begin(), weights.end(), 0.0)))
            .columns("Item", symbolsOf({}, values.size()), {{"value", values}, {"weight", weights}});
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        const auto& [capacity, items] = as<KnapsackDomain>(domain).knapsack();
        QString text = QString::number(items.size()) + u' ' + exactText(capacity) + u'\n';
        for (const auto& [value, weight] : items)
            text += exactText(value) + u' ' + exactText(weight) + u'\n';
        return text;
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        const Knapsack knapsack = as<KnapsackDomain>(domain).knapsack();
        QJsonArray items;
        for (const auto& [value, weight] : knapsack.items)
            items.append(QJsonArray{value, weight});
        return {{"capacity", knapsack.capacity}, {"items", items}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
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
};

} // namespace

const ProblemKind& knapsackKind = KnapsackKind();

} // namespace annealscope
