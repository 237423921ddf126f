#include "io/qubo/model_export.h"

#include "io/disk/output.h"
#include "io/kinds/problem_kind.h"
#include "io/qubo/dimod_json.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QFileInfo>
#include <QTextStream>

namespace annealscope {
namespace {

ModelTerms statedModel(const Problem& problem, ModelScope scope, Vartype vartype, const std::stop_token& stop)
{
    const bool full = scope == ModelScope::Full;
    if (problem.keepsRowsApart()) // its QUBO was too large to be built
        throw QuboTooLarge(Encoding(problem.source(), {}).pairsOfPenalties());
    ModelTerms model = termsOf(full ? problem.full() : problem.sampled(), vartype, stop);
    for (int variable = 0; variable < problem.full().size(); ++variable) {
        throwIfStopped(stop);
        if (full || !problem.fixing().isFixed(variable))
            model.labels.push_back(problem.encoding().label(variable));
    }
    model.sense = problem.domain().statement.sense;
    return model;
}

void writeRemarks(QTextStream& out, char mark, const ModelTerms& model, const std::stop_token& stop)
{
    out << mark << " offset : " << decimalText(model.offset) << '\n';
    if (model.sense == Sense::Maximize)
        out << mark << " annealscope_sense : " << nameOf(model.sense) << '\n';
    for (std::size_t variable = 0; variable < model.labels.size(); ++variable) {
        throwIfStopped(stop);
        if (model.labels[variable] != std::to_string(variable))
            out << mark << " label " << variable << " : " << QString::fromStdString(model.labels[variable]) << '\n';
    }
}

/// In plain decimals, as dimod's reader skips a line with an exponent.
void writeTerms(QTextStream& out, const ModelTerms& model, const std::stop_token& stop)
{
    for (const auto& [first, second, coefficient] : model.terms) {
        throwIfStopped(stop);
        out << first << ' ' << second << ' ' << decimalText(coefficient) << '\n';
    }
}

/// A long list goes out in slices, as one call of Qt's writer cannot be stopped.
void writeJsonValue(QIODevice& device, const QJsonValue& value, const std::stop_token& stop)
{
    constexpr qsizetype sliceSize = 10'000;
    const QJsonArray list = value.toArray();
    if (list.isEmpty()) {
        device.write(QByteArray::fromStdString(compactJson(value)));
        return;
    }
    for (qsizetype start = 0; start < list.size(); start += sliceSize) {
        throwIfStopped(stop);
        QJsonArray slice;
        for (qsizetype index = start; index < std::min(start + sliceSize, list.size()); ++index)
            slice.append(list[index]);
        device.write((start == 0 ? '[' : ',') + QByteArray::fromStdString(compactJson(slice)).sliced(1).chopped(1));
    }
    device.write("]");
}

void writeJson(QIODevice& device, const QJsonObject& json, const std::stop_token& stop)
{
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        device.write((entry == json.begin() ? "{\"" : ",\"") + entry.key().toUtf8() + "\":");
        writeJsonValue(device, entry.value(), stop);
    }
    device.write("}\n");
}

} // namespace

void writeModel(QIODevice& device, const Problem& problem, ModelScope scope, ExportFormat format,
                const std::stop_token& stop)
{
    if (format == ExportFormat::Lp || format == ExportFormat::MathProg) {
        const Domain& domain = *problem.source();
        device.write(
            (format == ExportFormat::Lp ? lpTextOf(domain) : kindOf(domain).storage().modelText(domain)).toUtf8());
        return;
    }
    const Vartype vartype = problem.domain().statement.vartype;
    ModelTerms model = statedModel(problem, scope, format == ExportFormat::Qbsolv ? Vartype::Binary : vartype, stop);
    if (format == ExportFormat::DimodJson) {
        writeJson(device, toDimodJson(model, stop), stop);
        return;
    }
    QTextStream out(&device);
    if (format == ExportFormat::Coo) {
        out << "# vartype=" << nameOf(vartype) << '\n';
        writeRemarks(out, '#', model, stop);
    } else {
        if (vartype == Vartype::Spin)
            out << "c The terms are over bits x. The author's spins are s = 2x - 1.\nc vartype : SPIN\n";
        writeRemarks(out, 'c', model, stop);
        // The format forbids couplers of 0.
        std::erase_if(model.terms, [](const auto& term) { return term.first != term.second && term.coefficient == 0; });
        const std::size_t size = model.labels.size();
        out << "p qubo 0 " << size << ' ' << size << ' ' << model.terms.size() - size << '\n';
    }
    writeTerms(out, model, stop);
}

ExportFormat exportFormatOf(const QString& path)
{
    const qsizetype index = QStringList{"json", "qubo", "coo", "lp", "mod"}.indexOf(QFileInfo(path).suffix().toLower());
    if (index < 0)
        throw UsageError(Tr::tr("%1: The name must end in .json, .qubo, .coo, .lp or .mod.").arg(path));
    return static_cast<ExportFormat>(index);
}

void exportModel(const QString& path, const Problem& problem, ModelScope scope, const std::stop_token& stop)
{
    const ExportFormat format = exportFormatOf(path);
    saveFile(path, [&](QIODevice& out) { writeModel(out, problem, scope, format, stop); });
}

} // namespace annealscope
