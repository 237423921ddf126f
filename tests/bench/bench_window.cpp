// Measures the real window: frames, reaction times, start-up and memory. Each case runs in a
// process of its own, so that its peak memory is its own.

#include "annealscope/qubo/builder.h"
#include "io/kinds/examples.h"
#include "io/kinds/model_text.h"
#include "io/qubo/model_export.h"
#include "io/setup/names.h"
#include "views/schedules/schedule_plot.h"
#include "views/writing/traced_editor.h"
#include "window/rig.h"

#include <QProcess>
#include <QTest>

#include <cstdio>
#include <random>

namespace {

using namespace annealscope;

constexpr QSize fullHd{1920, 1080};
constexpr int frameCount = 200;

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// As Linux reports it; 0 elsewhere.
int peakMegabytes()
{
    return QRegularExpression(QStringLiteral("VmHWM:\\s*(\\d+)"))
               .match(QString::fromLatin1(Rig::read(QStringLiteral("/proc/self/status"))))
               .captured(1)
               .toInt()
           / 1024;
}

void report(const char* name, std::vector<double> times)
{
    std::ranges::sort(times);
    std::printf("%-52s %8.1f %8.1f %8d\n", name, times[times.size() / 2], times[times.size() * 95 / 100],
                peakMegabytes());
    std::fflush(stdout);
}

/// A frame is the change, the views' refresh and their painting.
void frames(const char* name, const std::function<void(int)>& change)
{
    std::vector<double> times;
    for (int frame = 0; frame < frameCount; ++frame) {
        times.push_back(millisecondsOf([&] {
            change(frame);
            Rig::flush();
        }));
        std::this_thread::sleep_for(std::chrono::milliseconds(3));
    }
    report(name, times);
}

/// Only this function lets time pass, so that no frame is drawn outside the measurement.
void stream(Rig& rig, const char* name)
{
    Workspace& workspace = rig.workspace();
    const QSignalBlocker timerStaysAsleep(workspace);
    workspace.runPage();
    frames(name, [&](int) {
        workspace.tick(0);
        workspace.activeTransport().stepSweeps(std::max(workspace.activeTransport().sweeps() / frameCount, 1));
    });
}

void scrub(Rig& rig, const char* name)
{
    Transport& transport = rig.workspace().transport;
    frames(name, [&](int frame) { transport.seek(static_cast<int>(std::int64_t{frame} * 7919 % transport.sweeps())); });
}

void zoom(QWidget& view, int frame)
{
    const QPointF place = QRectF(view.rect()).center();
    QWheelEvent wheel(place, view.mapToGlobal(place), {}, {0, frame / 16 % 2 == 0 ? 120 : -120}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(&view, &wheel);
}

void hover(QWidget& view, int frame)
{
    Rig::moveMouse(view, QPointF(view.width() * (frame % 37 + 2), view.height() * (frame % 23 + 8)) / 40);
}

void chapter(Rig& rig)
{
    stream(rig, "Frame, streaming the chapter's run");
    rig.runToEnd();
    frames("Frame, zooming the energy plot", [&](int frame) { zoom(rig.find("energyPlot"), frame); });
    rig.click("pageModel");
    frames("Frame, pointing at bits (board and matrix)", [&](int frame) { hover(rig.find("board"), frame); });
    frames("Frame, clicking bits", [&](int frame) { rig.clickBit(frame % 9 + 1, frame / 9 % 9 + 1, 1); });
    frames("Frame, zooming the matrix", [&](int frame) { zoom(rig.find("matrix"), frame); });
}

void longReads(Rig& rig)
{
    rig.enter("sweeps", QStringLiteral("100000"));
    stream(rig, "Frame, streaming 100,000 sweeps");
}

void millionSweeps(Rig& rig)
{
    rig.enter("reads", QStringLiteral("1"));
    rig.enter("sweeps", QStringLiteral("1000000"));
    rig.runToEnd();
    scrub(rig, "Frame, scrubbing 1,000,000 sweeps");
}

void compare(Rig& rig)
{
    rig.click("pageCompare");
    stream(rig, "Frame, three live columns");
}

void schedules(Rig& rig)
{
    rig.click("pageSchedules");
    rig.settle();
    const ScheduleTrials& trials = rig.workspace().schedules;
    for (const bool isEstimate : {true, false}) {
        std::vector<double> times;
        for (int step = 1; step <= (isEstimate ? 40 : 5); ++step) {
            times.push_back(millisecondsOf([&] {
                rig.find<SchedulePlot>("schedulePlot").moveChosen({0, 0.01 * step});
                while (!trials.trials().front().isCurrent && !(isEstimate && trials.showsPreview()))
                    QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                Rig::flush();
            }));
        }
        report(isEstimate ? "From moving a schedule's point to the estimate" : "The same, to the book engine's reads",
               times);
    }
}

void stopping(Rig& rig)
{
    std::vector<double> times;
    for (int round = 0; round < 40; ++round) {
        rig.click(round % 2 == 0 ? "book" : "fast");
        rig.enter("reads", QStringLiteral("100000"));
        rig.click("run");
        QTest::qWait(30);
        times.push_back(millisecondsOf([&] { rig.click("stop"); }));
    }
    report("Stopping a run", times);
}

void largeBoard(Rig& rig)
{
    rig.newPuzzle(25);
    std::vector<double> times(60);
    for (int cell = 0; cell < std::ssize(times); ++cell) {
        times[cell] = millisecondsOf([&] {
            State givens = rig.document().domain().statement.givens;
            givens[bitOf(rig.givens()->shape(), cell, (cell + cell / 25 * 5) % 25 + 1)] = 1;
            rig.document().setGivens(givens);
            Rig::flush();
        });
    }
    report("Typing a given into a 25x25 board", times);
    stream(rig, "Frame, streaming a 25x25 board");
}

void pictures(Rig& rig)
{
    for (const char* id :
         {"queens", "assignment", "shifts", "colouring", "maxcut", "tour", "knapsack", "partition", "lp"}) {
        Setup setup = example(QLatin1String(id));
        setup.settings.reads = 1'000'000; // so that both cores stay busy
        rig.workspace().loadInstance(setup);
        stream(rig, QByteArray("Frame, streaming the example ") + id);
    }
}

void methods(Rig& rig)
{
    rig.enter("reads", QStringLiteral("100000"));
    for (int method = 1; method < 4; ++method) {
        rig.select("method", method);
        stream(rig, "Frame, streaming " + nameOf(rig.document().settings().method).toLatin1());
    }
}

void quantum(Rig& rig)
{
    rig.choose("examples", "example-tiny");
    rig.click("pageSchedules");
    rig.click("tabQuantum");
    rig.settle();
    std::vector<double> times;
    for (int time = 5; time <= 100; time += 5) {
        times.push_back(millisecondsOf([&] {
            rig.workspace().quantum.setTime(time);
            while (!rig.workspace().quantum.isCurrent())
                QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
            Rig::flush();
        }));
    }
    report("From an annealing time of 5 to 100 to its evolution", times);
}

/// With ten pairs for each variable.
QString writeRandomQubo(const Rig& rig, int size)
{
    std::mt19937 random(1);
    QuboBuilder builder(size);
    for (int variable = 0; variable < size; ++variable) {
        builder.addLinear(variable, -1); // so that groups are looked for
        for (int pair = 0; pair < 10; ++pair)
            builder.addQuadratic(variable, static_cast<int>(random() % size), random() % 2 == 0 ? -1 : 1);
    }
    QString path = rig.path(QStringLiteral("large.qubo"));
    exportModel(path, Problem(fixtures::plain(std::move(builder).build())), ModelScope::Full);
    return path;
}

void largeQubo(Rig& rig)
{
    const QString path = writeRandomQubo(rig, 10'000);
    report("Opening 10,000 variables with 100,000 pairs", {millisecondsOf([&] {
               rig.window.files().open(path);
               rig.settle();
           })});
    stream(rig, "Frame, streaming that QUBO");
}

void longestStall(Rig& rig)
{
    const QString path = writeRandomQubo(rig, 20'000);
    QElapsedTimer sinceTick;
    qint64 longest = 0;
    QTimer ticks;
    QObject::connect(&ticks, &QTimer::timeout, &ticks, [&] { longest = std::max(longest, sinceTick.restart()); });
    sinceTick.start();
    ticks.start(1);
    rig.open(path);
    rig.enter("sweeps", QStringLiteral("1000000"));
    for (const Qt::Key key : {Qt::Key_F5, Qt::Key_End, Qt::Key_Home, Qt::Key_Space}) {
        rig.press(key);
        QTest::qWait(2500);
    }
    report("Longest stall: 20,000 variables, 1,000,000 sweeps", {static_cast<double>(longest)});
}

/// Each keystroke makes another model, and the clock runs as it does for a user: by the window's own timer.
void typeInto(Rig& rig, const QString& model, const char* name)
{
    constexpr int keystrokes = 40;
    rig.workspace().pasteProblem(setupOfUnread(model));
    rig.settle();
    auto& editor = rig.find<TracedEditor>("editor");
    editor.goTo(static_cast<int>(model.indexOf(u"1;")));
    const auto waitUntil = [](const std::function<bool()>& isDone) {
        while (!isDone())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        Rig::flush();
    };
    std::array<std::vector<double>, 3> times;
    for (int stroke = 0; stroke < keystrokes; ++stroke) {
        const Annealer& annealer = rig.workspace().annealer;
        times[0].push_back(millisecondsOf([&] {
            QTest::keyClick(&editor, stroke % 2 == 0 ? Qt::Key_Space : Qt::Key_Backspace);
            waitUntil([&] { return !rig.document().setup().typed; });
        }));
        times[1].push_back(times[0].back() + millisecondsOf([&] {
                               waitUntil([&] { return !rig.workspace().isStale() && rig.tally().size() > 0; });
                           }));
        times[2].push_back(times[1].back() + millisecondsOf([&] { waitUntil([&] { return !annealer.isBusy(); }); }));
        QTest::qWait(100);
    }
    for (int part = 0; const char* what : {"new Q", "first read", "whole run"})
        report(qPrintable(QStringLiteral("Keystroke to %1: %2").arg(what, name)), times[part++]);
}

void typing(Rig& rig)
{
    const QString sudoku = kindOf(*example("standard").domain).storage().modelText(*example("standard").domain);
    typeInto(rig, sudoku, "Sudoku, as constraints");
    const QString squares =
        "minimize energy: sum{r in N, c in N} (sum{d in N} x[r,c,d] - 1)^2\n"
        "+ sum{r in N, d in N} (sum{c in N} x[r,c,d] - 1)^2 + sum{c in N, d in N} (sum{r in N} x[r,c,d] - 1)^2\n"
        "+ sum{i in 1..n by 3, j in 1..n by 3, d in N} (sum{r in i..i+2, c in j..j+2} x[r,c,d] - 1)^2\n"
        "+ sum{r in N, c in N: given[r,c] > 0} (1 - x[r,c,given[r,c]]) * 1;\n";
    typeInto(rig, sudoku.section("s.t.", 0, 0) + squares + sudoku.sliced(sudoku.indexOf(u"data;")),
             "Sudoku, as squares");
}

void startUp()
{
    std::vector<double> times(10);
    for (double& time : times)
        time = millisecondsOf(
            [] { QProcess::execute(QCoreApplication::applicationFilePath(), {QStringLiteral("nothing")}); });
    report("A process that shows the window and ends", times);
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName(QStringLiteral("AnnealScopeTests"));
    const std::vector<std::pair<QString, void (*)(Rig&)>> cases{
        {"chapter", chapter},     {"long", longReads},    {"million", millionSweeps}, {"compare", compare},
        {"schedules", schedules}, {"stopping", stopping}, {"25x25", largeBoard},      {"qubo", largeQubo},
        {"stall", longestStall},  {"pictures", pictures}, {"methods", methods},       {"quantum", quantum},
        {"typing", typing}};
    if (argc == 1) {
        std::printf("%-52s %8s %8s %8s\n", "At 1920x1080", "median ms", "95% ms", "peak MB");
        startUp();
        return static_cast<int>(std::ranges::count_if(cases, [](const auto& each) {
            return QProcess::execute(QCoreApplication::applicationFilePath(), {each.first}) != 0;
        }));
    }
    try {
        Rig rig({.showsSettings = true}, fullHd);
        for (const auto& [name, measure] : cases) {
            if (name == QCoreApplication::arguments().at(1))
                measure(rig);
        }
    } catch (const std::exception& error) {
        qCritical("%s", error.what());
        return 1;
    }
    return 0;
}
