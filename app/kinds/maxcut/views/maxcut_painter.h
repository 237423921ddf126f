#pragma once

#include "views/board/graph_painter.h"

namespace annealscope {

/// The graph, with the edges between its two sides in bold.
class MaxCutPainter : public GraphPainter {
    Q_DECLARE_TR_FUNCTIONS(MaxCutPainter)

public:
    explicit MaxCutPainter(const Problem& problem);

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    [[nodiscard]] std::optional<QColor> colourOf(const Canvas& canvas, const Graph::Edge& edge) const override;
};

} // namespace annealscope
