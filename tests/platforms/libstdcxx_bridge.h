// A std::function of libc++ cannot be given to a Qt that is built with libstdc++. It crosses as a plain function.
#pragma once

#include <QtWidgets/QLabel>

/// The label then asks `provide` for its pictures, with `context` as the first argument.
void setPlainResourceProvider(QLabel& label, QVariant (*provide)(const QObject&, const QUrl&), const QObject& context);
