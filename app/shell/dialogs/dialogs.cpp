#include "shell/dialogs/dialogs.h"

#include "shell/session/preferences.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QApplication>
#include <QButtonGroup>
#include <QFileDialog>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace annealscope {
namespace {

void presentFileDialog(QWidget* parent, QFileDialog* dialog, Dialogs::Then<QString> then)
{
    Dialogs::present(parent, dialog, [dialog, then = std::move(then)] {
        if (const QString path = dialog->selectedFiles().value(0); !path.isEmpty()) {
            preferences::setFolderOf(path);
            then(path);
        }
    });
}

} // namespace

bool Dialogs::isAnyOpen()
{
    return QApplication::activeModalWidget() || QApplication::activePopupWidget();
}

void Dialogs::present(QWidget* parent, QDialog* dialog, Then<> onAccepted)
{
    dialog->setParent(parent->window(), dialog->windowFlags());
    QObject::connect(dialog, &QDialog::finished, dialog, &QObject::deleteLater);
    if (onAccepted)
        QObject::connect(dialog, &QDialog::accepted, dialog, std::move(onAccepted));
    dialog->open();
}

QDialogButtonBox* Dialogs::fill(QDialog* dialog, const QString& title, QLayout* contents,
                                QDialogButtonBox::StandardButtons buttons)
{
    auto* box = new QDialogButtonBox(buttons);
    QObject::connect(box, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(box, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setWindowTitle(title);
    dialog->setLayout(column({{contents, 1}, box}, gap));
    dialog->layout()->setContentsMargins(12, 12, 12, 12);
    return box;
}

void Dialogs::askOpenPath(QWidget* parent, const QString& title, Then<QString> then)
{
    auto* dialog = new QFileDialog(parent, title, preferences::folder());
    dialog->setFileMode(QFileDialog::ExistingFile);
    presentFileDialog(parent, dialog, std::move(then));
}

void Dialogs::askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                          Then<QString> then)
{
    auto* dialog = new QFileDialog(parent, title, preferences::folder());
    const auto takeSuffix = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section(QStringLiteral("*."), -1).chopped(1));
    };
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, takeSuffix);
    takeSuffix(filters.front());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters(filters);
    dialog->selectFile(name.simplified().replace(u'/', u'-') + u'.' + dialog->defaultSuffix());
    presentFileDialog(parent, dialog, std::move(then));
}

void Dialogs::askReading(QWidget* parent, const QString& reason, const QStringList& readings, Then<int> then)
{
    auto* dialog = new QDialog;
    auto* options = new QButtonGroup(dialog);
    QBoxLayout* contents = column({paragraph(reason)});
    for (int index = 0; index < readings.size(); ++index) {
        options->addButton(new QRadioButton(readings[index]), index);
        contents->addWidget(options->button(index));
    }
    QPushButton* accept = fill(dialog, tr("What does this file mean?"), contents)->button(QDialogButtonBox::Ok);
    accept->setEnabled(false);
    QObject::connect(options, &QButtonGroup::idClicked, accept, [accept] { accept->setEnabled(true); });
    present(parent, dialog, [options, then = std::move(then)] {
        if (options->checkedId() >= 0)
            then(options->checkedId());
    });
}

void Dialogs::askStretch(QWidget* parent, int sweeps, Then<int, int> then)
{
    auto* dialog = new QDialog;
    auto* first = described(new QSpinBox, "firstSweep", {});
    auto* last = described(new QSpinBox, "lastSweep", {});
    first->setRange(0, sweeps);
    last->setRange(0, sweeps);
    last->setValue(sweeps);
    auto* form = new QFormLayout;
    form->addRow(tr("From sweep"), first);
    form->addRow(tr("To sweep"), last);
    fill(dialog, tr("Animated GIF"), form);
    present(parent, dialog, [first, last, then = std::move(then)] {
        then(std::min(first->value(), last->value()), std::max(first->value(), last->value()));
    });
}

void Dialogs::ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons,
                  Then<QMessageBox::StandardButton> then)
{
    auto* box = new QMessageBox(QMessageBox::Question, QCoreApplication::applicationName(), text,
                                buttons | QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    QObject::connect(box, &QDialog::finished, box, [box, then = std::move(then)] {
        if (const auto answer = box->standardButton(box->clickedButton());
            answer != QMessageBox::Cancel && answer != QMessageBox::NoButton)
            then(answer);
    });
    present(parent, box);
}

} // namespace annealscope
