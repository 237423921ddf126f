#include "shell/launch.h"

#include "io/disk/output.h"
#include "io/experiment/link.h"
#include "io/setup/names.h"
#include "io/sheets/sheet_reader.h"
#include "lesson/names.h"
#include "shell/files/pictures.h"
#include "shell/window/figure_widget.h"

#include <QApplication>
#include <QRegularExpression>

namespace annealscope {
namespace {

void waitUntilIdle(const Session& session)
{
    // Posted events may start more work, so it is idle only if it still is after them.
    for (QCoreApplication::processEvents(); !session.isIdle(); QCoreApplication::processEvents())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QCoreApplication::processEvents();
}

} // namespace

QList<QCommandLineOption> Launch::viewFlags()
{
    return {
        {"lang", tr("The language: en or ja."), "LANG"},
        {"theme", tr("The colours: light or dark."), "THEME"},
        {"view", tr("The page: anneal, model, schedules or compare."), "PAGE"},
        {"tab", tr("The tab of that page, such as constraints, penalties, scan or quantum."), "TAB"},
        {"lesson", tr("Open the lesson at this step, counted from 1."), "STEP"},
        {"course", tr("The lesson to open: chapter, objectives, methods or formulation."), "NAME"},
        {"figure", tr("Show only this view, with no menus: %1.").arg(FigureWidget::viewNames().join(u", ")), "VIEW"},
        {"controls", tr("The controls of that figure (default run,transport)."), "NAME,..."},
        {"present", tr("Start in presentation mode.")},
        {"landscape", tr("Show the landscape in place of the energy plot.")},
        {"run", tr("Run at once.")},
        {"read", tr("Run, and watch this read."), "K"},
        {"sweep", tr("Run, and pause at this sweep."), "N"}};
}

Launch::Launch(const QStringList& arguments)
{
    m_parser.setApplicationDescription(tr("See and teach QUBO annealing."));
    m_parser.addHelpOption();
    m_parser.addVersionOption();
    m_parser.addPositionalArgument(QStringLiteral("FILE"),
                                   tr("A Sudoku, a problem, a QUBO, an experiment, a lesson or a lab sheet."),
                                   QStringLiteral("[FILE]"));
    m_parser.addOptions(viewFlags());
    m_parser.addOptions({{"size", tr("The window's size, such as 1280x720."), "WxH"},
                         {"screenshot", tr("Save the window as a PNG once it is drawn, and exit."), "OUT"},
                         {"gif", tr("Save the watched read as an animated GIF, and exit."), "OUT"}});
    m_parser.addOptions(samplingFlags());
    if (!m_parser.parse(arguments))
        throw UsageError(m_parser.errorText());
    if (m_parser.positionalArguments().size() > 1)
        throw UsageError(tr("The window opens one file at a time."));
}

void Launch::answerQuestions()
{
    if (m_parser.isSet(QStringLiteral("help")) || m_parser.isSet(QStringLiteral("help-all")))
        m_parser.showHelp();
    if (m_parser.isSet(QStringLiteral("version")))
        m_parser.showVersion();
}

std::optional<int> Launch::choiceFlag(const QString& name, const QStringList& choices) const
{
    if (!m_parser.isSet(name))
        return std::nullopt;
    const auto index = choices.indexOf(m_parser.value(name));
    if (index < 0)
        throw UsageError(
            tr("--%1 takes one of %2, not “%3”.").arg(name, choices.join(QStringLiteral(", ")), m_parser.value(name)));
    return static_cast<int>(index);
}

bool Launch::makesFile() const
{
    return m_parser.isSet(QStringLiteral("screenshot")) || m_parser.isSet(QStringLiteral("gif"));
}

Appearance Launch::appearance() const
{
    // A picture made by a command should not depend on what was last clicked.
    Appearance look = makesFile() ? Appearance{systemLanguage()} : preferences::appearance();
    if (const auto language = choiceFlag(QStringLiteral("lang"), {"en", "ja"}))
        look.language = static_cast<Language>(*language);
    if (const auto theme = choiceFlag(QStringLiteral("theme"), {"light", "dark"}))
        look.isDark = *theme == 1;
    look.isPresenting = m_parser.isSet(QStringLiteral("present"));
    if (const auto figure = choiceFlag(QStringLiteral("figure"), FigureWidget::viewNames()))
        look.figure = FigureWidget::viewNames()[*figure];
    return look;
}

void Launch::setUpFigure(Workspace& workspace, const QString& name) const
{
    const QString flag = QStringLiteral("controls");
    const QStringList controls =
        (m_parser.isSet(flag) ? m_parser.value(flag) : "run,transport").split(u',', Qt::SkipEmptyParts);
    for (const QString& control : controls) {
        if (!partNames().contains(control))
            throw UsageError(tr("--%1 takes one of %2, not “%3”.").arg(flag, partNames().join(u", "), control));
    }
    Navigation navigation = *workspace.navigation;
    navigation.page = FigureWidget::views()[FigureWidget::viewNames().indexOf(name)].page;
    navigation.showsLandscape = navigation.showsLandscape || name == u"landscape";
    navigation.only = partsNamed(controls);
    workspace.navigation.set(navigation);
}

std::optional<QSize> Launch::size() const
{
    constexpr int maxPixels = 8192;
    if (!m_parser.isSet(QStringLiteral("size")))
        return std::nullopt;
    const QString text = m_parser.value(QStringLiteral("size"));
    const auto match = QRegularExpression(QStringLiteral("^([0-9]{3,4})[x×]([0-9]{3,4})$")).match(text);
    const QSize wanted(match.captured(1).toInt(), match.captured(2).toInt());
    if (wanted.isEmpty() || std::max(wanted.width(), wanted.height()) > maxPixels)
        throw UsageError(tr("--size takes a width and a height from 100 to %1, such as 1280x720, not “%2”.")
                             .arg(maxPixels)
                             .arg(text));
    return wanted;
}

void Launch::open(MainWindow& window, const Files::Then& then) const
{
    workers::setThreads(samplingOptions(m_parser).threads);
    const QString path = m_parser.positionalArguments().value(0);
    if (path.isEmpty())
        return then();
    if (isLink(path.toUtf8()) && (!makesFile() || holdsSheet(QUrl(path))))
        return window.files().paste(path, then);
    const ReadOptions reading = samplingOptions(m_parser).reading;
    const bool hasIndex = makesFile() || m_parser.isSet(QStringLiteral("index"));
    // Whoever double-clicked the file has no terminal: the window says what is wrong, or asks.
    if ((!makesFile() && path != u"-") || isSheetPath(path))
        return window.files().open(path, reading, hasIndex, then);
    const auto input = std::make_shared<Input>(isLink(path.toUtf8()) ? readText(path) : readFile(path, reading));
    if (const auto puzzles = input->puzzles(); puzzles && reading.index >= puzzles->size())
        throw UsageError(
            tr("--index is %1, but the file's last puzzle is number %2.").arg(reading.index + 1).arg(puzzles->size()));
    if (input->assumesBits)
        input->notes << tr("The variables were taken as bits. If they are spins, add --vartype spin.");
    window.files().take(input, {path, reading}, hasIndex, then);
}

void Launch::setUp(Session& session) const
{
    Workspace& workspace = session.own;
    const SamplingOptions options = samplingOptions(m_parser);
    workspace.searcher.setTimeLimit(options.timeLimit);
    workspace.solutionsInReport = options.shownSolutions;
    QStringList notes;
    if (const Settings settings = applyFlags(m_parser, workspace.document.setup(), &notes);
        settings != workspace.document.settings()) {
        Experiment flagged = workspace.document.contents();
        flagged.setup.settings = settings;
        workspace.restore(flagged, workspace.document.provenance());
    }
    session.warnOf(notes);
    const QString figure = session.appearance->figure;
    for (const char* flag : {"lesson", "course", "view", "present"}) {
        if (!figure.isEmpty() && m_parser.isSet(flag))
            throw flagError(flag, tr("This cannot be used together with --%1.").arg("figure"));
    }
    if (figure.isEmpty() && m_parser.isSet(QStringLiteral("controls")))
        throw flagError("controls", tr("This needs --figure."));
    const auto view = choiceFlag(QStringLiteral("view"), namesOf<Page>());
    const auto course = choiceFlag(QStringLiteral("course"), courseNames());
    if (course)
        session.loadLesson(readSheetFile(pathOfCourse(courseNames()[*course])));
    if (course || m_parser.isSet(QStringLiteral("lesson"))) {
        if (const auto step = wholeNumberFlag(m_parser, QStringLiteral("lesson"), 1, session.lesson().stepCount()))
            session.lesson().open(*step - 1);
        session.appearance.set(&Appearance::showsLesson, true);
        return;
    }
    if (session.openedSheet)
        return; // it sets the window up itself
    if (!makesFile() && m_parser.positionalArguments().isEmpty() && !session.appearance->isPresenting
        && figure.isEmpty() && preferences::takeFirstStart())
        session.tell(Severity::Information,
                     tr("New here? Press Lesson for a guided walk, from two bits to a solved Sudoku."));
    const Page page = view ? static_cast<Page>(*view) : workspace.navigation->page;
    if (options.search) {
        workspace.solveIt();
        if (makesFile())
            waitUntilIdle(session);
    }
    workspace.navigation.set(&Navigation::showsLandscape, m_parser.isSet(QStringLiteral("landscape")));
    workspace.navigation.set(&Navigation::page, page);
    if (const auto tab = choiceFlag(QStringLiteral("tab"), tabNames()))
        workspace.navigation.set(withTab(*workspace.navigation, tabNames()[*tab]));
    if (!figure.isEmpty())
        setUpFigure(workspace, figure);
    if (!workspace.searcher.isBusy())
        showPosition(workspace);
}

void Launch::showPosition(Workspace& workspace) const
{
    const Settings& settings = workspace.document.settings();
    const auto sweeps = static_cast<int>(settings.sweepCount());
    const std::optional<int> read = wholeNumberFlag(m_parser, QStringLiteral("read"), 1, settings.reads);
    const std::optional<int> sweep = wholeNumberFlag(m_parser, QStringLiteral("sweep"), 0, sweeps);
    const Page page = workspace.navigation->page;
    if (!read && !sweep && !makesFile()) {
        if (m_parser.isSet(QStringLiteral("run")) && !workspace.annealer.run()) {
            workspace.runPage();
            workspace.navigation.set(&Navigation::page, page);
        }
        return;
    }
    if (page == Page::Compare) {
        Comparison& comparison = workspace.comparison;
        comparison.run();
        comparison.transport().stepSweeps(sweep.value_or(comparison.transport().sweeps()));
        for (int place = 0; read && place < comparison.size(); ++place)
            comparison.column(place).replay.watch(*read - 1);
        return;
    }
    if (!workspace.annealer.run()) {
        workspace.run();
        workspace.transport.stepSweeps(sweeps);
        workspace.navigation.set(&Navigation::page, page);
    }
    if (read)
        workspace.replay.watch(*read - 1);
    if (sweep)
        workspace.transport.seek(*sweep);
}

void Launch::makeFiles(Session& session, MainWindow& window) const
{
    open(window, [&] { setUp(session); });
    if (session.fileJobs.isBusy())
        waitUntilIdle(session);
    window.rebuild(window.size());
    window.show();
    waitUntilIdle(session);
    if (m_parser.isSet(QStringLiteral("screenshot"))) {
        if (session.notice->severity == Severity::Information)
            session.notice.set({});
        waitUntilIdle(session);
        saveFile(m_parser.value(QStringLiteral("screenshot")),
                 [&](QIODevice& out) { writePng(out, window.grab().toImage()); });
    }
    if (m_parser.isSet(QStringLiteral("gif"))) {
        if (!session.current().replay.timeline())
            throw UsageError(tr("--gif needs a read to watch: use it with the Anneal page."));
        window.exports().writeAnimation(m_parser.value(QStringLiteral("gif")), 0, session.current().transport.sweep());
        waitUntilIdle(session);
    }
    if (session.notice->severity == Severity::Failure)
        throw FileError(session.notice->text);
}

} // namespace annealscope
