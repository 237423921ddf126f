// One more adapter, in an object of its own so that the command line links without Qt Widgets.
#include "libstdcxx_bridge.h"

void QLabel::setResourceProvider(const QTextDocument::ResourceProvider& provider)
{
    struct Holder : QObject {
        QTextDocument::ResourceProvider provide;
    };
    auto* const holder = new Holder;
    holder->setParent(this);
    holder->provide = provider;
    const auto provide = [](const QObject& held, const QUrl& address) {
        return static_cast<const Holder&>(held).provide(address);
    };
    setPlainResourceProvider(*this, provide, *holder);
}
