#pragma once

#include "annealscope/kinds/qubo/qubo_domain.h"
#include "annealscope/kinds/sudoku/sudoku_domain.h"
#include "annealscope/run/run.h"

#include <QString>

namespace annealscope::fixtures {

/// The path of a file in fixtures/.
QString path(const QString& fileName);

Board standard();
Board unsat();
Board multiple();
/// The standard puzzle's solution, as the chapter prints it.
Board standardSolution();

/// The puzzle's QUBO, made straight from its rules.
Qubo encode(const Board& givens, const Weights& weights = unitWeights);
Formulation weighted(const Weights& weights, bool fix = true);
/// A bare model, with its variables numbered.
SharedDomain plain(Qubo model, Sense sense = Sense::Minimize);
const Board& givensOf(const SharedDomain& sudoku);
/// A method with some of its own settings.
MethodChoice tempering(double replicas, double hot, double cold);
MethodChoice sqa(double replicas, double beta, double firstGamma, double lastGamma);
MethodChoice tabu(double tenure);
MethodChoice multipliers(double step);
/// The boards that a run on a Sudoku has found.
std::map<Board, Sightings> boardsOf(const Run& run);

} // namespace annealscope::fixtures
