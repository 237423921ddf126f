#include "io/qubo/model_draft.h"
#include "io/reading/formats.h"
#include "io/text/tr.h"

#include <algorithm>

namespace annealscope {
namespace {

const Row* qbsolvHeader(const Head& head)
{
    const auto found = std::ranges::find_if(head.rows(), [](const Row& row) {
        return row.size() > 1 && row.fields[0].text.compare(u"p", Qt::CaseInsensitive) == 0
               && row.fields[1].text.compare(u"qubo", Qt::CaseInsensitive) == 0;
    });
    return found == head.rows().end() ? nullptr : &*found;
}

Input readQbsolv(const Head& head, const ReadOptions& options)
{
    constexpr const char* form = "p qubo 0 maxNodes nNodes nCouplers";
    const Row* found = qbsolvHeader(head);
    if (!found) {
        throw errorAt(expectRow(head.rows().empty() ? nullptr : head.rows().data()).line,
                      Tr::tr("Expected the header \"%1\".").arg(QLatin1String(form)));
    }
    const Row& header = *found;
    header.expect(6, form);
    if (header.fields[2].text != u"0" && header.fields[2].text != u"unconstrained")
        throw header.error(2, Tr::tr("The topology must be 0 or unconstrained."));
    const int variables = claimedVariables(header, 3);
    const int nodes = claimedVariables(header, 4);
    const int couplers = claimedTerms(header, 5);

    ModelDraft draft(options, Remarks::Scope::All);
    draft.isOverBits = true;
    Table table =
        draft.table(head, {.firstLine = header.line + 1, .headingLine = header.line, .leadingC = LeadingC::Comment});
    int foundNodes = 0;
    int foundCouplers = 0;
    while (const Row* row = table.next()) {
        const ModelTerms::Term term = termIn(*row, 0, variables);
        ++(term.first == term.second ? foundNodes : foundCouplers);
        draft.add(term);
    }
    if (foundNodes != nodes || foundCouplers != couplers) {
        throw errorAt(header.line, Tr::tr("The header promises %1 nodes and %2 couplers, but the file has %3 and %4.")
                                       .arg(nodes)
                                       .arg(couplers)
                                       .arg(foundNodes)
                                       .arg(foundCouplers));
    }
    draft.model.numberVariables(variables, 0);
    draft.notes << table.notes();
    if (draft.remarks.vartype() == Vartype::Spin && !head.start().contains(u"s = 2x - 1"))
        draft.notes << Tr::tr("The terms of a .qubo file are over bits, though its comment speaks of spins.");
    return std::move(draft).finish();
}

} // namespace

extern const Format qbsolvFormat{"qbsolv", [] { return Tr::tr("qbsolv: minimise"); },
                                 [](const Head& head) { return qbsolvHeader(head) ? Fit::Banner : Fit::No; },
                                 readQbsolv};

} // namespace annealscope
