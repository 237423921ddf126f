#pragma once

#include "annealscope/kinds/graph.h"
#include "io/setup/experiment.h"

#include <QStringList>

#include <span>

namespace annealscope {

/// Writes the statements of a model's data section. The items that it takes are written as they are, so a name that
/// is a user's text goes through symbolOf() first.
class ModelText {
public:
    /// With no model section before the data.
    ModelText() = default;
    /// After the model section of resources/models/NAME.mod.
    explicit ModelText(const char* name);

    ModelText& set(const QString& name, const QStringList& members);
    ModelText& parameter(const QString& name, double value);
    /// A line for each row of cells, in columns, under the first.
    ModelText& block(const QString& opening, const QList<QStringList>& rows);
    ModelText& table(const QString& name, const QStringList& rows, const QStringList& columns,
                     const std::vector<std::vector<double>>& values);
    /// Each parameter is a column. With a `set`, the keys are also its members.
    ModelText& columns(const QString& set, const QStringList& keys,
                       const std::vector<std::pair<QString, std::vector<double>>>& parameters);
    /// The sets Vertex and Edge. Edges between the same two vertices become one, and with a name for the parameter
    /// their weights are added up.
    ModelText& graph(const Graph& graph, const QString& weights = {});

    [[nodiscard]] operator QString() const { return m_text; }

private:
    QString m_text;
};

/// A text that has yet to become a model. Its problem has no variables until then.
[[nodiscard]] Setup setupOfUnread(const QString& text);
/// The whole of resources/models/NAME.mod.
[[nodiscard]] QString modelResource(const QString& name);
/// In quotes, unless the data section would read it as the same word without.
[[nodiscard]] QString symbolOf(const QString& word);
/// The names as symbols, or else the numbers from 1, if there are none or two are the same.
[[nodiscard]] QStringList symbolsOf(std::span<const std::string> names, std::size_t count);

} // namespace annealscope
