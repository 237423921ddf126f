#pragma once

#include <QBoxLayout>

namespace annealscope {

/// A row that goes on in further lines where it is too narrow. The box only holds the items and their shares.
class WrappingRow : public QHBoxLayout {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    [[nodiscard]] int minimumHeightForWidth(int width) const override { return heightForWidth(width); }
    [[nodiscard]] QSize minimumSize() const override;
    [[nodiscard]] QSize maximumSize() const override { return {QLAYOUTSIZE_MAX, QLAYOUTSIZE_MAX}; }
    [[nodiscard]] Qt::Orientations expandingDirections() const override { return {}; }
    void setGeometry(const QRect& rect) override;

private:
    /// Returns the height that it takes.
    int arrange(const QRect& rect, bool movesItems) const;
};

} // namespace annealscope
