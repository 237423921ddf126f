#include "annealscope/problems/knapsack/knapsack_domain.h"
#include "io/experiment/graph_json.h"
#include "io/reading/formats.h"
#include "io/reading/rows.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QRegularExpression>

namespace annealscope {
namespace {

double amountIn(const Row& row, int field)
{
    const double amount = row.number(field);
    if (row.fields[field].decimal == Field::Decimal::CommaOrGrouping && row.delimiter != u';')
        throw row.error(field, Tr::tr("\"%1\" has a comma. Write numbers with a decimal point and no grouping.")
                                   .arg(excerpt(row.fields[field].text)));
    if (amount < 0 || amount > Knapsack::greatestNumber)
        throw row.error(field,
                        Tr::tr("Expected a number from %1 to %2.").arg("0", exactText(Knapsack::greatestNumber)));
    return amount;
}

Input readKnapsack(const Head& head, const ReadOptions& options)
{
    static const QRegularExpression weightFirst(
        QStringLiteral("^\\W*(weights?|w|重さ|重量)\\W+(values?|profits?|v|p|価値)\\W*$"),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    std::optional<int> count;
    std::optional<double> capacity;
    std::vector<Knapsack::Item> items;
    PassedLines passed;
    int valueField = 0;
    int line = 1;
    for (Rows rows(head.text(), {options.stop, options.progress}, LeadingC::Name); rows.next();) {
        const Row& row = rows.row();
        line = row.line;
        const bool isComplete = capacity && std::ssize(items) == count;
        const bool isAnswer =
            isComplete && row.size() == count && row.size() > 2; // some collections append the optimum
        if (items.empty() && weightFirst.match(row.text.left(40)).hasMatch()) {
            valueField = 1;
        } else if (passed.count() < 1000
                   && (isAnswer
                       || (row.fields.front().isWord
                           && (isComplete || !count || (items.empty() && row.words == row.size()))))) {
            passed.add(row.line);
        } else if (!count) {
            if (row.size() != 1)
                row.expect(2, "items capacity");
            count = row.count(0, KnapsackDomain::mostItems, Tr::tr("The knapsack has %1 items, and the limit is %2."));
            capacity = row.size() == 2 ? std::optional(amountIn(row, 1)) : std::nullopt;
        } else if (!capacity) {
            row.expect(1, "capacity");
            capacity = amountIn(row, 0);
        } else if (isComplete) {
            throw errorAt(row.line, Tr::tr("The file goes on past the %1 items that it promises.").arg(*count));
        } else {
            row.expect(2, "value weight");
            items.push_back({amountIn(row, valueField), amountIn(row, 1 - valueField)});
        }
    }
    if (!capacity || items.empty() || std::ssize(items) != count)
        throw errorAt(line,
                      Tr::tr("The file ends after %1 items. Expected their number, the capacity, and then each item.")
                          .arg(items.size()));
    return problemInput(subjectOf(std::make_shared<const KnapsackDomain>(Knapsack{*capacity, std::move(items)})),
                        passed.notes(), options);
}

Fit fitKnapsack(const Head& head)
{
    return head.width() == 2 && head.typical().words == 0 && head.body().size() > 2
                   && head.body().front().fields.front().value + 2 >= static_cast<double>(head.body().size())
               ? Fit::Possible
               : Fit::No;
}

} // namespace

extern const Format knapsackFormat{"knapsack",
                                   [] { return Tr::tr("Knapsack: the items, the capacity, then values and weights"); },
                                   fitKnapsack, readKnapsack};

} // namespace annealscope
