#include "annealscope/problems/partition/partition_domain.h"
#include "io/experiment/graph_json.h"
#include "io/reading/formats.h"
#include "io/reading/rows.h"
#include "io/reading/table.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

Input readPartition(const Head& head, const ReadOptions& options)
{
    Table table(head, {options.stop, options.progress}, {});
    std::vector<double> numbers;
    double total = 0;
    bool hasNames = false;
    for (bool isColumn = false; const Row* row = table.next();) {

        const std::vector<int> own = row->numberFields();
        const bool isNamed = own.size() == 1 && row->size() > 1 && row->delimiter != u' ';
        hasNames = hasNames || isNamed;
        const int first = isNamed ? own.front() : 0;
        const int count = isNamed ? 1 : row->size();
        // Read flat, a column with decimal commas or row numbers would give other numbers than were meant.
        if (!numbers.empty() && (!isColumn || count > 1))
            throw errorAt(row->line, Tr::tr("Expected one number a line, or all of them on one line."));
        isColumn = count == 1;
        for (int field = first; field < first + count; ++field) {
            total += numbers.emplace_back(row->number(field));
            if (numbers.back() < 0 || total > PartitionDomain::greatestTotal)
                throw row->error(field, Tr::tr("The numbers must not be negative, nor add up to more than %1.")
                                            .arg(exactText(PartitionDomain::greatestTotal)));
            if (numbers.size() > PartitionDomain::mostNumbers)
                throw row->error(
                    field, Tr::tr("There are more than the limit of %1 numbers.").arg(PartitionDomain::mostNumbers));
        }
    }
    if (numbers.empty())
        throw FileError(Tr::tr("The file ends before any model."));
    QStringList notes = table.notes();
    if (hasNames)
        notes << Tr::tr("Only the numbers that the problem needs were taken from each row.");
    return problemInput(subjectOf(std::make_shared<const PartitionDomain>(std::move(numbers))), notes, options);
}

Fit fitPartition(const Head& head)
{
    const auto isShort = [](const Row& row) {
        return row.size() == 1 && row.fields.front().isNumber() && row.text.size() < 8 && !row.text.startsWith(u'0');
    };
    return head.body().size() > 1 && std::ranges::all_of(head.body(), isShort)
                   && std::ranges::any_of(head.body(), [](const Row& row) { return row.text.size() < 4; })
               ? Fit::Possible
               : Fit::No;
}

} // namespace

extern const Format partitionFormat{"partition",
                                    [] { return Tr::tr("A list of numbers: part them into two even piles"); },
                                    fitPartition, readPartition, true};

} // namespace annealscope
