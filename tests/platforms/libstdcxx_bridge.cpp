#include "libstdcxx_bridge.h"

void setPlainResourceProvider(QLabel& label, QVariant (*provide)(const QObject&, const QUrl&), const QObject& context)
{
    label.setResourceProvider([provide, &context](const QUrl& address) { return provide(context, address); });
}
