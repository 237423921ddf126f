#include "shell/dialogs/help.h"

#include "shell/dialogs/dialogs.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"
#include "views/kit/text_table.h"

#include <QAction>
#include <QFile>

namespace annealscope {

void Help::showShortcuts(QWidget* host)
{
    std::vector<std::vector<TextTable::Cell>> rows;
    for (const QAction* action : host->actions()) {
        if (!action->shortcut().isEmpty())
            rows.push_back({nameOf(*action), action->shortcut().toString(QKeySequence::NativeText)});
    }
    rows.insert(rows.end(),
                {{tr("Board: move from cell to cell"), tr("Arrows")},
                 {tr("Board: move within the cell"), tr("Shift+Arrows")},
                 {tr("Board: type or clear a digit"), QStringLiteral("1–9, A–P, 0, Del")},
                 {tr("Board: flip the bit, or make it the given"), QStringLiteral("Enter")},
                 {tr("Map: move the vertex, add one, remove it"), tr("Shift+Arrows") + QStringLiteral(", Ins, Del")},
                 {tr("Rungs and slices: put the next on the board"), tr("Left, Right")},
                 {tr("Histogram: replay the next bar"), tr("Left, Right")},
                 {tr("Schedule: choose a point, raise or lower it"), tr("Arrows")},
                 {tr("Schedule: move the point in time"), tr("Shift+Left, Shift+Right")},
                 {tr("Schedule: add or remove a point"), QStringLiteral("Ins, Del")},
                 {tr("Board, matrix and plots: zoom in, out, reset"), QStringLiteral("Ctrl++, Ctrl+-, Ctrl+0")},
                 {tr("Plots: pan"), tr("Shift+drag")}});

    auto* dialog = new QDialog;
    auto* table = new TextTable("shortcuts", tr("Shortcuts"), {{tr("Action"), {}, true}, {tr("Keys")}});
    table->setRows(static_cast<int>(rows.size()), [rows](int line) { return rows[line]; });
    Dialogs::fill(dialog, tr("Shortcuts"), column({table}), QDialogButtonBox::Close);
    dialog->resize(ems(host, 44), host->height() * 9 / 10);
    Dialogs::present(host, dialog);
}

void Help::showAbout(QWidget* parent, const QUrl& site)
{
    QString source = QStringLiteral("annealscope-" ANNEALSCOPE_VERSION "-source.tar.xz");
    if (!site.isEmpty())
        source = QStringLiteral("<a href=\"%1\">%2</a>")
                     .arg(site.resolved(source).toString(QUrl::FullyEncoded).toHtmlEscaped(), source);
    const QStringList paragraphs{
        QStringLiteral("<b>AnnealScope " ANNEALSCOPE_VERSION "</b>"),
        tr("See and teach QUBO annealing. It follows chapter 13 of 45deg's book “数独を解こう”, whose model, puzzles "
           "and figures it reproduces. The hard puzzle is by Arto Inkala."),
        tr("Free software under the GNU General Public License, version 3 or later, with no warranty.") + u' '
            + tr("Its source comes with it, as %1.").arg(source),
        tr("Built with Qt (LGPL-3.0), QCustomPlot (GPL-3.0-or-later), Highway (Apache-2.0), CaDiCaL (MIT), GLPK "
           "(GPL-3.0-or-later), Eigen "
           "(MPL-2.0) and GIFLIB (MIT).")};
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, tr("About AnnealScope"),
                        QStringLiteral("<p>") + paragraphs.join(QStringLiteral("<p>")), QMessageBox::Close, parent);
    box->setTextInteractionFlags(Qt::TextBrowserInteraction);
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    if (QFile notices(QStringLiteral(":/NOTICES.txt")); notices.open(QIODevice::ReadOnly))
        box->setDetailedText(QString::fromUtf8(notices.readAll()));
    Dialogs::present(parent, box);
}

} // namespace annealscope
