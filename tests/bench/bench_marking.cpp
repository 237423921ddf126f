// Verification at 25 bits, and the marking of a class's hand-ins of the formulation lab.

#include "io/disk/output.h"
#include "io/experiment/experiment_file.h"
#include "io/experiment/saved_result.h"
#include "io/sheets/enclosures.h"
#include "io/sheets/sheet_reader.h"
#include "io/teaching/marking.h"
#include "io/typical_mistakes.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <iostream>
#include <random>

namespace annealscope {
namespace {

double secondsOf(const std::function<void()>& work)
{
    QElapsedTimer clock;
    clock.start();
    work();
    return static_cast<double>(clock.nsecsElapsed()) / 1e9;
}

void measureVerification()
{
    const QString load = "sum{i in V} (3 + 7*i mod 11) * x[i]";
    const QString worth = "sum{i in V} (5 + 13*i mod 17) * x[i]";
    const QString pairs = "{i in V, j in V: i < j and (i*j + i + j) mod 5 = 0}";
    for (const auto& [name, size, model, reference] :
         std::initializer_list<std::tuple<const char*, int, QString, QString>>{
             {"independent set", 25, "maximize e: sum{i in V} x[i] - 2 * sum" + pairs + " x[i]*x[j];",
              "maximize e: sum{i in V} x[i]; s.t. apart" + pairs + ": x[i] + x[j] <= 1;"},
             {"knapsack with slack", 19,
              "var s integer, >= 0, <= 63; maximize e: " + worth + " - 99 * (" + load + " + s - 63)^2;",
              "maximize e: " + worth + "; s.t. fits: " + load + " <= 63;"},
             {"12 of 25, with 5,200,300 answers", 25, "minimize e: (sum{i in V} x[i] - 12)^2;",
              "s.t. count: sum{i in V} x[i] = 12;"},
             {"soft pairs", 25,
              "maximize e: sum{i in V} x[i]; s.t. apart" + pairs + ": x[i] + x[j] <= 1; # soft: apart 2",
              "maximize e: sum{i in V} x[i]; s.t. apart" + pairs + ": x[i] * x[j] <= 0;"},
             {"a cubic", 25, "minimize e: sum" + pairs + " (i + j - 27) * x[i]*x[j]*x[(i + j) mod 25 + 1];",
              "minimize e: sum" + pairs + " (i + j - 27) * x[i]*x[j]*x[(i + j) mod 25 + 1] / 10;"},
             {"every state an answer", 25, "minimize e: 0;", "s.t. any: sum{i in V} x[i] >= 0;"}}) {
        const QString declared = QStringLiteral("set V := 1..%1; var x{V} binary;\n").arg(size);
        const Examiner examiner(problemInText(declared + reference), {});
        Assessment found;
        const double seconds =
            secondsOf([&, &text = model] { found = examiner.assess({.name = {}, .typed = declared + text}, 60, {}); });
        std::cout << "Verifying 25 bits, " << name << ": " << seconds << " s, "
                  << rulingNames()[static_cast<int>(found.ruling)].toStdString() << '\n';
    }
}

/// Two thirds of the models are right. No two texts are the same, so marking can reuse no run.
void measureMarking()
{
    constexpr int students = 200;
    const Sheet lab = readSheetFile(formulationLab);
    const std::vector<Task>& tasks = lab.steps.front().tasks;
    const QTemporaryDir folder;
    std::mt19937 random(1);
    for (int student = 0; student < students; ++student) {
        LabWork work{textForStudents(lab), {}, static_cast<int>(tasks.size()) - 1, QString::number(student)};
        for (const Task& task : tasks) {
            work.tasks.push_back({task.id, "Because."});
            if (!task.exercise)
                continue;
            std::vector<TypicalMistake> mistakes = typicalMistakes();
            std::erase_if(mistakes, [&](const TypicalMistake& mistake) { return mistake.task != task.id.toInt(); });
            const QString text = random() % 3 == 0 ? mistakes[random() % mistakes.size()].textIn(*task.exercise)
                                                   : task.exercise->withFirstData(task.exercise->answer);
            Experiment own{{{}, problemInText(text + "# " + work.student), {}}};
            own.setup.settings.reads = 32;
            own.setup.settings.sweeps = 200;
            own.result = savedResultOf(solve(own.setup.domain, own.setup.settings).tally, own.setup.settings.reads);
            work.tasks.back().work = std::make_shared<const Experiment>(std::move(own));
        }
        saveFile(folder.filePath(work.student + ".anneal"),
                 experimentToJson({.setup = {{}, problemInText("a + b")}, .lab = work}));
    }
    ClassMarks marks;
    const double seconds = secondsOf([&] { marks = markHandIns({folder.path()}, {}); });
    std::cout << "Marking " << students << " hand-ins: " << seconds << " s, "
              << std::ranges::count(marks.handIns, HandInMarks::Agreement::Agrees, &HandInMarks::outcome) << " agree\n";
}

} // namespace
} // namespace annealscope

int main(int argc, char* argv[])
try {
    const QCoreApplication application(argc, argv);
    annealscope::measureVerification();
    annealscope::measureMarking();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
