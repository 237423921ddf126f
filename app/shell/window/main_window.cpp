#include "shell/window/main_window.h"

#include "lesson/prose.h"
#include "shell/dialogs/manual.h"
#include "shell/session/platform.h"
#include "shell/window/central_widget.h"
#include "views/kit/controls.h"
#include "views/kit/layout.h"

#include "shell/window/figure_widget.h"
#include "views/kit/number_field.h"
#include "views/kit/theme.h"
#include <QDesktopServices>

#include <QAbstractButton>
#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QFontDatabase>
#include <QMimeData>
#include <QScreen>

namespace annealscope {
namespace {

QFont typeFor(const Appearance& look, QSize room)
{
    constexpr int minPixels = 13;
    QFont font = QFontDatabase::systemFont(QFontDatabase::GeneralFont);
    // In a browser Qt's font is not the user's choice, and the page's zoom is.
    const int usual = Platform::isDesktop() ? std::max(QFontInfo(font).pixelSize(), minPixels) : minPixels + 1;
    // One face for both languages: left to itself, font fallback may give kanji their Chinese forms.
    font.setFamilies({QStringLiteral("Noto Sans CJK JP"), font.family()});
    return sized(font, look.isPresenting ? std::max(std::min(room.width() / 71, room.height() / 40), usual) : usual);
}

} // namespace

MainWindow::MainWindow(Session& session) : m_session(session)
{
    // Where the system cannot be counted on for Japanese, the program brings its own.
    for (const QFileInfo& font : QDir(QStringLiteral(":/bundle"), QStringLiteral("*.otf")).entryInfoList())
        QFontDatabase::addApplicationFont(font.filePath());
    setWindowIcon(QIcon(QStringLiteral(":/annealscope.png")));
    setAcceptDrops(true);
    // A figure is as small as its frame, and a phone may be held sideways.
    setMinimumSize(session.appearance->figure.isEmpty() && Platform::isDesktop() ? QSize(360, 480) : QSize(240, 160));
    resize(1280, 720);
    QDesktopServices::setUrlHandler(QLatin1String(glossaryScheme), this, "showGlossary");
    qApp->installEventFilter(this);
    // Queued, as the action that asks for a change is among the widgets that it replaces.
    connect(&session.appearance, &Observable::changed, this, &MainWindow::followAppearance, Qt::QueuedConnection);
    connect(&session.own.document, &Observable::changed, this, &MainWindow::refreshTitle, Qt::QueuedConnection);
    connect(&session.lessonLoaded, &Observable::changed, this, &MainWindow::refreshTitle, Qt::QueuedConnection);
    rebuild(screen()->size());
}

MainWindow::~MainWindow()
{
    QDesktopServices::unsetUrlHandler(QLatin1String(glossaryScheme));
    // The views act on losing the focus, so they go while the window and what they refer to are whole.
    delete takeCentralWidget();
}

void MainWindow::showGlossary(const QUrl& link)
{
    Manual::showGlossary(this, m_built.language, link.path());
}

bool MainWindow::wantsNarrow() const
{
    // A figure has no panel beside its view.
    const int leastLettersAcross = m_session.appearance->figure.isEmpty() ? 66 : 48;
    return width() < leastLettersAcross * typeFor({}, {}).pixelSize();
}

void MainWindow::resizeEvent(QResizeEvent* event)
{
    QMainWindow::resizeEvent(event);
    if (wantsNarrow() != m_isBuiltNarrow)
        QMetaObject::invokeMethod(this, &MainWindow::followAppearance, Qt::QueuedConnection);
}

void MainWindow::followAppearance()
{
    if (m_built == *m_session.appearance && wantsNarrow() == m_isBuiltNarrow)
        return;
    if (QApplication::activePopupWidget()) // an open menu is among the widgets that would go
        return m_session.when([] { return !QApplication::activePopupWidget(); }, [this] { followAppearance(); });
    preferences::remember(m_built, *m_session.appearance);
    const bool wasPresenting = m_built.isPresenting;
    rebuild(screen()->size());
    if (wasPresenting != m_built.isPresenting)
        Platform::setFullScreen(*this, m_built.isPresenting);
}

void MainWindow::rebuild(QSize room)
{
    m_built = *m_session.appearance;
    delete takeCentralWidget();
    setNarrow(m_isBuiltNarrow = wantsNarrow());
    applyTheme(m_built.isDark, typeFor(m_built, room));
    if (m_built.figure.isEmpty())
        setCentralWidget(new CentralWidget(m_session, m_files, m_exports));
    else
        setCentralWidget(new FigureWidget(m_session, m_files, m_built.figure, m_session.current().navigation));
    centralWidget()->show();
    centralWidget()->setFocus();
    refreshTitle();
}

void MainWindow::refreshTitle()
{
    const Document& document = m_session.own.document;
    QString name =
        m_files.path().isEmpty() ? displayName(document.setup()) : QFileInfo(m_files.path()).fileName().simplified();
    if (m_built.showsLesson)
        name = withoutMarkup(m_session.lesson().sheet().title.in(m_built.language));
    setWindowTitle(name.replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) + QStringLiteral(" [*]– AnnealScope"));
    setWindowModified(document.isModified());
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event)
{
    // Space plays and pauses, unless the user has come to a button with the keyboard.
    if (event->type() == QEvent::FocusIn && watched->isWidgetType()) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::MouseFocusReason || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason)
            m_focusCameByKey = reason != Qt::MouseFocusReason;
    } else if (event->type() == QEvent::ShortcutOverride && m_focusCameByKey && qobject_cast<QAbstractButton*>(watched)
               && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Space) {
        event->accept();
        return true;
    } else if (event->type() == QEvent::FileOpen) { // how macOS passes on a double click
        m_files.open(static_cast<QFileOpenEvent*>(event)->file());
        return true;
    }
    return false;
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // Text that is refused is no reason to stay open.
    if (!commitTyping(*this))
        centralWidget()->setFocus();
    const bool isWriting = m_session.fileJobs.isWriting();
    event->setAccepted(!isWriting && (m_mayClose || !m_session.own.document.isModified()));
    if (event->isAccepted()) {
        if (!m_built.isPresenting)
            preferences::setGeometry(saveGeometry());
    } else if (isWriting) {
        // If the write fails, the window stays to say so.
        m_session.when([this] { return !m_session.fileJobs.isWriting(); },
                       [this] {
                           if (m_session.notice->severity != Severity::Failure)
                               close();
                       });
    } else {
        m_files.confirmClosing([this] {
            m_mayClose = true;
            close();
            m_mayClose = false;
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    QStringList paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    if (paths.size() > 1 || (paths.size() == 1 && QFileInfo(paths.front()).isDir()))
        m_files.classroom.mark(paths);
    else if (!paths.isEmpty())
        m_files.open(paths.front());
    else
        m_files.paste(event->mimeData()->text());
    event->acceptProposedAction();
}

} // namespace annealscope
