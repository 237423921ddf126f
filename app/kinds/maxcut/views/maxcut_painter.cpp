#include "kinds/qubo/views/grid_painter.h"
#include "views/board/graph_painter.h"

#include "annealscope/kinds/maxcut/maxcut_domain.h"

namespace annealscope {
namespace {

/// The graph, with the edges between its two sides in bold.
class MaxCutPainter : public GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(MaxCutPainter)

public:
    explicit MaxCutPainter(const Problem& problem) : GraphPainter(problem, as<MaxCutDomain>(problem.domain()).graph())
    {
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        return {{u"●", theme.on, tr("one side")},
                {u"○", theme.muted, tr("the other")},
                {u"━", theme.success, tr("cut")},
                {u"─", theme.muted, tr("not cut")}};
    }

protected:
    [[nodiscard]] std::optional<QColor> colourOf(const Canvas& canvas, const Graph::Edge& edge) const override
    {
        if (canvas.isOn(edge.first) == canvas.isOn(edge.second))
            return std::nullopt;
        return edge.weight < 0 ? canvas.theme.broken : canvas.theme.success;
    }
};

} // namespace

std::unique_ptr<ScenePainter> maxCutPainter(const Problem& problem)
{
    const Graph& graph = as<MaxCutDomain>(problem.domain()).graph();
    if (!MapPainter::canDraw(graph.vertices, graph.edges.size()))
        return std::make_unique<GridPainter>(problem);
    return std::make_unique<MaxCutPainter>(problem);
}

} // namespace annealscope
