#include "kinds/qubo/views/coupling_painter.h"

#include "kinds/qubo/views/grid_painter.h"

namespace annealscope {

namespace {

Graph graphOfPairs(const Qubo& model)
{
    Graph graph{model.size()};
    model.forEachPair(
        [&](int first, int second, double coefficient) { graph.edges.push_back({first, second, coefficient}); });
    return graph;
}

} // namespace

CouplingPainter::CouplingPainter(const Problem& problem)
    : GraphPainter(problem, graphOfPairs(problem.full())), m_hasGroups(problem.domain().hasConstraints()),
      m_areInferred(problem.domain().isInferred())
{
}

std::vector<KeyEntry> CouplingPainter::key(const Theme& theme) const
{
    std::vector<KeyEntry> entries{{u"●", theme.on, tr("on")},
                                  {u"○", theme.muted, tr("off")},
                                  {u"━", theme.success, tr("pair that lowers E")},
                                  {u"━", theme.broken, tr("pair that raises E")}};
    if (m_hasGroups)
        entries.push_back({u"◎", theme.broken, m_areInferred ? tr("broken group (inferred)") : tr("broken rule")});
    return entries;
}

std::optional<QColor> CouplingPainter::colourOf(const Canvas& canvas, const Graph::Edge& edge) const
{
    if (!canvas.isOn(edge.first) || !canvas.isOn(edge.second))
        return std::nullopt;
    return edge.weight < 0 ? canvas.theme.success : canvas.theme.broken;
}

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
