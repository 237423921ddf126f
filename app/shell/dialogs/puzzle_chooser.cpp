#include "shell/dialogs/puzzle_chooser.h"

#include "io/text/format.h"
#include "views/board/bits_view.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"
#include "views/kit/text_table.h"

#include <QSpinBox>

namespace annealscope {

void PuzzleChooser::ask(QWidget* parent, const std::shared_ptr<const PuzzleList>& puzzles, Dialogs::Then<int> then)
{
    auto* dialog = new QDialog(parent);
    auto* table =
        new TextTable("puzzles", tr("Puzzles"), {{tr("Puzzle"), {}, true}, {tr("Line")}, {tr("Size")}, {tr("Givens")}});
    auto* preview = new BitsView("preview", tr("Preview"));
    auto* number = described(new QSpinBox, "puzzleNumber", tr("Puzzle"));
    preview->setFocusPolicy(Qt::NoFocus);
    number->setRange(1, puzzles->size());
    table->setRows(puzzles->size(), [puzzles](int line) {
        const auto [size, givens] = puzzles->summaryOf(line);
        return std::vector<TextTable::Cell>{QString::number(line + 1), QString::number(puzzles->lineOf(line)), size,
                                            QString::number(givens)};
    });
    const auto choose = [=](int index) {
        if (index < 0)
            return;
        const QSignalBlocker blocker(number);
        if (number->value() != index + 1)
            number->setValue(index + 1);
        preview->setScene({std::make_shared<const Problem>(puzzles->at(index))});
    };
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentChanged, dialog,
                     [=](const QModelIndex& index) { choose(index.row()); });
    QObject::connect(number, &QSpinBox::valueChanged, dialog, [table](int value) { table->mark(value - 1); });
    QObject::connect(table, &TextTable::activated, dialog, &QDialog::accept);
    table->mark(0);
    Dialogs::fill(dialog, tr("Choose a puzzle"),
                  column({row({label(tr("This file has %1 puzzles. Open number").arg(format::count(puzzles->size()))),
                               number, spacer}),
                          {row({{table, 4}, {preview, 5}}, gap), 1}}));
    dialog->resize(ems(dialog, 52), ems(dialog, 34));
    table->setFocus();
    Dialogs::present(parent, dialog, [number, then = std::move(then)] { then(number->value() - 1); });
}

} // namespace annealscope
