#include "io/text/messages.h"
#include "io/text/terminal.h"
#include "shell/desktop/recovery.h"
#include "shell/launch.h"
#include "shell/session/platform.h"

#include <QApplication>
#include <QScreen>

#include <iostream>

namespace annealscope {
namespace {

int fail(int status)
{
    const Terminal terminal;
    if (Terminal::isHeard() || !qobject_cast<QApplication*>(QCoreApplication::instance())) {
        std::cerr << "annealscope: " << describeFailure().toStdString() << '\n';
    } else {
        QMessageBox box(QMessageBox::Critical, QCoreApplication::applicationName(), describeFailure());
        box.setTextFormat(Qt::PlainText);
        box.exec();
    }
    return status;
}

int run(const Launch& launch)
{
    const std::optional<QSize> size = launch.size();
    Session session(launch.appearance());
    MainWindow window(session);
    if (size)
        window.resize(*size);
    if (launch.makesFile()) {
        launch.makeFiles(session, window);
        return 0;
    }
    session.rememberProgress();
    if (!size && !window.restoreGeometry(preferences::geometry())) {
        const QSize frame(0, 40);
        window.resize(window.size().boundedTo(window.screen()->availableSize() - frame));
    }
    std::exception_ptr failure;
    launch.open(window, [&] {
        try {
            launch.setUp(session);
        } catch (const Error&) {
            failure = std::current_exception();
            QCoreApplication::exit();
        }
    });
    if (failure)
        std::rethrow_exception(failure);
    Recovery recovery(session);
    session.when([&] { return !session.fileJobs.isBusy() && !Dialogs::isAnyOpen(); },
                 [&] { recovery.offer(window.files(), &window); });
    Platform::setFullScreen(window, session.appearance->isPresenting);
    window.show();
    const int status = QApplication::exec();
    if (failure)
        std::rethrow_exception(failure);
    return status;
}

} // namespace
} // namespace annealscope

int main(int argc, char** argv)
{
    using namespace annealscope;
    QCoreApplication::setOrganizationName(QStringLiteral("AnnealScope"));
    QCoreApplication::setApplicationName(QStringLiteral("AnnealScope"));
    QCoreApplication::setApplicationVersion(QStringLiteral(ANNEALSCOPE_VERSION));
    QGuiApplication::setDesktopFileName(QStringLiteral("annealscope"));
    // The help and the version need no display.
    const bool onlyAsks = std::any_of(argv + 1, argv + argc, [](std::string_view word) {
        return word == "-h" || word == "--help" || word == "-v" || word == "--version";
    });
    const std::unique_ptr<QCoreApplication> application =
        onlyAsks ? std::make_unique<QCoreApplication>(argc, argv) : std::make_unique<QApplication>(argc, argv);
    QLocale::setDefault(QLocale::c());
    try {
        Launch launch(QCoreApplication::arguments());
        launch.answerQuestions();
        return run(launch);
    } catch (const UsageError&) {
        return fail(2);
    } catch (const std::exception&) {
        return fail(1);
    }
}
