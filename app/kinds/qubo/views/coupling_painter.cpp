#include "kinds/qubo/views/coupling_painter.h"

#include "kinds/qubo/views/grid_painter.h"
#include "views/board/graph_painter.h"

namespace annealscope {

namespace {

Graph graphOfPairs(const Qubo& model)
{
    Graph graph{model.size()};
    model.forEachPair(
        [&](int first, int second, double coefficient) { graph.edges.push_back({first, second, coefficient}); });
    return graph;
}

/// Any QUBO as its graph, with an edge for each pair.
class CouplingPainter : public GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(CouplingPainter)

public:
    explicit CouplingPainter(const Problem& problem)
        : GraphPainter(problem, graphOfPairs(problem.full())), m_hasGroups(problem.domain().hasConstraints()),
          m_areInferred(problem.domain().isInferred())
    {
    }

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override
    {
        std::vector<KeyEntry> entries{{u"●", theme.on, tr("on")},
                                      {u"○", theme.muted, tr("off")},
                                      {u"━", theme.success, tr("pair that lowers E")},
                                      {u"━", theme.broken, tr("pair that raises E")}};
        if (m_hasGroups)
            entries.push_back({u"◎", theme.broken, m_areInferred ? tr("broken group (inferred)") : tr("broken rule")});
        return entries;
    }

protected:
    [[nodiscard]] std::optional<QColor> colourOf(const Canvas& canvas, const Graph::Edge& edge) const override
    {
        if (!canvas.isOn(edge.first) || !canvas.isOn(edge.second))
            return std::nullopt;
        return edge.weight < 0 ? canvas.theme.success : canvas.theme.broken;
    }

private:
    bool m_hasGroups;
    bool m_areInferred;
};

} // namespace

std::unique_ptr<ScenePainter> painterByLabels(const Problem& problem)
{
    LabelGrid grid = layOutLabels(problem.encoding().labels());
    const Qubo& model = problem.full();
    // A graph's edges would not follow the weight of the constraints.
    if (3 * grid.inTables < model.size() && model.pairCount() > 0 && !problem.domain().takesPenalty()
        && MapPainter::canDraw(model.size(), model.pairCount()))
        return std::make_unique<CouplingPainter>(problem);
    return std::make_unique<GridPainter>(problem, std::move(grid));
}

} // namespace annealscope
