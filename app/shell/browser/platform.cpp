#include "shell/session/platform.h"

#include "shell/browser/web_page.h"
#include "views/kit/controls.h"

#include <QFormLayout>
#include <QLineEdit>

namespace annealscope {

bool Platform::isDesktop()
{
    return false;
}

Shell Platform::shell()
{
    return WebPage::call("isWindows").toBool() ? Shell::Windows : Shell::Posix;
}

void Platform::askOpenPath(QWidget* /*parent*/, const QString& /*title*/, Dialogs::Then<QString> then)
{
    WebPage::instance().ask("chooseFile", [then = std::move(then)](const QJsonValue& path) { then(path.toString()); });
}

void Platform::askFolder(QWidget* /*parent*/, const QString& /*title*/, const Dialogs::Then<QString>& then)
{
    WebPage::instance().ask("chooseFolder", [then](const QJsonValue& path) { then(path.toString()); });
}

void Platform::askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                           Dialogs::Then<QString> then)
{
    auto* dialog = new QDialog;
    auto* field = described(new QLineEdit(asFileName(name)), "fileName", tr("Name"));
    QComboBox* format = comboBox("fileFormat", tr("Format"), filters, [](int) {});
    auto* form = new QFormLayout;
    form->addRow(tr("Name"), field);
    form->addRow(tr("Format"), format);
    QPushButton* accept = Dialogs::fill(dialog, title, form)->button(QDialogButtonBox::Ok);
    accept->setText(tr("Download"));
    QObject::connect(field, &QLineEdit::textChanged, accept,
                     [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });
    field->selectAll();
    Dialogs::present(parent, dialog, [field, format, filters, then = std::move(then)] {
        const QString typed = asFileName(field->text());
        const bool hasSuffix = std::ranges::any_of(filters, [&](const QString& filter) {
            return typed.endsWith(u'.' + suffixOf(filter), Qt::CaseInsensitive);
        });
        then(hasSuffix ? typed : typed + u'.' + suffixOf(filters[format->currentIndex()]));
    });
}

void Platform::deliver(const QString& path)
{
    WebPage::call("download", {path});
}

void Platform::askClipboardText(const Dialogs::Then<QString>& then)
{
    WebPage::instance().ask("readClipboard", [then](const QJsonValue& text) { then(text.toString()); });
}

QVariant Platform::stored(const QString& key, const QVariant& otherwise)
{
    const QJsonValue value = WebPage::call("stored", {key});
    return value.isNull() ? otherwise : value.toVariant();
}

void Platform::store(const QString& key, const QVariant& value)
{
    WebPage::call("store", {key, QJsonValue::fromVariant(value)});
}

void Platform::eraseStored()
{
    WebPage::call("eraseAll");
}

QUrl Platform::site()
{
    return QUrl(WebPage::call("address").toString()).adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
}

void Platform::setFullScreen(QWidget& /*window*/, bool isFullScreen)
{
    WebPage::call("setFullScreen", {isFullScreen}); // the window always fills the page
}

} // namespace annealscope
