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
/// A row that goes on in further lines where it is too narrow. An item with a share needs only its least width, or its
/// base size.
[[nodiscard]] QBoxLayout* wrappingRow(std::initializer_list<Item> items, int spacing = 6);
/// Side by side, or above each other in a narrow window.
[[nodiscard]] QBoxLayout* panels(std::initializer_list<Item> items, int spacing = 6);

/// Whether the window is one in which panels stack. It is built anew when that changes.
[[nodiscard]] bool isNarrow();
void setNarrow(bool narrow);

/// A widget for the layout, so that it can be hidden as one.
[[nodiscard]] QWidget* group(QLayout* layout);
/// Gives the frame the layout, and a card's background and padding.
void makeCard(QFrame* frame, QLayout* layout);
[[nodiscard]] QFrame* card(QLayout* layout);
/// Shares a box's space by stretch factors, so that changing text moves nothing. It keeps the height that it must have.
QWidget* elastic(QWidget* widget);
/// A finger that drags on this widget does not scroll what is around it.
void keepDrags(QWidget* widget, bool keeps = true);
/// Scrolls up and down, by a finger too, if the content is too tall.
[[nodiscard]] QScrollArea* scrolling(QWidget* content);
/// The width of so many letters, so that sizes follow the type.
[[nodiscard]] int ems(const QWidget* widget, double count);

} // namespace annealscope
