#pragma once

#include <QString>

#include <optional>

namespace annealscope {

/// True for what a spreadsheet puts on the clipboard, or a CSV file holds, and that cannot be a part of a model.
[[nodiscard]] bool looksLikeTable(const QString& text);

struct TakenTable {
    QString text;  ///< The whole model.
    QString names; ///< The sets and parameters that have got its data.
};

/// Makes a table the data of a model. Its columns go to the parameters that their headings name. Otherwise it goes
/// to the set or parameter that is declared at the cursor, or to the first that fits and lacks data, or to a new one.
/// A set that indexes such a parameter gets the headings. Nothing if the model has a mistake in its syntax, or if the
/// cursor is inside a statement of data. Throws FileError.
[[nodiscard]] std::optional<TakenTable> withTable(const QString& model, int cursor, const QString& table);

} // namespace annealscope
