#pragma once

#include "io/setup/experiment.h"

#include <QCommandLineParser>
#include <QSize>
#include <QUrl>

// An address of the web page. Its query holds the window's flags, and its fragment, which no server sees, may hold
// a whole experiment, or a lesson or a lab sheet.

namespace annealscope {

/// Throws FileError if it would be too long to open again.
[[nodiscard]] QString linkTo(const QUrl& site, const Experiment& experiment);
[[nodiscard]] QString linkToSheet(const QUrl& site, const QString& text);
/// The HTML of a frame that shows the link, or the picture where it cannot run.
[[nodiscard]] QString frameFor(const QString& link, const QByteArray& png, const QString& title, QSize size);

/// True for a text that starts as a web address does.
[[nodiscard]] bool isLink(QByteArrayView text);
[[nodiscard]] bool holdsExperiment(const QUrl& link);
[[nodiscard]] bool holdsSheet(const QUrl& link);
/// The text of the experiment file or the sheet in it. Throws FileError.
[[nodiscard]] QByteArray unpackLink(QByteArrayView link);

/// The command line that the query stands for, with no program name. Keys that are not among the flags go to `unknown`.
[[nodiscard]] QStringList argumentsOf(const QUrl& link, const QList<QCommandLineOption>& flags, QStringList* unknown);

} // namespace annealscope
