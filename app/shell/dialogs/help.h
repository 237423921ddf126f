#pragma once

#include <QCoreApplication>
#include <QWidget>

namespace annealscope {

class Help {
    Q_DECLARE_TR_FUNCTIONS(Help)

public:
    /// Lists the keys of the host's actions, and those that views handle themselves.
    static void showShortcuts(QWidget* host);
    static void showAbout(QWidget* parent);
};

} // namespace annealscope
