#include "kinds/maxcut/views/maxcut_painter.h"

#include "io/kinds/problem_kind.h"

#include "annealscope/kinds/maxcut/maxcut_domain.h"

namespace annealscope {

MaxCutPainter::MaxCutPainter(const Problem& problem) : GraphPainter(problem, as<MaxCutDomain>(problem.domain()).graph())
{
}

std::vector<KeyEntry> MaxCutPainter::key(const Theme& theme) const
{
    return {{u"●", theme.on, tr("one side")},
            {u"○", theme.muted, tr("the other")},
            {u"━", theme.success, tr("cut")},
            {u"─", theme.muted, tr("not cut")}};
}

std::optional<QColor> MaxCutPainter::colourOf(const Canvas& canvas, const Graph::Edge& edge) const
{
    if (canvas.isOn(edge.first) == canvas.isOn(edge.second))
        return std::nullopt;
    return edge.weight < 0 ? canvas.theme.broken : canvas.theme.success;
}

} // namespace annealscope
