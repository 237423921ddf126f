#include "request.h"

#include <annealscope/run/parameter_table.h>

namespace annealscope::python {
namespace {

const Parameter& rowNamed(const Settings& settings, const std::string& name)
{
    const Parameter* row = parameterIn(settings, name);
    require(row != nullptr, "the method has no such setting");
    return *row;
}

SettingValue valueOf(const Parameter& row, std::optional<double> value)
{
    if (!value)
        return {};
    if (row.field.type == Accessor::Type::Choice)
        return row.choices.at(static_cast<std::size_t>(*value)).name;
    if (row.field.type == Accessor::Type::Switch)
        return *value > 0;
    return row.field.isWhole() ? SettingValue(static_cast<std::int64_t>(*value)) : SettingValue(*value);
}

} // namespace

Request::Request(const Model& model) : settings(defaultSettings(*model.domain())) {}

std::pair<double, double> Request::limit(const std::string& name) const
{
    const auto [least, most] = rowNamed(settings, name).limit;
    return {least, most};
}

std::vector<std::string> Request::choices(const std::string& name) const
{
    std::vector<std::string> names;
    for (const Choice& choice : rowNamed(settings, name).choices)
        names.emplace_back(choice.name);
    return names;
}

void Request::set(const std::string& name, std::optional<double> value)
{
    const Parameter& row = rowNamed(settings, name);
    require(value ? row.limit.admits(*value) : row.field.isOptional(), "the setting is out of range");
    row.field.set(settings, value);
}

void Request::setCurve(bool isGeometric, std::optional<std::pair<double, double>> range)
{
    const ScheduleKind kind = isGeometric ? ScheduleKind::Geometric : ScheduleKind::Linear;
    settings.schedule = range ? Schedule::between({range->first, range->second}, kind) : Schedule{kind};
}

void Request::setBetas(const Vector<const double>& betas)
{
    settings.schedule = Schedule::fromList({betas.data(), betas.data() + betas.size()});
}

std::tuple<std::string, std::vector<double>, std::vector<double>> Request::schedule() const
{
    const auto& [kind, points, listed] = settings.schedule;
    if (kind == ScheduleKind::Listed)
        return {"listed", listed.values(), {}};
    std::vector<double> betas;
    std::vector<double> positions;
    std::ranges::transform(points, std::back_inserter(betas), &SchedulePoint::beta);
    std::ranges::transform(points, std::back_inserter(positions), &SchedulePoint::position);
    return {kind == ScheduleKind::Geometric ? "geometric" : "linear", betas, positions};
}

std::map<std::string, SettingValue> valuesOf(const Settings& settings)
{
    std::map<std::string, SettingValue> values;
    for (const Parameter& row : parameters()) {
        if (row.isPartOf(settings) && row.family.empty())
            values.emplace(row.name, valueOf(row, row.field.get(settings)));
    }
    return values;
}

} // namespace annealscope::python
