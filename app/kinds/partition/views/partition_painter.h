#pragma once

#include "views/board/bars_painter.h"

namespace annealscope {

/// The numbers, above the two piles that they make.
class PartitionPainter : public BarsPainter {
    Q_DECLARE_TR_FUNCTIONS(PartitionPainter)

public:
    explicit PartitionPainter(const Problem& problem);

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    void draw(const Canvas& canvas) const override;
};

} // namespace annealscope
