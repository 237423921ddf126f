#include "support/fixtures.h"

#include "annealscope/kinds/sudoku/text.h"
#include "annealscope/qubo/builder.h"

#include <QFile>

namespace annealscope::fixtures {
namespace {

Board load(const QString& fileName)
{
    QFile file(path(fileName));
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("A fixture is missing.");
    return boardFromLine(file.readAll().replace('\n', "").toStdString());
}

} // namespace

QString path(const QString& fileName)
{
    return QStringLiteral(ANNEALSCOPE_SOURCE_DIR "/fixtures/") + fileName;
}

Board standard()
{
    return load("standard-9x9.sdk");
}

Board unsat()
{
    return load("unsat-9x9.sdk");
}

Board multiple()
{
    return load("multiple-9x9.sdk");
}

Board standardSolution()
{
    return boardFromLine("534678912672195348198342567859761423426853791713924856961537284287419635345286179");
}

Qubo encode(const Board& givens, const Weights& weights)
{
    QuboBuilder builder(bitCount(givens.shape()));
    for (const Rule& rule : allRules(givens))
        builder.addExactlyOne({membersOf(givens.shape(), rule), weights[rule.family]});
    return std::move(builder).build();
}

Formulation weighted(const Weights& weights, bool fix)
{
    Formulation formulation{.fix = fix};
    for (std::size_t family = 0; family < namedFamilies.size(); ++family) {
        if (weights.values[family] != 1)
            formulation.weights[namedFamilies[family].name] = weights.values[family];
    }
    return formulation;
}

SharedDomain plain(Qubo model, Sense sense)
{
    std::vector<std::string> labels(model.size());
    for (int variable = 0; variable < model.size(); ++variable)
        labels[variable] = std::to_string(variable);
    return makeDomain<QuboDomain>(LabelledQubo{std::move(model), std::move(labels), sense});
}

const Board& givensOf(const SharedDomain& sudoku)
{
    return as<SudokuDomain>(*sudoku).givens();
}

MethodChoice tempering(double replicas, double hot, double cold)
{
    return {"tempering", {{"replicas", replicas}, {"hot-beta", hot}, {"cold-beta", cold}}};
}

MethodChoice sqa(double replicas, double beta, double firstGamma, double lastGamma)
{
    return {"sqa", {{"replicas", replicas}, {"beta", beta}, {"first-gamma", firstGamma}, {"last-gamma", lastGamma}}};
}

MethodChoice tabu(double tenure)
{
    return {"tabu", {{"tenure", tenure}}};
}

MethodChoice multipliers(double step)
{
    return {"anneal", {{"multiplier-step", step}}};
}

std::map<Board, Sightings> boardsOf(const Run& run)
{
    std::map<Board, Sightings> boards;
    for (const auto& [answer, seen] : run.tally.answers())
        boards[as<SudokuDomain>(run.problem->domain()).boardOf(answer)] = seen;
    return boards;
}

} // namespace annealscope::fixtures
