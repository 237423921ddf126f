#include "io/text/messages.h"
#include "shell/launch.h"

#include <QApplication>

#include <iostream>

namespace {

int fail(int status)
{
    std::cerr << "annealscope: " << annealscope::describeFailure().toStdString() << '\n';
    return status;
}

} // namespace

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
        return launch.run();
    } catch (const UsageError&) {
        return fail(2);
    } catch (const std::exception&) {
        return fail(1);
    }
}
