#include "shell/window/message_bar.h"

#include "views/kit/controls.h"
#include "views/kit/follow.h"
#include "views/kit/layout.h"
#include "views/results/verdict.h"

namespace annealscope {

MessageBar::MessageBar(Session& session, QWidget* host)
{
    setObjectName(QStringLiteral("messageBar"));
    QLabel* text = described(paragraph(), "message", {});
    text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* progress = new ProgressLine;
    QPushButton* dismiss = button("dismiss", {}, {}, [&session] {
        session.fileJobs.title().isEmpty() ? session.notice.set({}) : session.fileJobs.stop();
    });
    setLayout(row({{column({text, progress}, 0), 1}, dismiss}));
    layout()->setContentsMargins(gap, 3, gap, 3);
    hide();

    auto* fade = new QTimer(this);
    fade->setSingleShot(true);
    connect(fade, &QTimer::timeout, this, [&session] { session.notice.set({}); });
    follow(host, {&session.notice, &session.fileJobs}, [=, this, &session] {
        constexpr std::chrono::seconds timeForInformation{10};
        const QString job = session.fileJobs.title();
        const Severity severity = job.isEmpty() ? session.notice->severity : Severity::Information;
        const Theme theme = Theme::of(this);
        const QColor colour = std::array{theme.on, theme.attention, theme.broken}[static_cast<std::size_t>(severity)];
        const QString sheet =
            QStringLiteral("#messageBar { background: %1; border: 1px solid %2; border-radius: 6px; }")
                .arg(mix(theme.surface, colour, 0.14).name(), colour.name());
        text->setText(job.isEmpty() ? session.notice->text : job);
        if (!text->text().isEmpty() && sheet != styleSheet())
            setStyleSheet(sheet);
        progress->setShare(job.isEmpty() ? std::nullopt : std::optional(session.fileJobs.share()));
        dismiss->setText(job.isEmpty() ? tr("Close") : tr("Stop"));
        setVisible(!text->text().isEmpty());
        if (isVisible() && job.isEmpty() && severity == Severity::Information)
            fade->start(timeForInformation);
        else
            fade->stop();
    });
}

} // namespace annealscope
