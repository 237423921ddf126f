#pragma once

#include "views/board/graph_painter.h"

namespace annealscope {

/// Any QUBO as its graph, with an edge for each pair.
class CouplingPainter : public GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(CouplingPainter)

public:
    explicit CouplingPainter(const Problem& problem);

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    [[nodiscard]] std::optional<QColor> colourOf(const Canvas& canvas, const Graph::Edge& edge) const override;

private:
    bool m_hasGroups;
    bool m_areInferred;
};

/// A table where its labels allow, else its graph if that can be made out, and else plain squares.
[[nodiscard]] std::unique_ptr<ScenePainter> painterByLabels(const Problem& problem);

} // namespace annealscope
