#pragma once

#include "io/sheets/sheet.h"

#include <QDir>
#include <QXmlStreamReader>

// The models, data and pictures that a sheet holds inside it.

namespace annealscope {

/// True for the elements that hold a file's text, or name one that lies beside the sheet.
[[nodiscard]] bool isEnclosure(QStringView element);
/// True at the start of a model answer, or of data that only marking uses.
[[nodiscard]] bool isSecret(const QXmlStreamReader& token);
[[nodiscard]] bool isPictureName(const QString& name);

/// The file as an element holds it: as text, or a picture in base64. Throws FileError.
[[nodiscard]] QString loadEnclosure(const QDir& folder, const QString& name);
/// A sheet or a file of its own, with plain line breaks. Throws FileError.
[[nodiscard]] QString loadSheetText(const QString& path);
/// Without the indentation that all its lines share, and without blank lines at its ends.
[[nodiscard]] QString unindented(const QString& text);
/// The PNG file that the base64 stands for. Throws FileError if it is none, or is too large to show.
[[nodiscard]] QByteArray pictureFrom(const QString& encoded);

/// The sheet's text, with each empty element that names one of these files filled with it.
[[nodiscard]] QString withEnclosures(const QString& source, const QMap<QString, QString>& files);
/// The sheet's text without its model answers, the data that only marking uses, and its comments.
[[nodiscard]] QString textForStudents(const Sheet& sheet);

} // namespace annealscope
