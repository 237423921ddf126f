#pragma once

#include "model.h"

#include <annealscope/settings/settings.h>

#include <variant>

namespace annealscope::python {

/// A setting as an experiment file holds it: a choice is its name.
using SettingValue = std::variant<std::monostate, bool, std::int64_t, double, std::string>;

/// Settings, reached by the names in the core's table.
struct Request {
    Settings settings;
    /// dwave-samplers allows a run of no sweeps, which returns the start states.
    bool hasSweeps = true;

    /// The problem's own, for a model with constraints.
    explicit Request(const Model& model);
    explicit Request(Settings given) : settings(std::move(given)) {}

    [[nodiscard]] std::pair<double, double> limit(const std::string& name) const;
    [[nodiscard]] std::vector<std::string> choices(const std::string& name) const;
    /// A choice is its place, from 0.
    void set(const std::string& name, std::optional<double> value);
    void setCurve(bool isGeometric, std::optional<std::pair<double, double>> range);
    void setBetas(const Vector<const double>& betas);
    /// Its kind as a file names it, and the betas of a list or of a curve's points, with the positions of those.
    [[nodiscard]] std::tuple<std::string, std::vector<double>, std::vector<double>> schedule() const;
};

[[nodiscard]] std::map<std::string, SettingValue> valuesOf(const Settings& settings);

} // namespace annealscope::python
