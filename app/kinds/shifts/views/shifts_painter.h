#pragma once

#include "kinds/qubo/views/grid_painter.h"

namespace annealscope {

/// People by nights, with what each night costs them, and each person's slack bits.
class ShiftsPainter : public GridPainter {
    Q_DECLARE_TR_FUNCTIONS(ShiftsPainter)

public:
    explicit ShiftsPainter(const Problem& problem);

    [[nodiscard]] std::vector<KeyEntry> key(const Theme& theme) const override;

protected:
    [[nodiscard]] QString textOf(const Canvas& canvas, int bit) const override;

private:
    [[nodiscard]] static LabelGrid gridOf(const Encoding& encoding);
};

} // namespace annealscope
