#include "shell/dialogs/dialogs.h"

#include "io/text/format.h"
#include "shell/session/preferences.h"
#include "views/board/bits_view.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"
#include "views/kit/text_table.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace annealscope {
namespace {

QDialogButtonBox* fillDialog(QDialog& dialog, const QString& title, QLayout* contents)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setWindowTitle(title);
    dialog.setLayout(column({{contents, 1}, buttons}, gap));
    dialog.layout()->setContentsMargins(12, 12, 12, 12);
    return buttons;
}

QString chosenPath(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString path = dialog.selectedFiles().value(0);
    preferences::setFolderOf(path);
    return path;
}

} // namespace

QString Dialogs::askOpenPath(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title, preferences::folder());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenPath(dialog);
}

QString Dialogs::askSavePath(QWidget* parent, const QString& title, const QString& name, const QStringList& filters)
{
    QFileDialog dialog(parent, title, preferences::folder());
    const auto takeSuffix = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(QStringLiteral("*."), -1).chopped(1));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, takeSuffix);
    takeSuffix(filters.front());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.selectFile(QString(name).replace(u'/', u'-') + u'.' + dialog.defaultSuffix());
    return chosenPath(dialog);
}

std::optional<InputFormat> Dialogs::askFormat(QWidget* parent, const QString& reason,
                                              const std::vector<InputFormat>& formats)
{
    QDialog dialog(parent);
    QBoxLayout* contents = column({paragraph(reason)});
    QDialogButtonBox* buttons = fillDialog(dialog, tr("What does this file mean?"), contents);
    QPushButton* accept = buttons->button(QDialogButtonBox::Ok);
    accept->setEnabled(false);
    std::optional<InputFormat> chosen;
    for (const InputFormat format : formats) {
        auto* option = new QRadioButton(describe(format));
        contents->addWidget(option);
        QObject::connect(option, &QRadioButton::clicked, &dialog, [&chosen, accept, format] {
            chosen = format;
            accept->setEnabled(true);
        });
    }
    return dialog.exec() == QDialog::Accepted ? chosen : std::nullopt;
}

std::optional<int> Dialogs::askPuzzle(QWidget* parent, const PuzzleList& puzzles)
{
    QDialog dialog(parent);
    auto* table =
        new TextTable("puzzles", tr("Puzzles"), {{tr("Puzzle"), {}, true}, {tr("Line")}, {tr("Size")}, {tr("Givens")}});
    auto* preview = new BitsView("preview", tr("Preview"));
    auto* number = described(new QSpinBox, "puzzleNumber", tr("Puzzle"));
    preview->setFocusPolicy(Qt::NoFocus);
    number->setRange(1, puzzles.size());
    table->setRows(puzzles.size(), [&puzzles](int line) {
        const Board board = puzzles.at(line);
        return std::vector<TextTable::Cell>{QString::number(line + 1), QString::number(puzzles.lineOf(line)),
                                            QStringLiteral("%1×%1").arg(board.shape().side()),
                                            QString::number(board.filledCount())};
    });
    const auto choose = [&](int index) {
        if (index < 0)
            return;
        const QSignalBlocker blocker(number);
        if (number->value() != index + 1)
            number->setValue(index + 1);
        preview->setScene(puzzleScene(std::make_shared<const Problem>(puzzles.at(index))));
    };
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentChanged, &dialog,
                     [&](const QModelIndex& index) { choose(index.row()); });
    QObject::connect(number, &QSpinBox::valueChanged, &dialog, [table](int value) { table->mark(value - 1); });
    QObject::connect(table, &TextTable::activated, &dialog, &QDialog::accept);
    table->mark(0);
    fillDialog(dialog, tr("Choose a puzzle"),
               column({row({label(tr("This file has %1 puzzles. Open number").arg(format::count(puzzles.size()))),
                            number, spacer}),
                       {row({{table, 4}, {preview, 5}}, gap), 1}}));
    dialog.resize(ems(&dialog, 52), ems(&dialog, 34));
    table->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(number->value() - 1) : std::nullopt;
}

std::optional<std::pair<int, int>> Dialogs::askStretch(QWidget* parent, int sweeps)
{
    QDialog dialog(parent);
    auto* first = described(new QSpinBox, "firstSweep", {});
    auto* last = described(new QSpinBox, "lastSweep", {});
    first->setRange(0, sweeps);
    last->setRange(0, sweeps);
    last->setValue(sweeps);
    auto* form = new QFormLayout;
    form->addRow(tr("From sweep"), first);
    form->addRow(tr("To sweep"), last);
    fillDialog(dialog, tr("Animated GIF"), form);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return std::pair(std::min(first->value(), last->value()), std::max(first->value(), last->value()));
}

QMessageBox::StandardButton Dialogs::ask(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons)
{
    QMessageBox box(QMessageBox::Question, QCoreApplication::applicationName(), text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace annealscope
