#include "views/kit/spoken_items.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace annealscope {
namespace {

const SpokenItems* itemsOf(const QObject* widget)
{
    return dynamic_cast<const SpokenItems*>(widget);
}

/// It looks its item up each time, as the widget's contents change under it.
class ItemInterface : public QAccessibleInterface {
public:
    ItemInterface(QWidget* widget, int index) : m_widget(widget), m_index(index) {}

    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] bool isValid() const override
    {
        return itemsOf(m_widget) && m_index < itemsOf(m_widget)->itemCount();
    }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* parent() const override
    {
        return QAccessible::queryAccessibleInterface(m_widget);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        if (!isValid())
            return {};
        const SpokenItem item = itemsOf(m_widget)->item(m_index);
        // Most readers speak an item's name and description, and some its value.
        return kind == QAccessible::Name                                        ? item.name
               : kind == QAccessible::Value || kind == QAccessible::Description ? item.value
                                                                                : QString();
    }

    [[nodiscard]] QRect rect() const override
    {
        return isValid()
                   ? itemsOf(m_widget)->item(m_index).rect.toAlignedRect().translated(m_widget->mapToGlobal(QPoint()))
                   : QRect();
    }

    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = isValid() && m_widget->hasFocus() && itemsOf(m_widget)->currentItem() == m_index;
        return state;
    }

private:
    QPointer<QWidget> m_widget;
    int m_index;
};

class ItemsInterface : public QAccessibleWidget {
public:
    explicit ItemsInterface(QWidget* widget) : QAccessibleWidget(widget, QAccessible::List) {}
    ~ItemsInterface() override
    {
        std::ranges::for_each(std::as_const(m_children), QAccessible::deleteAccessibleInterface);
    }

    [[nodiscard]] int childCount() const override { return itemsOf(object()) ? itemsOf(object())->itemCount() : 0; }
    [[nodiscard]] QAccessibleInterface* focusChild() const override
    {
        return itemsOf(object()) ? child(itemsOf(object())->currentItem()) : nullptr;
    }

    [[nodiscard]] QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_children.contains(index))
            m_children.insert(index, QAccessible::registerAccessibleInterface(new ItemInterface(widget(), index)));
        return QAccessible::accessibleInterface(m_children.value(index));
    }

    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto* item = dynamic_cast<const ItemInterface*>(child);
        return item ? item->index() : -1;
    }

private:
    mutable QHash<int, QAccessible::Id> m_children;
};

QAccessibleInterface* interfaceFor(const QString& /*className*/, QObject* object)
{
    return itemsOf(object) ? new ItemsInterface(static_cast<QWidget*>(object)) : nullptr;
}

} // namespace

SpokenItems::SpokenItems()
{
    QAccessible::installFactory(interfaceFor); // which takes it only once
}

void SpokenItems::announceCurrentItem(QWidget* self) const
{
    if (!QAccessible::isActive() || currentItem() < 0)
        return;
    QAccessibleEvent event(self, QAccessible::Focus);
    event.setChild(currentItem());
    QAccessible::updateAccessibility(&event);
}

} // namespace annealscope
