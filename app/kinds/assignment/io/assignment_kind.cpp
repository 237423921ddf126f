#include "annealscope/kinds/assignment/assignment_domain.h"
#include "io/kinds/model_text.h"
#include "io/kinds/problem_kind.h"
#include "io/text/json.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <numeric>

namespace annealscope {
namespace {

/// With as many, the constraints' pairs are within the limit on terms.
constexpr int maxWorkers = 200;

/// Its target is the optimum, found by trying every order.
Setup fiveWorkers()
{
    const AssignmentDomain::Costs costs{
        {3, 8, 9, 12, 7}, {2, 9, 11, 8, 10}, {9, 4, 12, 10, 11}, {10, 3, 7, 12, 9}, {8, 10, 11, 5, 12}};
    std::vector<int> jobs(costs.size());
    std::iota(jobs.begin(), jobs.end(), 0);
    double minCost = std::numeric_limits<double>::infinity();
    do {
        minCost = std::min(minCost, std::inner_product(costs.begin(), costs.end(), jobs.begin(), 0.0, std::plus(),
                                                       [](const auto& row, int job) { return row[job]; }));
    } while (std::ranges::next_permutation(jobs).found);
    return {{}, makeDomain<AssignmentDomain>(costs), {.formulation = {.penalty = usualPenalty}, .target = minCost}};
}

class AssignmentKind final : public ProblemKind, public Wording, public Storage, public Editing {
public:
    [[nodiscard]] std::string_view name() const override { return "assignment"; }

    [[nodiscard]] std::vector<Example> examples() const override
    {
        return {
            {"assignment", Tr::tr("Assignment problem"),
             Tr::tr("Five workers, five jobs, the least total cost. With too low a penalty weight, the lowest state "
                    "breaks the rules."),
             fiveWorkers}};
    }

    [[nodiscard]] QString constraintName(const Domain& domain, int constraint) const override
    {
        const int size = as<AssignmentDomain>(domain).size();
        return (constraint < size ? Tr::tr("One job for worker %1") : Tr::tr("One worker for job %1"))
            .arg(constraint % size + 1);
    }

    [[nodiscard]] std::vector<Datum> dataOf(const Domain& domain, int bit) const override
    {
        const AssignmentDomain::Costs& costs = as<AssignmentDomain>(domain).costs();
        const std::div_t place = std::div(bit, static_cast<int>(costs.size()));
        return {{Tr::tr("Cost of job %1 for worker %2").arg(place.rem + 1).arg(place.quot + 1),
                 costs[place.quot][place.rem],
                 {-greatestCoefficient, greatestCoefficient},
                 [&costs, place](double value) {
                     AssignmentDomain::Costs edited = costs;
                     edited[place.quot][place.rem] = value;
                     return makeDomain<AssignmentDomain>(std::move(edited));
                 }}};
    }

    [[nodiscard]] QJsonObject write(const Domain& domain) const override
    {
        return {{"costs", jsonTableOf(as<AssignmentDomain>(domain).costs())}};
    }

    [[nodiscard]] SharedDomain read(const JsonField& setup) const override
    {
        const std::vector<JsonField> rows = setup["costs"].items(maxWorkers);
        AssignmentDomain::Costs costs;
        costs.reserve(rows.size());
        for (const JsonField& row : rows)
            costs.push_back(row.row({-greatestCoefficient, greatestCoefficient}, std::ssize(rows)));
        return makeDomain<AssignmentDomain>(std::move(costs));
    }

    [[nodiscard]] QString modelText(const Domain& domain) const override
    {
        const AssignmentDomain::Costs& costs = as<AssignmentDomain>(domain).costs();
        const QStringList numbers = symbolsOf({}, costs.size());
        return ModelText("assignment")
            .set("Worker", numbers)
            .set("Job", numbers)
            .table("cost", numbers, numbers, costs);
    }
};

} // namespace

const ProblemKind& assignmentKind = AssignmentKind();

} // namespace annealscope
