#pragma once

#include "io/setup/experiment.h"

#include <QStringList>

// What enumerations are called in flags and files, in the order of their values. Never translated.

namespace annealscope {

// Not constexpr arrays: MinGW puts such a one into different sections in different files, and then cannot link them.
template <class Enum>
inline const std::vector<const char*> enumNames{};
template <>
inline const std::vector<const char*> enumNames<ScheduleKind>{"geometric", "linear", "listed"};
template <>
inline const std::vector<const char*> enumNames<Sense>{"minimize", "maximize"};
template <>
inline const std::vector<const char*> enumNames<Vartype>{"BINARY", "SPIN"};
template <>
inline const std::vector<const char*> enumNames<Outcome>{"missed", "rejected", "success"};
template <>
inline const std::vector<const char*> enumNames<Penalty::Form>{"none", "square", "slack", "pairs", "unbalanced"};
template <>
inline const std::vector<const char*> enumNames<Page>{"anneal", "model", "schedules", "compare"};
template <>
inline const std::vector<const char*> enumNames<ResultsTab>{"reads", "solutions", "evidence", "constraints"};
template <>
inline const std::vector<const char*> enumNames<ModelTab>{"broken", "exactly_one", "matrix", "fixing", "penalties"};
template <>
inline const std::vector<const char*> enumNames<SchedulesTab>{"pinned", "work", "scan", "quantum"};
template <>
inline const std::vector<const char*> enumNames<HeatmapMode>{"bits", "recent_average", "digits", "flip_cost",
                                                             "all_reads"};

template <class Enum>
[[nodiscard]] QString nameOf(Enum value)
{
    return QLatin1String(enumNames<Enum>.at(static_cast<std::size_t>(value)));
}

/// The names of a parameter's choices.
[[nodiscard]] inline QStringList namesOf(const Parameter& parameter)
{
    QStringList names;
    for (const Choice& choice : parameter.choices)
        names << QLatin1String(choice.name);
    return names;
}

[[nodiscard]] inline QString nameOf(Engine engine)
{
    return namesOf(parameterNamed("engine")).at(static_cast<int>(engine));
}

[[nodiscard]] inline QString nameOf(const MethodChoice& method)
{
    return QString::fromStdString(method.name);
}

/// What makes the reads: an engine, where the method has a choice of those, or else the method.
[[nodiscard]] inline QString samplerName(const Settings& settings)
{
    const char* name = samplerOf(settings).declared.choice.name;
    return parameterNamed("engine").method == name ? nameOf(settings.engine) : QString(name);
}

template <class Enum>
[[nodiscard]] QStringList namesOf()
{
    return {enumNames<Enum>.begin(), enumNames<Enum>.end()};
}

template <class Enum>
[[nodiscard]] std::optional<Enum> fromName(QStringView name)
{
    for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index) {
        if (name.compare(QLatin1String(enumNames<Enum>[index]), Qt::CaseInsensitive) == 0)
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

} // namespace annealscope
