#include "io/qubo/model_draft.h"

#include "io/reading/formats.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <algorithm>

namespace annealscope {

Table ModelDraft::table(const Head& head, Table::Options options)
{
    // Memory that is never touched costs nothing, and moving millions of terms would hold up a stop.
    constexpr qsizetype minBytesOfTerm = 2;
    model.terms.reserve(std::min<qsizetype>(head.text().size() / minBytesOfTerm, maxTerms + maxVariables));
    options.takeComment = [this](QStringView comment, int line) { remarks.takeComment(comment, line); };
    options.takeTitle = [this](QStringView title, int line) { return remarks.take(title, line); };
    return {head, {m_options.stop, m_options.progress}, std::move(options)};
}

void ModelDraft::add(const ModelTerms::Term& term)
{
    // An export names each variable with a linear term, even if that is 0.
    const bool onlyNames = term.first == term.second && term.coefficient == 0 && m_namingTerms < maxVariables;
    ++(onlyNames ? m_namingTerms : m_termCount);
    if (m_termCount > maxTerms)
        throw tooManyTerms();
    model.terms.push_back(term);
}

Input ModelDraft::finish() &&
{
    const std::optional<Vartype> stated = remarks.vartype();
    if (stated)
        expectVartype(*stated, m_options);
    const Vartype vartype = stated.value_or(m_options.vartype.value_or(model.vartype));
    model.vartype = isOverBits && stated ? Vartype::Binary : vartype;
    remarks.applyTo(model);
    if (isMaximized || m_options.maximize)
        model.maximize();
    for (const std::string& label : model.labels) {
        if (label.find("\uFFFD") != std::string::npos) {
            throw FileError(Tr::tr("The label %1 is damaged, as the text is not in UTF-8. Save it so, and try again.")
                                .arg(excerpt(QString::fromStdString(label))));
        }
    }
    notes << remarks.notes(vartype, model.sense);
    LabelledQubo labelled = toLabelledQubo(model, m_options.stop);
    labelled.vartype = vartype;
    return {.content = makeDomain<QuboDomain>(std::move(labelled)),
            .notes = notes,
            .assumesBits = isOftenSpins && !stated && !m_options.vartype};
}

int claimedVariables(const Row& header, int field)
{
    return header.count(field, maxVariables, Tr::tr("The model has %1 variables, and the limit is %2."));
}

int claimedTerms(const Row& header, int field)
{
    return header.count(field, maxTerms, Tr::tr("The model has %1 terms, and the limit is %2."));
}

ModelTerms::Term termIn(const Row& row, int firstIndex, int variables)
{
    row.expect(3, "i j value");
    const int last = firstIndex + variables - 1;
    return {row.index(0, firstIndex, last) - firstIndex, row.index(1, firstIndex, last) - firstIndex,
            row.coefficient(2)};
}

const Row& expectRow(const Row* row)
{
    if (!row)
        throw FileError(Tr::tr("The file ends before any model."));
    return *row;
}

FileError tooManyTerms()
{
    return FileError(Tr::tr("The model has more than the limit of %1 terms.").arg(maxTerms));
}

} // namespace annealscope
