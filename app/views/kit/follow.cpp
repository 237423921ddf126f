#include "views/kit/follow.h"

#include <QEvent>

namespace annealscope {
namespace {

class Follower : public QObject {
public:
    Follower(QWidget* view, std::function<void()> refresh, bool followsSize = false)
        : QObject(view), m_view(view), m_refresh(std::move(refresh)), m_followsSize(followsSize)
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
        else if (event->type() == QEvent::Resize && m_followsSize)
            markDue();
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
    bool m_followsSize;
    bool m_isDue = true;
};

} // namespace

void follow(QWidget* view, std::initializer_list<const Observable*> sources, std::function<void()> refresh)
{
    auto* follower = new Follower(view, std::move(refresh));
    for (const Observable* source : sources)
        QObject::connect(source, &Observable::changed, follower, &Follower::markDue);
}

void afterResize(QWidget* view, std::function<void()> rearrange)
{
    new Follower(view, std::move(rearrange), true);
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
