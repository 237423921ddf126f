#pragma once

#include <QCoreApplication>
#include <QUrl>
#include <QWidget>

namespace annealscope {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    /// Lists the keys of the host's actions, and those that views handle themselves.
    static void showShortcuts(QWidget* host);
    /// The site is that of the web page, where it is the one running.
    static void showAbout(QWidget* parent, const QUrl& site);
};

} // namespace annealscope
