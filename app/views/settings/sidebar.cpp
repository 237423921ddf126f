#include "views/settings/sidebar.h"

#include "io/reports/report.h"
#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>

namespace annealscope {

Sidebar::Sidebar(QWidget* settings, const Document& document, const Annealer& annealer,
                 const Shared<Navigation>& navigation, const int& solutionsInReport)
{
    auto* report = described(new QPlainTextEdit, "report", tr("Report"));
    report->setFont(monospaced(sized(font(), ems(this, 0.85))));
    report->setReadOnly(true);
    report->setLineWrapMode(QPlainTextEdit::NoWrap);
    report->document()->setDocumentMargin(0);
    report->setFrameShape(NoFrame);
    report->setTabChangesFocus(true);
    report->setPlaceholderText(tr("Run writes it here."));
    report->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    report->setMinimumHeight(ems(this, 6));
    QPushButton* copy = button("copyReport", tr("Copy"), tr("Copy the report as text."),
                               [report] { QGuiApplication::clipboard()->setText(report->toPlainText()); });
    QLabel* title = heading({});
    QWidget* reportBox = group(column({row({title, spacer, copy}), {report, 1}}, 2));

    QBoxLayout* contents = column({heading(tr("Settings")), settings, {reportBox, 100}, spacer}, gap);
    makeCard(this, column({scrolling(group(contents))}));
    if (!isNarrow())
        setFixedWidth(ems(this, 22));

    follow(this, {&navigation}, [&navigation, reportBox] { reportBox->setVisible(navigation->page == Page::Anneal); });
    follow(reportBox, {&annealer, &document}, [=, &document, &annealer, &solutionsInReport] {
        const Run* run = annealer.run();
        const QString text =
            run && run->tally.size() > 0 && !annealer.isBusy() ? reportOf(*run, solutionsInReport).text : QString();
        if (text != report->toPlainText())
            report->setPlainText(text);
        copy->setEnabled(!text.isEmpty());
        title->setText(annealer.isStale(document.setup()) ? tr("Report (out of date)") : tr("Report"));
    });
}

} // namespace annealscope
