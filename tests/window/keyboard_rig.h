#pragma once

#include "window/rig.h"

namespace annealscope {

/// A rig with no mouse: each gesture is made with the keys that stand for it. A control that Tab
/// and the arrows cannot reach throws.
class KeyboardRig : public Rig {
public:
    using Rig::Rig;

    void click(const char* id, int index) const override;
    void enter(const char* field, const QString& value) const override;
    void select(const char* combo, int index) const override;
    void clickBit(int row, int column, int digit) const override;
    void pointAtBit(int row, int column, int digit) const override;
    void clickPlot(const char* plot, QPointF value, int index) override;
};

} // namespace annealscope
