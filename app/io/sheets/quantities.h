#pragma once

#include "io/kinds/problem_kind.h"
#include "io/setup/experiment.h"
#include "io/sheets/assessment.h"
#include "io/sheets/sheet.h"

#include <QMap>

#include <variant>

namespace annealscope {

// What a sheet's conditions and texts can speak of.

/// Empty while it is not known, and then no clause about it holds. Yes is 1 and no is 0.
using Value = std::variant<std::monostate, double, QString>;
using Measure = std::function<Value(const Term&)>;

template <class Source>
struct Quantity {
    std::function<Value(const Source&, const QString& argument)> measure;
    /// What may stand in its brackets. Empty if it has none, "#" for a number, and "*" for any name.
    QStringList arguments{};
};

/// All that can be had from a saved experiment by running it again. Marking can therefore check it.
struct Facts {
    const Experiment& work;
    const Problem& problem;
    State state;              ///< The Model page's.
    const Run* run = nullptr; ///< Complete, and of the present settings.
    std::span<const ScanPoint> scan{};
    std::function<const Proof*()> proof{};
    QString student{};
    const Assessment* assessment = nullptr; ///< Of the present model, in a task with an exercise.
};

[[nodiscard]] const QMap<QString, Quantity<Facts>>& experimentQuantities();
/// Those among them that need an exercise.
[[nodiscard]] const QMap<QString, Quantity<Facts>>& exerciseQuantities();

/// Throws FileError unless the term is one of these, with an argument that suits it.
void checkArgument(const Term& term, const QStringList& arguments);
/// Throws FileError if the sheet names any but an experiment's quantities.
void checkLabQuantities(const Sheet& sheet);
[[nodiscard]] Value measure(const Term& term, const Facts& facts);
[[nodiscard]] bool holds(const Condition& condition, const Measure& measureOf);
/// For a condition that speaks of nothing but the student's name, which can be typed at any task. Otherwise nothing.
[[nodiscard]] std::optional<bool> holdsByNameAlone(const Condition& condition, const QString& student);

} // namespace annealscope
