#include "shell/browser/tab.h"

#include "io/disk/loading.h"
#include "io/experiment/link.h"
#include "io/reports/report.h"
#include "shell/browser/input_method.h"
#include "shell/browser/web_page.h"

#include <QWindow>

namespace annealscope {

Tab::Tab(const QUrl& address) : m_launch(arguments(address))
{
    m_session.rememberProgress();
    listen();
    // A figure is for trying things out, so it neither keeps them nor holds up the page around it with a question.
    const bool keepsWork = m_session.appearance->figure.isEmpty();
    if (!keepsWork || !m_kept.resume()) {
        m_launch.open(m_window, [this] {
            try {
                m_launch.setUp(m_session);
            } catch (const Error& error) {
                return m_session.tell(Severity::Failure,
                                      tr("The link's settings were not taken. %1").arg(error.message()));
            }
            if (!m_unknownKeys.isEmpty())
                m_session.warnOf(
                    {tr("The link has settings that mean nothing here: %1").arg(m_unknownKeys.join(u", "))});
        });
    }
    // Whoever follows a link wants to see just that.
    m_session.when([this] { return !m_session.fileJobs.isBusy() && !Dialogs::isAnyOpen(); },
                   [this, keepsWork, isPlain = !address.hasQuery() && !address.hasFragment()] {
                       if (keepsWork)
                           m_kept.startKeeping();
                       if (isPlain && !m_session.own.document.isModified())
                           m_kept.offer(&m_window);
                   });
    m_window.setWindowFlag(Qt::FramelessWindowHint);
    m_window.showFullScreen();
    announce();
}

QStringList Tab::arguments(const QUrl& address)
{
    QStringList words = argumentsOf(address, Launch::viewFlags() + samplingFlags(), &m_unknownKeys);
    // The page has seen to these two.
    m_unknownKeys.removeAll(u"picture");
    if (m_unknownKeys.removeAll(u"file") > 0)
        words << WebPage::call("linkedFile").toString();
    if (holdsExperiment(address) || holdsSheet(address))
        words << QString::fromLatin1(address.toEncoded());
    return QStringList{QStringLiteral("annealscope")} + words;
}

void Tab::listen()
{
    lendInputMethod(this);
    const WebPage* page = &WebPage::instance();
    connect(page, &WebPage::fileGiven, this, [this](const QString& path) { m_window.files().open(path); });
    connect(page, &WebPage::folderGiven, this,
            [this](const QString& path) { m_window.files().classroom.mark({path}); });
    connect(page, &WebPage::textDropped, this, [this](const QString& text) { m_window.files().paste(text); });
    connect(page, &WebPage::fileTooLarge, this, [this](const QString& name, qint64 bytes) {
        try {
            checkFileSize(bytes);
        } catch (const FileError& error) {
            m_session.tell(Severity::Failure, name + QStringLiteral(": ") + error.message());
        }
    });
    connect(page, &WebPage::leftFullScreen, this,
            [this] { m_session.appearance.set(&Appearance::isPresenting, false); });

    m_announcer.setSingleShot(true);
    connect(&m_announcer, &QTimer::timeout, this, &Tab::announce);
    for (const Observable* source : std::initializer_list<Observable*>{&m_session.own.annealer, &m_session.own.document,
                                                                       &m_session.appearance, &m_session.notice})
        connect(source, &Observable::changed, &m_announcer, qOverload<>(&QTimer::start));
    connect(&m_window, &QWidget::windowTitleChanged, &m_announcer, qOverload<>(&QTimer::start));
}

void Tab::announce()
{
    const Workspace& workspace = m_session.current();
    if (m_session.appearance->showsLesson && !std::exchange(m_followsLesson, true))
        connect(&workspace.annealer, &Observable::changed, &m_announcer, qOverload<>(&QTimer::start));
    const Run* run = workspace.annealer.run();
    const bool hasResult = run && run->tally.size() > 0 && !workspace.annealer.isBusy() && !workspace.isStale();
    WebPage::call("announce",
                  {QJsonObject{{"title", m_window.windowHandle()->title()},
                               {"language", m_session.appearance->language == Language::Japanese ? "ja" : "en"},
                               {"result", hasResult ? reportOf(*run, workspace.solutionsInReport).text : QString()},
                               {"message", m_session.notice->text}}});
}

} // namespace annealscope
