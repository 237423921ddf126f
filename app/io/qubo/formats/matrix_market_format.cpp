#include "io/qubo/model_draft.h"
#include "io/reading/formats.h"
#include "io/text/tr.h"

#include <QRegularExpression>

#include <algorithm>

namespace annealscope {
namespace {

QRegularExpressionMatch matrixMarketBanner(const Head& head)
{
    static const QRegularExpression banner(R"((?:%%|^\h*%\h*(?=\w+\h+matrix\h+(?:coo|arr)))MatrixMarket\b(.*))",
                                           QRegularExpression::CaseInsensitiveOption
                                               | QRegularExpression::MultilineOption);
    return banner.match(head.start().normalized(QString::NormalizationForm_KC).replace(u'\r', u'\n'));
}

struct MatrixLayout {
    bool isArray = false;
    bool isPattern = false;
    int mirror = 0; ///< What an entry is multiplied by to give the one across the diagonal, which is left out.
};

MatrixLayout matrixLayoutOf(const Head& head)
{
    static const QRegularExpression form(
        R"(^\s*matrix\s+(coordinate|array(?!\s+pattern))\s+(real|double|(?:unsigned-)?integer|pattern)\s+)"
        R"((general|symmetric|skew-symmetric)[\s,;]*$)");
    const QRegularExpressionMatch words = form.match(matrixMarketBanner(head).captured(1).toLower());
    if (!words.hasMatch()) {
        throw FileError(Tr::tr("Expected the banner \"%1\", with coordinate or array; real, integer or pattern; and "
                               "general, symmetric or skew-symmetric.")
                            .arg(u"%%MatrixMarket matrix"));
    }
    const QString symmetry = words.captured(3);
    return {words.captured(1) == u"array", words.captured(2) == u"pattern",
            symmetry == u"general"     ? 0
            : symmetry == u"symmetric" ? 1
                                       : -1};
}

Input readMatrixMarket(const Head& head, const ReadOptions& options)
{
    const MatrixLayout layout = matrixLayoutOf(head);
    const bool isArray = layout.isArray;
    const int mirror = layout.mirror;
    ModelDraft draft(options, Remarks::Scope::Vartype);
    const auto sizes = std::ranges::find(head.rows(), 0, &Row::words);
    Table table = draft.table(head, {.firstLine = sizes == head.rows().end() ? 0 : sizes->line});
    const Row header = expectRow(table.next());
    header.expect(isArray ? 2 : 3, isArray ? "rows columns" : "rows columns entries");
    const int size = claimedVariables(header, 0);
    if (const int columns = claimedVariables(header, 1); columns != size)
        throw errorAt(header.line,
                      Tr::tr("The matrix has %1 rows and %2 columns, but a QUBO's is square.").arg(size).arg(columns));
    const std::int64_t side = size;
    const std::int64_t entries = !isArray      ? claimedTerms(header, 2)
                                 : mirror == 0 ? side * side
                                               : side * (side + mirror) / 2;

    // An array goes down each column in turn.
    const auto topOf = [&](int column) { return mirror == 0 ? 0 : column + (mirror < 0); };
    ModelTerms::Term place{topOf(0), 0};
    for (std::int64_t found = 0; found < entries; ++found) {
        const Row* row = table.next();
        if (!row)
            throw errorAt(header.line,
                          Tr::tr("The header promises %1 terms, but the file has %2.").arg(entries).arg(found));
        ModelTerms::Term term = place;
        if (isArray) {
            row->expect(1, "value");
            term.coefficient = row->coefficient(0);
            if (++place.first == size)
                place = {topOf(place.second + 1), place.second + 1};
        } else if (layout.isPattern) {
            row->expect(2, "i j");
            term = {row->index(0, 1, size) - 1, row->index(1, 1, size) - 1, 1};
        } else {
            term = termIn(*row, 1, size);
        }
        if (term.first != term.second)
            term.coefficient *= 1 + mirror;
        if (term.coefficient != 0)
            draft.add(term);
    }
    if (const Row* row = table.next())
        throw errorAt(row->line, Tr::tr("The file goes on past the terms that its header promises."));
    draft.model.numberVariables(size, 1);
    draft.notes << table.notes();
    if (mirror < 0)
        draft.notes << Tr::tr("The two triangles of a skew-symmetric matrix cancel in x'Qx.");
    return std::move(draft).finish();
}

} // namespace

extern const Format matrixMarketFormat{
    "mtx", [] { return Tr::tr("MatrixMarket: minimise x'Qx"); },
    [](const Head& head) { return matrixMarketBanner(head).hasMatch() ? Fit::Banner : Fit::No; }, readMatrixMarket};

} // namespace annealscope
