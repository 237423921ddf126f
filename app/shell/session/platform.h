#pragma once

#include "io/flags/command_line.h"
#include "shell/dialogs/dialogs.h"

#include <QUrl>

namespace annealscope {

/// All that differs between a desktop and a browser. The folders of those names each define it.
class Platform {
    Q_DECLARE_TR_FUNCTIONS(Platform)

public:
    /// False in a browser, where a file is gone once it has been read or downloaded, and a tab has nothing to quit.
    [[nodiscard]] static bool isDesktop();
    [[nodiscard]] static Shell shell();

    static void askOpenPath(QWidget* parent, const QString& title, Dialogs::Then<QString> then);
    static void askFolder(QWidget* parent, const QString& title, const Dialogs::Then<QString>& then);
    /// Each filter is like "Text (*.txt)". A name typed without a suffix gets that of the chosen one.
    static void askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                            Dialogs::Then<QString> then);
    /// Hands a file that has been saved to the user.
    static void deliver(const QString& path);
    static void askClipboardText(const Dialogs::Then<QString>& then);

    /// What is remembered from one start to the next.
    [[nodiscard]] static QVariant stored(const QString& key, const QVariant& otherwise = {});
    static void store(const QString& key, const QVariant& value);
    /// In a browser only: forgets that and all work, and starts afresh.
    static void eraseStored();
    /// The address that links lead to. Empty until the user has given one.
    [[nodiscard]] static QUrl site();

    static void setFullScreen(QWidget& window, bool isFullScreen);
};

/// The suffix, with no dot, of a filter such as "Text (*.txt)".
[[nodiscard]] inline QString suffixOf(const QString& filter)
{
    return filter.section(QStringLiteral("*."), -1).chopped(1);
}

/// With nothing in it that some system refuses in a file's name.
[[nodiscard]] inline QString asFileName(QString name)
{
    for (const QChar refused : QStringView(u"/\\:*?\"<>|"))
        name.replace(refused, u'-');
    return name.simplified();
}

} // namespace annealscope
