#include "views/kit/follow.h"

#include <QEvent>

namespace annealscope {
namespace {

class Follower : public QObject {
public:
    Follower(QWidget* view, std::function<void()> refresh) : QObject(view), m_view(view), m_refresh(std::move(refresh))
    {
        view->installEventFilter(this);
        schedule();
    }

    void markDue()
    {
        if (!std::exchange(m_isDue, true))
            schedule();
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show)
            catchUp();
        return false;
    }

private:
    void schedule() { QMetaObject::invokeMethod(this, &Follower::catchUp, Qt::QueuedConnection); }

    void catchUp()
    {
        if (m_view->isVisible() && std::exchange(m_isDue, false))
            m_refresh();
    }

    QWidget* m_view;
    std::function<void()> m_refresh;
    bool m_isDue = true;
};

} // namespace

void follow(QWidget* view, std::initializer_list<const Observable*> sources, std::function<void()> refresh)
{
    auto* follower = new Follower(view, std::move(refresh));
    for (const Observable* source : sources)
        QObject::connect(source, &Observable::changed, follower, &Follower::markDue);
}

QWidget* asPart(Part part, const Shared<Navigation>& navigation, QWidget* widget)
{
    if (!navigation->shows(part))
        widget->hide();
    QObject::connect(&navigation, &Observable::changed, widget,
                     [=, &navigation] { widget->setVisible(navigation->shows(part)); });
    return widget;
}

} // namespace annealscope
