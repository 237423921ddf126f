#include "annealscope/kinds/partition/partition_domain.h"
#include "io/reading/formats.h"
#include "io/reading/short_list.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <numeric>

namespace annealscope {
namespace {

/// The fields of a row that hold the list's numbers.
std::vector<int> amountFieldsOf(const Row& row, const ShortList& list)
{
    std::vector<int> fields = row.numberFields();
    const bool isOneLine = list.entries().size() == 1;
    const auto word = std::ranges::find_if(row.fields.rbegin(), row.fields.rend(), &Field::isWord);
    // A word is a name only where the other rows have one too.
    if (word != row.fields.rend() && (fields.empty() || list.typical().words == 0 || (isOneLine && fields.size() > 1)))
        std::ignore = row.number(static_cast<int>(row.fields.rend() - word) - 1);
    // Read flat, a column with decimal commas or row numbers would give other numbers than were meant.
    if (!isOneLine && fields.size() > 1)
        throw errorAt(row.line, Tr::tr("Expected one number a line, or all of them on one line."));
    return fields;
}

/// A count above the numbers, or a total below them, looks like one more of them.
QStringList notesOnDoubtfulEnds(std::span<const double> numbers)
{
    QStringList notes;
    const std::span<const double> earlier = numbers.first(numbers.size() - 1);
    const double sum = std::accumulate(earlier.begin(), earlier.end(), 0.0);
    if (earlier.size() > 2 && numbers.front() == static_cast<double>(earlier.size()))
        notes << Tr::tr("The first number was read as one of the list. If it counts the others, delete it.");
    if (earlier.size() > 2 && std::abs(numbers.back() - sum) < 1e-9 * sum)
        notes << Tr::tr("The last number was read as one of the list. If it is the total of the others, delete it.");
    return notes;
}

Input readPartition(const Head& head, const ReadOptions& options)
{
    const QString tooMany = Tr::tr("There are more than the limit of %1 numbers.").arg(PartitionDomain::mostNumbers);
    const std::vector<Row> rows =
        allRows(head, {options.stop, options.progress}, PartitionDomain::mostNumbers, tooMany);
    const ShortList list(rows, 1);
    QStringList notes = list.checkedNotes();
    std::vector<double> numbers;
    double total = 0;
    for (const Row& row : list.entries()) {
        const std::vector<int> fields = amountFieldsOf(row, list);
        const bool isUnnamedTotal = list.typical().words > 0 && row.words == 0 && row.number(fields.front()) == total;
        if (isTotal(row) || isUnnamedTotal) {
            notes << noteOnTotal(row);
            continue;
        }
        for (const int field : fields) {
            total += numbers.emplace_back(row.number(field));
            if (numbers.back() < 0 || total > PartitionDomain::greatestTotal)
                throw row.error(field, Tr::tr("The numbers must not be negative, nor add up to more than %1.")
                                           .arg(exactText(PartitionDomain::greatestTotal)));
            if (numbers.size() > PartitionDomain::mostNumbers)
                throw row.error(field, tooMany);
        }
    }
    if (numbers.empty())
        throw FileError(Tr::tr("The file ends before any model."));
    notes << notesOnDoubtfulEnds(numbers);
    if (list.typical().words > 0)
        notes << Tr::tr("Only the numbers that the problem needs were taken from each row.");
    return problemInput(makeDomain<PartitionDomain>(std::move(numbers)), notes, options);
}

Fit fitPartition(const Head& head)
{
    const ShortList list(head.rows(), 1);
    const std::span<const Row> entries = list.entries();
    // Sixteen small numbers or more on a line are more likely a Sudoku with a slip.
    const auto isPastDigits = [](const Field& field) { return field.value > 25; };
    if (entries.size() == 1 && entries.front().words == 0 && entries.front().size() > 3)
        return entries.front().size() < 15 || std::ranges::any_of(entries.front().fields, isPastDigits) ? Fit::Offered
                                                                                                        : Fit::No;
    const auto isAmount = [](const Row& row) {
        if (row.numberCount() != 1)
            return false;
        const QStringView number = row.fields[row.numberFields().front()].text;
        return number.size() < 8 && !number.startsWith(u'0');
    };
    const bool isSquareOfDigits = std::ranges::all_of(
        entries, [&](const Row& row) { return row.words == 0 && row.text.size() == std::ssize(entries); });
    // Two names and a number are a term or an edge.
    return entries.size() > 1 && list.typical().words < 2 && std::ranges::all_of(entries, isAmount) && !isSquareOfDigits
               ? Fit::Offered
               : Fit::No;
}

} // namespace

extern const Format partitionFormat{"partition",
                                    [] { return Tr::tr("A list of numbers: part them into two even piles"); },
                                    fitPartition, readPartition};

} // namespace annealscope
