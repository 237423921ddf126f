#pragma once

#include <QBoxLayout>
#include <QScrollArea>

namespace annealscope {

/// An entry of a row or a column. With neither a widget nor a layout it is stretchable space.
struct Item {
    Item() = default;
    Item(QWidget* content, int share = 0) : widget(content), stretch(share) {}
    Item(QLayout* content, int share = 0) : layout(content), stretch(share) {}

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 1;
};

inline const Item spacer;
inline constexpr int gap = 8;

[[nodiscard]] QBoxLayout* row(std::initializer_list<Item> items, int spacing = 6);
[[nodiscard]] QBoxLayout* column(std::initializer_list<Item> items, int spacing = 6);
/// A widget for the layout, so that it can be hidden as one.
[[nodiscard]] QWidget* group(QLayout* layout);
/// Gives the frame the layout, and a card's background and padding.
void makeCard(QFrame* frame, QLayout* layout);
[[nodiscard]] QFrame* card(QLayout* layout);
/// Shares a box's space by stretch factors alone, so that changing text moves nothing.
QWidget* elastic(QWidget* widget);
/// Scrolls up and down if the content is too tall.
[[nodiscard]] QScrollArea* scrolling(QWidget* content);
/// The width of so many letters, so that sizes follow the type.
[[nodiscard]] int ems(const QWidget* widget, double count);

} // namespace annealscope
