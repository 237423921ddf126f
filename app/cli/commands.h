#pragma once

#include "cli/console.h"
#include "io/options.h"

namespace annealscope {

/// What a command works with.
struct Request {
    const QCommandLineParser& parser;
    SamplingOptions options;
    Console& console;
    bool json = false;
};

/// One puzzle or model of the file, with the flags applied.
struct Task {
    Experiment experiment;
    std::optional<int> number{}; ///< From 1, with --all.
};

void solveTask(const Request& request, const Task& task);
void traceTask(const Request& request, const Task& task);
void modelTask(const Request& request, const Task& task);
void checkTask(const Request& request, const Task& task);
void scanTask(const Request& request, const Task& task);
/// The puzzles from `first` to before `last`.
void showPuzzles(const Request& request, const PuzzleList& puzzles, int first, int last);

} // namespace annealscope
