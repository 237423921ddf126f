#pragma once

#include "cli/console.h"
#include "io/flags/options.h"

namespace annealscope {

/// What a command works with.
struct Request {
    const QCommandLineParser& parser;
    SamplingOptions options;
    Console& console;
    bool json = false;
};

/// One puzzle or model of the file, with the flags applied.
struct Entry {
    Experiment experiment;
    std::optional<int> number{}; ///< From 1, with --all.
    bool bringsSettings = false; ///< It is an experiment or an example, and so need not start at the defaults.
};

void solveEntry(const Request& request, const Entry& entry);
void traceEntry(const Request& request, const Entry& entry);
void modelEntry(const Request& request, const Entry& entry);
void checkEntry(const Request& request, const Entry& entry);
void verifyEntry(const Request& request, const Entry& entry);
void quantumEntry(const Request& request, const Entry& entry);
void scanEntry(const Request& request, const Entry& entry);
/// The instances are of one kind.
void showInstances(const Request& request, int count, const std::function<std::string(int)>& listingAt);

void markFolder(const Request& request, const QString& folder);

} // namespace annealscope
