#pragma once

#include "io/setup/experiment.h"

#include <QCommandLineParser>
#include <QUrl>

// An address of the web page. Its query holds the window's flags, and its fragment, which no server sees, may hold
// a whole experiment.

namespace annealscope {

/// Throws FileError if it would be too long to open again.
[[nodiscard]] QString linkTo(const QUrl& site, const Experiment& experiment);

/// True for a text that starts as a web address does.
[[nodiscard]] bool isLink(QByteArrayView text);
[[nodiscard]] bool holdsExperiment(const QUrl& link);
/// The text of the experiment file in it. Throws FileError.
[[nodiscard]] QByteArray unpackLink(QByteArrayView link);

/// The command line that the query stands for, with no program name. Keys that are not among the flags go to `unknown`.
[[nodiscard]] QStringList argumentsOf(const QUrl& link, const QList<QCommandLineOption>& flags, QStringList* unknown);

} // namespace annealscope
