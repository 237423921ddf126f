#pragma once

#include "annealscope/run/scan.h"
#include "io/reading/input.h"

#include <QCommandLineParser>

// The sampling flags that both programs take.

namespace annealscope {

[[nodiscard]] QList<QCommandLineOption> samplingFlags();

struct SamplingOptions {
    bool search = false;      ///< --schedule auto
    bool namesMethod = false; ///< By --method, or by a flag that only the QUBO has.
    bool hasReference = true;
    double timeLimit = 30;
    int threads = 0;
    int shownSolutions = 2;
    ReadOptions reading{};
};

/// True for a flag that says how reads are made or judged, and leaves the model as it is.
[[nodiscard]] bool shapesOnlySampling(const QString& flag);

/// These throw UsageError, or FileError for a schedule's file.
[[nodiscard]] SamplingOptions samplingOptions(const QCommandLineParser& parser);
/// The setup's settings with the given flags applied. The result validates and fits the instance.
/// Notes on a schedule's file are appended to `notes`.
[[nodiscard]] Settings applyFlags(const QCommandLineParser& parser, const Setup& setup, QStringList* notes = nullptr);
/// The value of a flag that takes a whole number in a range, if it was given.
[[nodiscard]] std::optional<int> wholeNumberFlag(const QCommandLineParser& parser, const QString& name, int least,
                                                 int most);
/// The numbers of a flag that takes several, parted by commas.
[[nodiscard]] std::vector<double> numbersFlag(const QCommandLineParser& parser, const QString& name);
/// The value of a flag that takes one number, if it was given.
[[nodiscard]] std::optional<double> numberFlag(const QCommandLineParser& parser, const QString& name);
[[nodiscard]] UsageError flagError(const QString& name, const QString& cause);

/// With no dashes before it. A switch's flag turns it away from its default.
[[nodiscard]] QString flagOf(const Parameter& parameter);
/// As its flag takes it.
[[nodiscard]] QString valueText(const Parameter& parameter, std::optional<double> value);

} // namespace annealscope
