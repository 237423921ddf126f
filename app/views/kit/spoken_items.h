#pragma once

#include <QWidget>

namespace annealscope {

struct SpokenItem {
    QString name;
    QString value;
    QRectF rect; ///< In the widget.
};

/// What a painted widget shows, item by item, for screen readers. They meet the items as its children.
class SpokenItems {
public:
    SpokenItems();
    virtual ~SpokenItems() = default;

    [[nodiscard]] virtual int itemCount() const = 0;
    [[nodiscard]] virtual SpokenItem item(int index) const = 0;
    /// The one at the keyboard's place, or -1.
    [[nodiscard]] virtual int currentItem() const { return -1; }

protected:
    void announceCurrentItem(QWidget* self) const;
};

} // namespace annealscope
