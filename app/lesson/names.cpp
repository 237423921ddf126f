#include "lesson/names.h"

#include "io/setup/names.h"

namespace annealscope {

QStringList partNames()
{
    return {"puzzles", "run",   "pages",        "transport", "results", "tabs",      "weights",
            "states",  "table", "options",      "columns",   "blind",   "landscape", "solve-it",
            "modes",   "steps", "temperatures", "reads",     "speed",   "heat"};
}

QStringList formNames()
{
    return {"list", "triangular", "symmetric"};
}

QStringList presetNames()
{
    return {"book", "linear", "constant", "quench", "reheat"};
}

QStringList courseNames()
{
    return {"chapter", "objectives", "methods", "formulation"};
}

QString pathOfCourse(const QString& name)
{
    return QStringLiteral(":/teaching/%1.lesson").arg(name);
}

QStringList tabNames()
{
    return namesOf<ResultsTab>() + namesOf<ModelTab>() + namesOf<SchedulesTab>();
}

Navigation withTab(Navigation navigation, const QString& tab)
{
    ResultsTab& results = navigation.page == Page::Compare ? navigation.compareTab : navigation.annealTab;
    results = fromName<ResultsTab>(tab).value_or(results);
    navigation.modelTab = fromName<ModelTab>(tab).value_or(navigation.modelTab);
    navigation.schedulesTab = fromName<SchedulesTab>(tab).value_or(navigation.schedulesTab);
    return navigation;
}

const QMap<QString, QString>& spotlightTargets()
{
    static const QMap<QString, QString> targets{{"puzzles", "examples"},
                                                {"run", "run"},
                                                {"board", "board"},
                                                {"flip-cost", "modeCost"},
                                                {"diff", "difference"},
                                                {"energy-plot", "energyPlot"},
                                                {"histogram", "histogram"},
                                                {"landscape", "landscape"},
                                                {"solutions", "tabSolutions"},
                                                {"evidence", "tabEvidence"},
                                                {"exact-check", "exactCheck"},
                                                {"play", "play"},
                                                {"end", "toEnd"},
                                                {"next-flip", "flipForward"},
                                                {"next-sweep", "sweepForward"},
                                                {"next-temperature", "temperatureForward"},
                                                {"next-read", "readForward"},
                                                {"heat", "heat"},
                                                {"weights", "weights"},
                                                {"constant", "includeConstant"},
                                                {"hold-beta", "holdBeta"},
                                                {"keep", "keepState"},
                                                {"rule-size", "sandboxSize"},
                                                {"rule-bits", "sandboxBits"},
                                                {"triangular", "formTriangular"},
                                                {"symmetric", "formSymmetric"},
                                                {"fixing", "fix"},
                                                {"schedule", "schedulePlot"},
                                                {"presets", "presets"},
                                                {"scan-setting", "scanSetting"},
                                                {"scan", "scan"},
                                                {"blind", "blind"},
                                                {"penalty", "penalty"},
                                                {"weight-slider", "weightSlider"},
                                                {"constraints", "tabConstraints"},
                                                {"scan-weight", "scanWeight"},
                                                {"penalties", "tabPenalties"},
                                                {"inequality", "inequality"},
                                                {"layers", "layers"},
                                                {"annealing-time", "quantumSlider"}};
    return targets;
}

std::optional<std::set<Part>> partsNamed(const std::optional<QStringList>& names)
{
    if (!names)
        return std::nullopt;
    std::set<Part> parts;
    for (const QString& name : *names)
        parts.insert(static_cast<Part>(partNames().indexOf(name)));
    return parts;
}

} // namespace annealscope
