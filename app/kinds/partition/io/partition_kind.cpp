#include "annealscope/kinds/partition/partition_domain.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/text/json.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <numeric>

namespace annealscope {

namespace {

/// The usual range goes by the coefficients, which are far larger than the differences between good answers.
Setup tenNumbers()
{
    Setup setup = setupOf<PartitionDomain>(std::vector<double>{31, 27, 23, 19, 17, 14, 11, 9, 6, 5});
    setup.settings.schedule = Schedule::between({0.0002, 0.5});
    return setup;
}

class PartitionKind final : public ProblemKind, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "partition"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {{"partition", Tr::tr("Number partition"),
                 Tr::tr("Two piles as even as can be. The energy is the square of their difference."), tenNumbers}};
    }

    [[nodiscard]] std::vector<Datum> dataOf(const Domain& domain, int bit) const override
    {
        const std::vector<double>& numbers = as<PartitionDomain>(domain).numbers();
        const double others = std::accumulate(numbers.begin(), numbers.end(), -numbers[bit]);
        return {{Tr::tr("Number %1").arg(bit + 1),
                 numbers[bit],
                 {0, std::floor(PartitionDomain::greatestTotal - others)},
                 [&numbers, bit](double value) {
                     std::vector<double> edited = numbers;
                     edited[bit] = value;
                     return makeDomain<PartitionDomain>(std::move(edited));
                 }}};
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const std::vector<double>& numbers = as<PartitionDomain>(domain).numbers();
        return ModelText("team-split").columns("Player", symbolsOf({}, numbers.size()), {{"skill", numbers}});
    }

    [[nodiscard]] QString statement(const Domain& domain) const override
    {
        QString text;
        for (const double number : as<PartitionDomain>(domain).numbers())
            text += exactText(number) + u'\n';
        return text;
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        return {{"numbers", jsonArrayOf(as<PartitionDomain>(domain).numbers())}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        const JsonField json = setup["numbers"];
        std::vector<double> numbers = json.numbers({0, PartitionDomain::greatestTotal}, PartitionDomain::mostNumbers);
        if (numbers.empty())
            throw json.error(Tr::tr("The list is empty."));
        if (std::accumulate(numbers.begin(), numbers.end(), 0.0) > PartitionDomain::greatestTotal)
            throw json.error(Tr::tr("The numbers must not be negative, nor add up to more than %1.")
                                 .arg(exactText(PartitionDomain::greatestTotal)));
        return makeDomain<PartitionDomain>(std::move(numbers));
    }
};

} // namespace

const ProblemKind& partitionKind = PartitionKind();

} // namespace annealscope
