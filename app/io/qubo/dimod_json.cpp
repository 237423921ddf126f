#include "io/qubo/dimod_json.h"

#include "io/text/limits.h"
#include "io/text/source.h"
#include "io/text/tr.h"

namespace annealscope {
namespace {

// dimod has no sense of its own, and carries `info` along unread.
constexpr const char* senseKey = "annealscope_sense";

constexpr Limit coefficientLimit{-greatestCoefficient, greatestCoefficient};

void takeSparseBiases(const JsonField& json, ModelTerms& model, const std::stop_token& stop)
{
    const std::vector<double> linear = json["linear_biases"].numbers(coefficientLimit, maxVariables);
    json["linear_biases"].expectLength(linear.size(), model.labels.size());
    const Limit positions{0, static_cast<double>(linear.size()) - 1};
    const std::vector<double> quadratic = json["quadratic_biases"].numbers(coefficientLimit, maxTerms);
    throwIfStopped(stop);
    const std::vector<int> heads = json["quadratic_head"].wholes(positions, maxTerms);
    throwIfStopped(stop);
    const std::vector<int> tails = json["quadratic_tail"].wholes(positions, maxTerms);
    json["quadratic_head"].expectLength(heads.size(), quadratic.size());
    json["quadratic_tail"].expectLength(tails.size(), quadratic.size());
    if (const JsonField claim = json["num_interactions"]; claim.isPresent())
        json["quadratic_biases"].expectLength(quadratic.size(), claim.whole({0, maxTerms}));

    model.terms.reserve(linear.size() + quadratic.size());
    for (int variable = 0; variable < std::ssize(linear); ++variable)
        model.terms.push_back({variable, variable, linear[variable]});
    for (std::size_t pair = 0; pair < quadratic.size(); ++pair) {
        throwIfStopped(stop);
        if (heads[pair] == tails[pair])
            throw json["quadratic_head"].error(Tr::tr("Variable %1 is paired with itself.").arg(heads[pair]));
        model.terms.push_back({heads[pair], tails[pair], quadratic[pair]});
    }
}

/// OpenJij's upper triangle, row by row. One more column holds the linear biases.
void takeDenseBiases(const JsonField& list, ModelTerms& model, const std::stop_token& stop)
{
    const int size = static_cast<int>(model.labels.size());
    const std::size_t side = model.labels.size() + 1;
    const std::vector<double> biases = list.numbers(coefficientLimit, maxFileBytes);
    list.expectLength(biases.size(), side * side);
    for (int row = 0; row < size; ++row) {
        throwIfStopped(stop);
        model.terms.push_back({row, row, biases[row * side + size]});
        for (int column = row + 1; column < size; ++column) {
            if (const double bias = biases[row * side + column]; bias != 0)
                model.terms.push_back({row, column, bias});
        }
    }
}

} // namespace

FileError neitherExperimentNorModel()
{
    return FileError(Tr::tr("This JSON is neither an experiment nor a dimod BinaryQuadraticModel."));
}

ModelTerms fromDimodJson(const JsonField& json, const std::stop_token& stop)
{
    // Each of dimod's classes writes its own name, such as Float32BQM.
    const QString type = json["type"].value().toString();
    if (!type.endsWith(u"BinaryQuadraticModel") && !type.endsWith(u"BQM")
        && json["basetype"].value() != QLatin1String("BinaryQuadraticModel"))
        throw neitherExperimentNorModel();
    const JsonField schema = json["version"]["bqm_schema"];
    if (!schema.text().startsWith(u"2.") && !schema.text().startsWith(u"3."))
        throw schema.error(Tr::tr("Only schemas 2 and 3 can be read. Save the model again with a current dimod."));
    if (json["use_bytes"].value().toBool())
        throw json["use_bytes"].error(Tr::tr("Save the model again with use_bytes=False."));

    ModelTerms model{.offset = json["offset"].number(coefficientLimit),
                     .vartype = json["variable_type"].choice<Vartype>()};
    if (json["info"].value().toObject().contains(QLatin1String(senseKey)))
        model.sense = json["info"][senseKey].choice<Sense>();
    for (const QJsonArray labels = json["variable_labels"].array(maxVariables); const auto& label : labels) {
        throwIfStopped(stop);
        model.labels.push_back(compactJson(label));
    }
    if (const JsonField claim = json["num_variables"]; claim.isPresent())
        json["variable_labels"].expectLength(model.labels.size(), claim.whole({0, maxVariables}));
    if (schema.text().endsWith(u"-dense"))
        takeDenseBiases(json["biases"], model, stop);
    else
        takeSparseBiases(json, model, stop);
    return model;
}

QJsonObject toDimodJson(const ModelTerms& model, const std::stop_token& stop)
{
    QJsonArray labels;
    for (const std::string& label : model.labels) {
        throwIfStopped(stop);
        labels.append(jsonValueOf(label));
    }
    std::vector<double> linear(model.labels.size());
    QJsonArray quadratic;
    QJsonArray heads;
    QJsonArray tails;
    for (const auto& [first, second, coefficient] : model.terms) {
        throwIfStopped(stop);
        if (first == second) {
            linear[first] += coefficient;
        } else {
            quadratic.append(coefficient);
            heads.append(first);
            tails.append(second);
        }
    }
    QJsonObject info;
    if (model.sense == Sense::Maximize)
        info.insert(QLatin1String(senseKey), nameOf(model.sense));
    return {{"type", "BinaryQuadraticModel"},
            {"version", QJsonObject{{"bqm_schema", "3.0.0"}}},
            {"use_bytes", false},
            {"index_type", "int32"},
            {"bias_type", "float64"},
            {"num_variables", labels.size()},
            {"num_interactions", quadratic.size()},
            {"variable_labels", labels},
            {"variable_type", nameOf(model.vartype)},
            {"offset", model.offset},
            {"info", info},
            {"linear_biases", jsonArrayOf(linear)},
            {"quadratic_biases", quadratic},
            {"quadratic_head", heads},
            {"quadratic_tail", tails}};
}

} // namespace annealscope
