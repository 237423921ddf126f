#pragma once

#include <QStringList>

// Commands with what a release answered. README.md describes the files.
namespace annealscope::compatibility {

struct Answer {
    int status = -1;      ///< -1 if the program did not start, crashed or hung.
    QStringList output{}; ///< Standard output, by lines.
    QStringList file{};   ///< What it wrote to OUT: lines, or a picture's kind.
    QString errors{};     ///< Only to explain a failure, as its wording is not promised.
};

struct Exchange {
    QString command;
    QStringList varying{};
    Answer recorded{};
};

[[nodiscard]] QList<Exchange> readTranscript(const QString& path);
/// Runs a command in the transcript's folder, with the programs in the folder `programs`.
[[nodiscard]] Answer perform(const QString& command, const QString& transcript, const QString& programs);
/// Replaces the transcript's answers with those of the programs. False if that fails.
[[nodiscard]] bool recordTranscript(const QString& path, const QString& programs);

} // namespace annealscope::compatibility
