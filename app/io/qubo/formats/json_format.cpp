#include "io/experiment/experiment_file.h"
#include "io/qubo/dimod_json.h"
#include "io/qubo/model_draft.h"
#include "io/reading/formats.h"
#include "io/text/limits.h"
#include "io/text/tr.h"

#include <QRegularExpression>

// A model as dimod or OpenJij saves it, or an experiment.

namespace annealscope {
namespace {

Fit fitJson(const Head& head)
{
    static const QRegularExpression start(
        R"(^\s*(?://.*+\s*+)*+\{\s*["}])"); // JSON has no comments, and its reader says so
    return start.match(head.start()).hasMatch() ? Fit::Banner : Fit::No;
}

/// Parsing takes many times a text's size in memory, and cannot be stopped.
void refuseHopelessJson(QByteArrayView text)
{
    if (text.size() <= maxLineBytes)
        return;
    if (!text.trimmed().endsWith('}'))
        throw FileError(Tr::tr("The JSON is cut short: it does not end with a closing brace."));
    if (!text.contains("bqm_schema") && !mayBeExperiment(text))
        throw neitherExperimentNorModel();
}

Input readJson(const Head& head, const ReadOptions& options)
{
    refuseHopelessJson(head.text());
    throwIfStopped(options.stop);
    const JsonField json = JsonField::parse(QByteArray::fromRawData(head.text().data(), head.text().size()));
    throwIfStopped(options.stop);
    if (isExperiment(json))
        return experimentInput(experimentFromJson(json), options);

    ModelDraft draft(options, Remarks::Scope::Vartype);
    draft.model = fromDimodJson(json, options.stop);
    draft.remarks.stateVartype(draft.model.vartype, 1);
    const std::vector<ModelTerms::Term> terms = std::exchange(draft.model.terms, {});
    draft.model.terms.reserve(terms.size());
    for (const ModelTerms::Term& term : terms) {
        throwIfStopped(options.stop);
        draft.add(term);
    }
    return std::move(draft).finish();
}

} // namespace

extern const Format jsonFormat{"dimod", [] { return Tr::tr("dimod JSON: minimise"); }, fitJson, readJson};

} // namespace annealscope
