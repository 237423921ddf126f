#pragma once

#include "io/flags/options.h"
#include "shell/window/main_window.h"

namespace annealscope {

/// The window's command line. Its functions throw Error.
class Launch {
    Q_DECLARE_TR_FUNCTIONS(Launch)

public:
    explicit Launch(const QStringList& arguments);

    /// Those that choose what is shown. A link's query takes them too.
    [[nodiscard]] static QList<QCommandLineOption> viewFlags();

    /// Shows the help or the version and ends the process, if one was asked for.
    void answerQuestions();
    [[nodiscard]] Appearance appearance() const;
    [[nodiscard]] std::optional<QSize> size() const;

    /// The flags are meant for the file, so they wait for `then`, which never comes if it does not open.
    void open(MainWindow& window, const Files::Then& then) const;
    void setUp(Session& session) const;

    /// True if it asks for a picture, and no more.
    [[nodiscard]] bool makesFile() const;
    /// Opens, sets up and waits.
    void makeFiles(Session& session, MainWindow& window) const;

private:
    [[nodiscard]] std::optional<int> choiceFlag(const QString& name, const QStringList& choices) const;
    void setUpFigure(Workspace& workspace, const QString& name) const;
    void showPosition(Workspace& workspace) const;

    QCommandLineParser m_parser;
};

} // namespace annealscope
