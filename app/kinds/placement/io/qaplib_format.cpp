#include "annealscope/kinds/placement/placement_domain.h"
#include "io/reading/formats.h"
#include "io/reading/table.h"
#include "io/text/limits.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

/// It has no keywords: n, and then the numbers of two n x n matrices, with line breaks anywhere.
bool isQaplib(const Head& head)
try {
    const std::span<const Row> rows = head.rows();
    const auto first = std::ranges::find(rows, 0, &Row::words);
    if (rows.end() - first < 2 || head.text().size() > 4 * maxLineBytes)
        return false;
    // Some copies give the optimum beside n. Above rows of three numbers, that would be the `n m` of a list of
    // terms.
    const double size = first->fields.front().value;
    if (first->size() > 2 || first[1].size() < first->size() + 2 || !(size >= 3))
        return false;
    double count = 0;
    for (Rows all(head.text(), {}, LeadingC::Name); count <= 2 * size * size && all.next();) {
        const Row& row = all.row();
        // A spreadsheet's Sudoku has empty fields.
        if (row.words == 0 && row.fields.back().place >= row.size())
            return false;
        count += row.line > first->line && row.words == 0 ? row.size() : 0;
    }
    return count == 2 * size * size;
} catch (const FileError&) {
    return false;
}

Input readQaplib(const Head& head, const ReadOptions& options)
{
    std::vector<double> entries;
    std::size_t size = 0;
    int lastLine = 1;
    PassedLines passed;
    DecimalMarks marks;
    for (Rows rows(head.text(), {options.stop, options.progress}, LeadingC::Name); rows.next();) {
        const Row& row = rows.row();
        if (row.words == row.size() || (row.words > 0 && size == 0)) {
            passed.add(row.line);
            continue;
        }
        marks.watch(row);
        lastLine = row.line;
        int field = 0;
        if (size == 0) {
            size = row.count(field++, Placement::mostItems, Tr::tr("The problem has %1 items, and the limit is %2."));
            if (size == 0)
                throw row.error(0, Tr::tr("Expected a whole number from %1 to %2.").arg(1).arg(Placement::mostItems));
            field = row.size() <= 2 ? row.size() : field; // some copies give the optimum beside the size
        }
        for (; field < row.size(); ++field) {
            if (entries.size() == 2 * size * size)
                throw row.error(field, Tr::tr("The two tables of %1 × %1 numbers are already complete.").arg(size));
            if (std::abs(entries.emplace_back(row.number(field))) > Placement::greatestEntry)
                throw row.error(field, Tr::tr("The coefficient %1 is past the limit of %2.")
                                           .arg(exactText(entries.back()), exactText(Placement::greatestEntry)));
        }
    }
    marks.finish();
    if (size == 0 || entries.size() < 2 * size * size)
        throw errorAt(lastLine,
                      Tr::tr("Expected the size n and then two tables of n × n numbers, but only %1 numbers follow it.")
                          .arg(entries.size()));
    Placement tables;
    for (std::span<const double> rest = entries; !rest.empty(); rest = rest.subspan(size))
        (tables.flows.size() < size ? tables.flows : tables.distances)
            .emplace_back(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(size));
    return problemInput(makeDomain<PlacementDomain>(std::move(tables)), passed.notes() + marks.notes(), options);
}

} // namespace

extern const Format qaplibFormat{"qaplib", [] { return Tr::tr("QAPLIB: a quadratic assignment problem"); },
                                 [](const Head& head) { return isQaplib(head) ? Fit::Offered : Fit::No; }, readQaplib};

} // namespace annealscope
