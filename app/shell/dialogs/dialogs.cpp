#include "shell/dialogs/dialogs.h"

#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include <QApplication>
#include <QButtonGroup>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>

namespace annealscope {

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

void Dialogs::askStretch(QWidget* parent, int sweeps, Then<int, int, int> then)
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
    auto* size = described(new QComboBox, "gifSize", {});
    for (const int width : {640, 1280, 1920})
        size->addItem(QStringLiteral("%1 × %2").arg(width).arg(width * 9 / 16), width);
    size->setCurrentIndex(1);
    form->addRow(tr("Size"), size);
    fill(dialog, tr("Animated GIF"), form);
    present(parent, dialog, [first, last, size, then = std::move(then)] {
        then(std::min(first->value(), last->value()), std::max(first->value(), last->value()),
             size->currentData().toInt());
    });
}

void Dialogs::askSite(QWidget* parent, const QUrl& current, Then<QUrl> then)
{
    auto* dialog = new QDialog;
    auto* address = described(new QLineEdit(current.toString()), "siteAddress", tr("Site for links"));
    address->setPlaceholderText(QStringLiteral("https://example.org/annealscope/"));
    QLabel* reason = paragraph(tr("A link opens AnnealScope's web page. Where has your course put that page?"));
    QPushButton* accept = fill(dialog, tr("Site for links"), column({reason, address}))->button(QDialogButtonBox::Ok);
    const auto typed = [address] {
        return QUrl(address->text().trimmed()).adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment);
    };
    const auto refresh = [=] {
        accept->setEnabled(!typed().host().isEmpty() && (typed().scheme() == u"https" || typed().scheme() == u"http"));
    };
    QObject::connect(address, &QLineEdit::textChanged, accept, refresh);
    refresh();
    dialog->setMinimumWidth(ems(parent, 32));
    present(parent, dialog, [typed, then = std::move(then)] { then(typed()); });
}

void Dialogs::askRecovery(QWidget* parent, const QDateTime& time, Then<bool> then)
{
    const QString question = tr("AnnealScope ended on %1 with work that was not saved. Open it now? If you cancel, "
                                "it is offered again next time.");
    ask(parent, question.arg(time.toString(QStringLiteral("yyyy-MM-dd HH:mm"))),
        QMessageBox::Open | QMessageBox::Discard,
        [then = std::move(then)](QMessageBox::StandardButton answer) { then(answer == QMessageBox::Open); });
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
