#include "views/kit/wrapping_row.h"

#include <QWidget>

#include <algorithm>
#include <vector>

namespace annealscope {

QSize WrappingRow::minimumSize() const
{
    QSize least(0, 0);
    for (int index = 0; index < count(); ++index)
        least = least.expandedTo(itemAt(index)->minimumSize());
    return least.grownBy(contentsMargins());
}

void WrappingRow::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect); // NOLINT(bugprone-parent-virtual-call): the box would set all in one line
    arrange(rect, true);
}

int WrappingRow::arrange(const QRect& rect, bool movesItems) const
{
    struct Entry {
        QLayoutItem* item;
        int width;
        int share;
    };
    const QRect inside = rect.marginsRemoved(contentsMargins());
    std::vector<Entry> line;
    int used = 0;
    int top = inside.top();
    const auto endLine = [&] {
        int spare = std::max(inside.width() - used, 0);
        int shares = 0;
        for (const Entry& entry : line)
            shares += entry.share;
        int height = 0;
        for (Entry& entry : line) {
            const int extra = entry.share > 0 ? spare * entry.share / shares : 0;
            entry.width += extra;
            spare -= extra;
            shares -= entry.share;
            height = std::max(height, entry.item->hasHeightForWidth() ? entry.item->heightForWidth(entry.width)
                                                                      : entry.item->sizeHint().height());
        }
        int left = inside.left();
        for (const Entry& entry : line) {
            const int own = std::min(height, entry.item->maximumSize().height());
            if (movesItems)
                entry.item->setGeometry({left, top + (height - own) / 2, entry.width, own});
            left += entry.width + (entry.item->spacerItem() ? 0 : spacing());
        }
        top += height + std::min(spacing(), 3);
        line.clear();
        used = 0;
    };
    for (int index = 0; index < count(); ++index) {
        QLayoutItem* item = itemAt(index);
        if (item->spacerItem()) {
            line.push_back({item, 0, stretch(index)});
        } else if (!item->isEmpty()) {
            const int wanted = std::max((stretch(index) > 0 ? item->minimumSize() : item->sizeHint()).width(),
                                        item->widget() ? item->widget()->baseSize().width() : 0);
            const int width = std::min(wanted, inside.width());
            if (used > 0 && used + spacing() + width > inside.width())
                endLine();
            used += (used > 0 ? spacing() : 0) + std::max(width, 1);
            line.push_back({item, width, stretch(index)});
        }
    }
    endLine();
    return top - std::min(spacing(), 3) - rect.top() + contentsMargins().bottom();
}

} // namespace annealscope
