#include "io/reports/samples.h"

#include "io/kinds/problem_kind.h"
#include "io/reports/csv.h"
#include "io/setup/names.h"
#include "io/text/json.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "io/text/tr.h"

#include <QTextStream>

namespace annealscope {
namespace {

void writeVector(QTextStream& out, const char* name, const char* type, int size,
                 const std::function<QString(int)>& valueOf)
{
    out << '"' << name << R"(":{"type":"array","data_type":")" << type << R"(","use_bytes":false,"shape":[)" << size
        << R"(],"data":[)";
    for (int read = 0; read < size; ++read)
        out << (read > 0 ? "," : "") << valueOf(read);
    out << "]}";
}

} // namespace

bool isSamplesPath(const QString& path)
{
    return path.endsWith(u".json", Qt::CaseInsensitive) || path.endsWith(u".csv", Qt::CaseInsensitive);
}

SamplesFormat samplesFormatOf(const QString& path)
{
    if (!isSamplesPath(path))
        throw FileError(Tr::tr("%1: The name must end in .json or .csv.").arg(path));
    return path.endsWith(u".csv", Qt::CaseInsensitive) ? SamplesFormat::Csv : SamplesFormat::DimodJson;
}

void writeSamples(QIODevice& device, const Run& run, SamplesFormat format, const RunOptions& options)
{
    const Domain& domain = run.problem->domain();
    const Tally& tally = run.tally;
    const bool isTable = format == SamplesFormat::Csv;
    QStringList labels;
    for (const int variable : run.problem->fixing().freeVariables()) {
        const std::string label = run.problem->encoding().label(variable);
        labels << (isTable && !jsonValueOf(label).isDouble() ? textField(labelText(label))
                                                             : QString::fromStdString(label));
    }
    // A plain model's answer is its bits.
    const bool hasAnswers = !domain.statement.isPlain;
    const auto answerField = [&](StateView state) {
        const Answer answer = domain.decode(run.problem->fixing().expand(State(state.begin(), state.end())));
        return textField(kindOf(domain).wording().answerLine(domain, answer));
    };
    const auto energyOf = [&](int read) { return exactText(tally.reads()[read].energy); };

    if (isTable)
        writeByteOrderMark(device);
    QTextStream out(&device);
    if (isTable) {
        out << (QStringList{"read,energy,objective,feasible"} + labels).join(u',') << (hasAnswers ? ",answer\n" : "\n");
    } else {
        out << R"({"type":"SampleSet","version":{"sampleset_schema":"3.2.0"},"info":{},"sample_type":"int8","sample_packed":false,)"
            << R"("num_rows":)" << tally.size() << R"(,"num_variables":)" << labels.size() << R"(,"variable_type":")"
            << nameOf(domain.statement.vartype) << R"(","variable_labels":[)" << labels.join(u',')
            << R"(],"sample_data":{"type":"array","data_type":"int8","use_bytes":false,"shape":[)" << tally.size()
            << ',' << labels.size() << R"(],"data":[)";
    }
    const char* off = domain.statement.vartype == Vartype::Spin ? ",-1" : ",0";
    int read = 0;
    const auto write = [&](StateView state) {
        QByteArray values;
        for (const std::uint8_t bit : state)
            values += bit != 0 ? ",1" : off;
        if (isTable)
            out << read + 1 << ',' << energyOf(read) << ',' << exactText(tally.objective(read)) << ','
                << int{tally.isFeasible(read)} << values << (hasAnswers ? u',' + answerField(state) : QString())
                << '\n';
        else
            out << (read > 0 ? ",[" : "[") << values.mid(1) << ']';
        ++read;
    };
    forEachFinalState(run, write, options);
    throwIfStopped(options.stop);
    if (isTable)
        return;
    out << R"(]},"vectors":{)";
    writeVector(out, "energy", "float64", tally.size(), energyOf);
    writeVector(out << ',', "num_occurrences", "int64", tally.size(), [](int) { return QStringLiteral("1"); });
    if (domain.hasConstraints())
        writeVector(out << ',', "is_feasible", "bool", tally.size(),
                    [&](int each) { return QString(tally.isFeasible(each) ? "true" : "false"); });
    out << "}}\n";
}

} // namespace annealscope
