#include "io/qubo/model_export.h"

#include "io/disk/output.h"
#include "io/qubo/dimod_json.h"
#include "io/text/numbers.h"
#include "io/text/tr.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QTextStream>

namespace annealscope {
namespace {

std::string labelOf(const Problem& problem, int variable)
{
    if (const LabelledQubo* labelled = problem.labelled())
        return labelled->labels[variable];
    const Shape shape = problem.givens()->shape();
    const int cell = cellOfBit(shape, variable);
    return compactJson(QJsonArray{shape.rowOf(cell), shape.columnOf(cell), digitOfBit(shape, variable)});
}

ModelTerms statedModel(const Problem& problem, ModelScope scope, Vartype vartype)
{
    const bool full = scope == ModelScope::Full;
    ModelTerms model = termsOf(full ? problem.full() : problem.sampled(), vartype);
    for (int variable = 0; variable < problem.full().size(); ++variable) {
        if (full || !problem.fixing().isFixed(variable))
            model.labels.push_back(labelOf(problem, variable));
    }
    model.sense = problem.labelled() ? problem.labelled()->sense : Sense::Minimize;
    return model;
}

void writeRemarks(QTextStream& out, char mark, const ModelTerms& model)
{
    out << mark << " offset : " << decimalText(model.offset) << '\n';
    if (model.sense == Sense::Maximize)
        out << mark << " annealscope_sense : " << nameOf(model.sense) << '\n';
    for (std::size_t variable = 0; variable < model.labels.size(); ++variable) {
        if (model.labels[variable] != std::to_string(variable))
            out << mark << " label " << variable << " : " << QString::fromStdString(model.labels[variable]) << '\n';
    }
}

/// In plain decimals, as dimod's reader skips a line with an exponent.
void writeTerms(QTextStream& out, const ModelTerms& model)
{
    for (const auto& [first, second, coefficient] : model.terms)
        out << first << ' ' << second << ' ' << decimalText(coefficient) << '\n';
}

} // namespace

void writeModel(QIODevice& device, const Problem& problem, ModelScope scope, ExportFormat format)
{
    const Vartype vartype = problem.labelled() ? problem.labelled()->vartype : Vartype::Binary;
    const ModelTerms model = statedModel(problem, scope, format == ExportFormat::Qbsolv ? Vartype::Binary : vartype);
    if (format == ExportFormat::DimodJson) {
        device.write(QJsonDocument(toDimodJson(model)).toJson(QJsonDocument::Compact) + '\n');
        return;
    }
    QTextStream out(&device);
    if (format == ExportFormat::Coo) {
        out << "# vartype=" << nameOf(vartype) << '\n';
        writeRemarks(out, '#', model);
    } else {
        if (vartype == Vartype::Spin)
            out << "c The terms are over bits x. The author's spins are s = 2x - 1.\nc vartype : SPIN\n";
        writeRemarks(out, 'c', model);
        const std::size_t size = model.labels.size();
        out << "p qubo 0 " << size << ' ' << size << ' ' << model.terms.size() - size << '\n';
    }
    writeTerms(out, model);
}

std::optional<ExportFormat> exportFormatOf(const QString& path)
{
    const qsizetype index = QStringList{"json", "qubo", "coo"}.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<ExportFormat>(index));
}

void exportModel(const QString& path, const Problem& problem, ModelScope scope)
{
    const std::optional<ExportFormat> format = exportFormatOf(path);
    if (!format)
        throw FileError(Tr::tr("%1: The name must end in .json, .qubo or .coo.").arg(path));
    saveFile(path, [&](QIODevice& out) { writeModel(out, problem, scope, *format); });
}

} // namespace annealscope
