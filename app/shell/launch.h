#pragma once

#include "io/flags/options.h"
#include "shell/window/main_window.h"

namespace annealscope {

/// The window's command line.
class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    /// Throws UsageError.
    explicit Launch(const QStringList& arguments);

    /// Shows the help or the version and ends the process, if one was asked for.
    void answerQuestions();
    /// Gives the exit status. Throws Error.
    int run();

private:
    [[nodiscard]] std::optional<int> choiceFlag(const QString& name, const QStringList& choices) const;
    [[nodiscard]] bool makesFile() const;
    [[nodiscard]] Appearance appearance() const;
    [[nodiscard]] std::optional<QSize> size() const;
    void open(MainWindow& window, const Files::Then& then) const;
    void setUp(Session& session) const;
    void showPosition(Workspace& workspace) const;
    int makeFiles(Session& session, MainWindow& window) const;

    QCommandLineParser m_parser;
};

} // namespace annealscope
