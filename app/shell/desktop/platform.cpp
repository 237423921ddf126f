#include "shell/session/platform.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QSettings>

namespace annealscope {
namespace {

QString lastFolder()
{
    return Platform::stored(QStringLiteral("folder"), QDir::currentPath()).toString();
}

void presentFileDialog(QWidget* parent, QFileDialog* dialog, Dialogs::Then<QString> then)
{
    Dialogs::present(parent, dialog, [dialog, then = std::move(then)] {
        if (const QString path = dialog->selectedFiles().value(0); !path.isEmpty()) {
            Platform::store(QStringLiteral("folder"), QFileInfo(path).absolutePath());
            then(path);
        }
    });
}

} // namespace

bool Platform::isDesktop()
{
    return true;
}

Shell Platform::shell()
{
    return QSysInfo::productType() == u"windows" ? Shell::Windows : Shell::Posix;
}

void Platform::askOpenPath(QWidget* parent, const QString& title, Dialogs::Then<QString> then)
{
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    presentFileDialog(parent, dialog, std::move(then));
}

void Platform::askFolder(QWidget* parent, const QString& title, const Dialogs::Then<QString>& then)
{
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    dialog->setFileMode(QFileDialog::Directory);
    presentFileDialog(parent, dialog, then);
}

void Platform::askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                           Dialogs::Then<QString> then)
{
    auto* dialog = new QFileDialog(parent, title, lastFolder());
    const auto takeSuffix = [dialog](const QString& filter) { dialog->setDefaultSuffix(suffixOf(filter)); };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    takeSuffix(filters.front());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(asFileName(name) + u'.' + dialog->defaultSuffix());
    presentFileDialog(parent, dialog, std::move(then));
}

void Platform::deliver(const QString& /*path*/) {}

void Platform::askClipboardText(const Dialogs::Then<QString>& then)
{
    then(QGuiApplication::clipboard()->text());
}

QVariant Platform::stored(const QString& key, const QVariant& otherwise)
{
    return QSettings().value(key, otherwise);
}

void Platform::store(const QString& key, const QVariant& value)
{
    QSettings().setValue(key, value);
}

void Platform::eraseStored()
{
    Q_UNREACHABLE();
}

QUrl Platform::site()
{
    return {stored(QStringLiteral("site")).toString()};
}

void Platform::setFullScreen(QWidget& window, bool isFullScreen)
{
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, isFullScreen));
}

} // namespace annealscope
