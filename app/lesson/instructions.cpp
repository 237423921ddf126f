#include "lesson/instructions.h"

#include "io/flags/options.h"
#include "io/kinds/examples.h"
#include "io/reading/input.h"
#include "io/setup/names.h"
#include "io/sheets/sheet_reader.h"
#include "io/text/messages.h"
#include "io/text/numbers.h"
#include "io/text/source.h"
#include "lesson/names.h"
#include "model/document/presets.h"
#include "model/text/descriptions.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include "annealscope/kinds/ampl/ampl_domain.h"
#include "annealscope/methods/replicas.h"
#include "io/kinds/model_text.h"
#include "io/teaching/examiner.h"

namespace annealscope {
namespace {

/// An instruction is first read, which finds its mistakes, and gives the action. It is read for the setup that it will
/// meet.
using Action = std::function<void(Workspace&)>;
using Reader = std::function<Action(const Instruction&, const Setup&)>;

class Instructions {
    Q_DECLARE_TR_FUNCTIONS(Instructions)

public:
    static Action read(const Instruction& instruction, const Setup& setup)
    {
        static const QMap<QString, Reader> table = [] {
            QMap<QString, Reader> all = forProblem();
            all.insert(forView());
            all.insert(forRuns());
            return all;
        }();
        if (!table.contains(instruction.name))
            throw unknownName(instruction.line, instruction.name, table.keys());
        return table[instruction.name](instruction, setup);
    }

    /// A file of the sheet, an example, `empty`, or a puzzle on one line.
    static Setup setupOf(const Instruction& instruction)
    {
        const QString word = soleArgument(instruction);
        if (instruction.file)
            return placed(instruction, [&] { return setupOfFile(word, *instruction.file); });
        if (word == u"empty")
            return blankSetup();
        if (exampleIds().contains(word))
            return example(word);
        if (static const QRegularExpression fileName(QStringLiteral("[^.0-9][.][a-z]{2,6}$")); word.contains(fileName))
            throw missingFile(instruction.line, word);
        if (word.size() < 16)
            throw unknownName(instruction.line, word, exampleIds() << QStringLiteral("empty"));
        const auto puzzles = placed(instruction, [&] { return readText(word).puzzles(); });
        if (!puzzles)
            throw unknownName(instruction.line, word, exampleIds());
        return {{}, puzzles->at(0)};
    }

    static Settings settingsOf(const Instruction& instruction, const Setup& setup)
    {
        return placed(instruction, [&] {
            QCommandLineParser parser;
            parser.addOptions(samplingFlags());
            if (!parser.parse(QStringList{instruction.name} + instruction.arguments))
                throw UsageError(parser.errorText());
            if (!parser.positionalArguments().isEmpty())
                throw UsageError(tr("“set” takes flags, such as --reads 16."));
            // A sheet may come inside anyone's hand-in, so it reads no file.
            for (const QString& schedule : parser.values(QStringLiteral("schedule"))) {
                if (schedule != u"geometric" && schedule != u"linear")
                    throw UsageError(tr("Here --schedule takes geometric or linear."));
            }
            return applyFlags(parser, setup);
        });
    }

private:
    static Setup setupOfFile(const QString& name, const QString& text)
    {
        const bool isExercise = !name.contains(u'.');
        Setup setup;
        try {
            const SharedDomain problem =
                isExercise ? readText(text, {.format = InputFormat::Ampl}).problemAt(0) : problemInText(text);
            setup = {name, problem, openingSettings(*problem)};
        } catch (const MistakenModel&) { // a starter may leave a gap to fill
            setup = setupOfUnread(text);
        }
        if (isExercise) {
            // The verdict needs no reads, and marking samples every task's run again.
            setup.name.clear();
            setup.settings.reads = 32;
            setup.settings.sweeps = 200;
        }
        return setup;
    }

    template <class Read>
    static std::invoke_result_t<Read> placed(const Instruction& instruction, const Read& read)
    try {
        return read();
    } catch (const Error& error) {
        throw errorAt(instruction.line, error.message());
    }

    static QString soleArgument(const Instruction& instruction)
    {
        if (instruction.arguments.size() != 1)
            throw errorAt(instruction.line, tr("“%1” takes one word after it.").arg(instruction.name));
        return instruction.arguments.front();
    }

    static Reader plain(Action action)
    {
        return [action = std::move(action)](const Instruction& instruction, const Setup&) {
            if (!instruction.arguments.isEmpty())
                throw errorAt(instruction.line, tr("“%1” takes nothing after it.").arg(instruction.name));
            return action;
        };
    }

    static Reader withName(QStringList names, std::function<void(Workspace&, int)> act)
    {
        return
            [names = std::move(names), act = std::move(act)](const Instruction& instruction, const Setup&) -> Action {
                const auto index = static_cast<int>(names.indexOf(soleArgument(instruction)));
                if (index < 0)
                    throw unknownName(instruction.line, soleArgument(instruction), names);
                return [act, index](Workspace& workspace) { act(workspace, index); };
            };
    }

    template <class View, class Field>
    static Reader choosing(QStringList names, Shared<View> Workspace::* view, Field View::* field)
    {
        return withName(std::move(names), [=](Workspace& workspace, int index) {
            (workspace.*view).set(field, static_cast<Field>(index));
        });
    }

    static double numberOf(const Instruction& instruction, double least, double most)
    {
        const std::optional<double> number = parseNumber(soleArgument(instruction));
        if (!number || *number < least || *number > most)
            throw errorAt(
                instruction.line,
                tr("“%1” takes a number from %2 to %3.").arg(instruction.name, exactText(least), exactText(most)));
        return *number;
    }

    /// A slack bit that this encoding does not have is passed over.
    static std::vector<int> bitsNamed(const Encoding& encoding, const QStringList& names)
    {
        std::vector<int> bits;
        for (const QString& name : names) {
            int bit = 0;
            while (bit < encoding.size() && bitName(encoding, bit) != name)
                ++bit;
            if (bit < encoding.size())
                bits.push_back(bit);
        }
        return bits;
    }

    static Reader withBits(std::function<void(Workspace&, const std::vector<int>&)> act)
    {
        return [act = std::move(act)](const Instruction& instruction, const Setup& setup) -> Action {
            const Encoding widest(setup.domain, widestFormulation);
            for (const QString& name :
                 instruction.arguments.isEmpty() ? QStringList{QString()} : instruction.arguments) {
                if (bitsNamed(widest, {name}).empty())
                    throw errorAt(
                        instruction.line,
                        tr("The problem has no bit “%1”. Its first is %2.").arg(excerpt(name), bitName(widest, 0)));
            }
            return [act, names = instruction.arguments](Workspace& workspace) {
                if (const std::vector<int> bits = bitsNamed(workspace.document.problem()->encoding(), names);
                    !bits.empty())
                    act(workspace, bits);
            };
        };
    }

    static State flipped(State state, const std::vector<int>& bits)
    {
        for (const int bit : bits)
            state[bit] ^= 1U;
        return state;
    }

    static QMap<QString, Reader> forProblem()
    {
        return {{"open",
                 [](const Instruction& instruction, const Setup&) -> Action {
                     return [setup = setupOf(instruction), isOwn = instruction.file.has_value()](Workspace& workspace) {
                         Experiment fresh{setup};
                         fresh.viewpoint.page = isOwn && asWritten(*setup.domain) ? Page::Model : Page::Anneal;
                         fresh.lab = workspace.document.contents().lab;
                         if (fresh.lab) { // the hand-in goes on, and only this task starts afresh
                             workspace.document.takeContents(fresh);
                             workspace.repeat(fresh);
                         } else {
                             workspace.restore(fresh);
                         }
                         // A task may be to press Run, or to look for the best read.
                         workspace.replay.prefer(Replay::Pick::First);
                         workspace.liveRun.isAllowed = false;
                         workspace.navigation.set(&Navigation::showsLandscape, false);
                         workspace.matrix.set({});
                         workspace.sandbox.set({});
                         workspace.focus.set({});
                     };
                 }},
                {"load",
                 [](const Instruction& instruction, const Setup&) -> Action {
                     return [setup = setupOf(instruction)](Workspace& workspace) { workspace.loadInstance(setup); };
                 }},
                {"write",
                 [](const Instruction& instruction, const Setup&) -> Action {
                     if (!instruction.file)
                         throw missingFile(instruction.line, soleArgument(instruction));
                     return [text = *instruction.file](Workspace& workspace) {
                         workspace.editAsModel();
                         workspace.document.type(text);
                     };
                 }},
                {"set",
                 [](const Instruction& instruction, const Setup& setup) -> Action {
                     return [settings = settingsOf(instruction, setup)](Workspace& workspace) {
                         workspace.document.editSettings([&](Settings& edited) { edited = settings; });
                     };
                 }},
                {"preset", withName(presetNames(),
                                    [](Workspace& workspace, int preset) {
                                        workspace.document.setSchedule(presetSchedule(
                                            static_cast<Preset>(preset), workspace.document.problem()->defaultRange()));
                                    })},
                {"pin", plain([](Workspace& workspace) {
                     const Schedule schedule = workspace.document.settings().schedule;
                     const QString name = Descriptions::scheduleName(schedule, *workspace.document.problem());
                     workspace.document.edit([&](Experiment& edited) { edited.pinned.push_back({name, schedule}); });
                 })},
                {"give", withBits([](Workspace& workspace, const std::vector<int>& bits) {
                     if (const Domain& domain = workspace.document.domain(); domain.hasGivens())
                         workspace.document.setGivens(flipped(domain.statement.givens, bits));
                 })},
                {"all-off", plain([](Workspace& workspace) {
                     workspace.document.setDraft(State(workspace.document.problem()->full().size()));
                 })},
                {"solution", plain([](Workspace& workspace) { workspace.draft.takeSolution(); })},
                {"flip", withBits([](Workspace& workspace, const std::vector<int>& bits) {
                     workspace.document.setDraft(flipped(workspace.draft.state(), bits));
                 })}};
    }

    static Action rule(const Instruction& instruction, const Setup& /*setup*/)
    {
        const QString digits = soleArgument(instruction);
        bool isBinary = false;
        const unsigned bits = digits.toUInt(&isBinary, 2);
        if (!isBinary || digits.size() < Sandbox::minBits || digits.size() > Sandbox::maxBits)
            throw errorAt(instruction.line,
                          tr("“rule” takes %1 to %2 bits, such as 0110.").arg(Sandbox::minBits).arg(Sandbox::maxBits));
        return [size = static_cast<int>(digits.size()), bits](Workspace& workspace) {
            workspace.sandbox.set({size, 1, bits});
        };
    }

    static QMap<QString, Reader> forView()
    {
        const QStringList offOrOn{"off", "on"};
        return {{"page", choosing(namesOf<Page>(), &Workspace::navigation, &Navigation::page)},
                {"tab", withName(tabNames(),
                                 [](Workspace& workspace, int tab) {
                                     workspace.navigation.set(withTab(*workspace.navigation, tabNames()[tab]));
                                 })},
                {"mode", choosing(namesOf<HeatmapMode>(), &Workspace::display, &Display::mode)},
                {"diff", choosing(offOrOn, &Workspace::display, &Display::showsDifference)},
                {"landscape", choosing(offOrOn, &Workspace::navigation, &Navigation::showsLandscape)},
                {"form", choosing(formNames(), &Workspace::matrix, &MatrixOptions::form)},
                {"constant", choosing(offOrOn, &Workspace::matrix, &MatrixOptions::includesConstant)},
                {"rule", rule},
                {"point", withBits([](Workspace& workspace, const std::vector<int>& bits) {
                     workspace.focus.set({bits.front()});
                 })}};
    }

    static void seekUphillFlip(Workspace& workspace)
    {
        constexpr int mostSweeps = 100;
        const Timeline* timeline = workspace.replay.timeline();
        Transport& transport = workspace.transport;
        const int first = transport.sweep() + (transport.visit() > 0 ? 0 : 1);
        for (int sweep = first; timeline && sweep <= std::min(timeline->recorded(), first + mostSweeps); ++sweep) {
            const std::vector<Proposal> proposals = timeline->proposals(sweep);
            for (int visit = sweep == transport.sweep() ? transport.visit() : 0; visit < std::ssize(proposals);
                 ++visit) {
                if (proposals[visit].accepted && proposals[visit].cost > 0)
                    return transport.seek(sweep, visit + 1);
            }
        }
    }

    static QMap<QString, Reader> forRuns()
    {
        return {{"run", plain([](Workspace& workspace) { workspace.runPage(); })},
                {"play", plain([](Workspace& workspace) { workspace.activeTransport().setPlaying(true); })},
                {"end", plain([](Workspace& workspace) {
                     workspace.activeTransport().stepSweeps(workspace.activeTransport().sweeps() + 1);
                 })},
                {"sweep",
                 [](const Instruction& instruction, const Setup& setup) -> Action {
                     return [sweep = numberOf(instruction, 0, static_cast<double>(setup.settings.sweepCount()))](
                                Workspace& workspace) { workspace.activeTransport().seek(static_cast<int>(sweep)); };
                 }},
                {"read",
                 [](const Instruction& instruction, const Setup& setup) -> Action {
                     return [read = numberOf(instruction, 1, setup.settings.reads)](Workspace& workspace) {
                         workspace.replay.watch(static_cast<int>(read) - 1);
                     };
                 }},
                {"watch", withName({"first", "best", "typical"},
                                   [](Workspace& workspace, int index) {
                                       const auto pick = static_cast<Replay::Pick>(index);
                                       workspace.replay.prefer(pick);
                                       if (const Run* run = workspace.annealer.run(); run && run->tally.size() > 0)
                                           workspace.replay.show(pick);
                                   })},
                {"live",
                 withName({"off", "on"}, [](Workspace& workspace, int on) { workspace.liveRun.isAllowed = on == 1; })},
                {"hold",
                 [](const Instruction& instruction, const Setup&) -> Action {
                     return [beta = numberOf(instruction, limits::beta.least, limits::beta.most)](
                                Workspace& workspace) { workspace.replay.hold(beta); };
                 }},
                {"next-temperature", plain([](Workspace& workspace) { workspace.replay.stepTemperature(true); })},
                {"layer",
                 [](const Instruction& instruction, const Setup&) -> Action {
                     return [layer = static_cast<int>(numberOf(instruction, 0, mostReplicas))](Workspace& workspace) {
                         workspace.display.set(&Display::layer, layer > 0 ? std::optional(layer - 1) : std::nullopt);
                     };
                 }},
                {"annealing-time",
                 [](const Instruction& instruction, const Setup&) -> Action {
                     return [time = numberOf(instruction, 0, 1e9)](Workspace& workspace) {
                         workspace.quantum.setTime(time);
                     };
                 }},
                {"scan-weight", plain([](Workspace& workspace) {
                     if (workspace.document.domain().takesPenalty())
                         workspace.scanTheWeight();
                 })},
                {"race", withName({"methods", "encodings"},
                                  [](Workspace& workspace, int index) {
                                      workspace.comparison.use(
                                          (index == 0 ? methodColumns : encodingColumns)(workspace.document.setup()));
                                  })},
                {"uphill", plain(seekUphillFlip)},
                {"blind", plain([](Workspace& workspace) {
                     workspace.comparison.shuffleBlind(QRandomGenerator::global()->generate());
                 })},
                {"reveal", plain([](Workspace& workspace) { workspace.comparison.reveal(); })},
                {"check", plain([](Workspace& workspace) {
                     if (workspace.navigation->page != Page::Compare)
                         return workspace.prover.start();
                     for (const auto& column : workspace.comparison.columns())
                         column->prover.start();
                 })}};
    }
};

bool opens(const Instruction& instruction)
{
    return instruction.name == u"open";
}

} // namespace

void checkInstructions(const Sheet& sheet)
{
    Setup setup = blankSetup();
    const auto check = [&](const Script& script) {
        for (const Instruction& instruction : script) {
            Instructions::read(instruction, setup);
            if (opens(instruction) || instruction.name == u"load")
                setup = Instructions::setupOf(instruction);
            else if (instruction.name == u"set")
                setup.settings = Instructions::settingsOf(instruction, setup);
        }
    };
    for (const Step& step : sheet.steps) {
        for (const Task& task : step.tasks) {
            // One can begin at any of these, so none may count on what came before.
            if ((sheet.isLab || &task == &step.tasks.front()) && (task.setUp.empty() || !opens(task.setUp.front())))
                throw errorAt(
                    task.line,
                    Instructions::tr("This task needs a <setup> that starts with “open”, such as “open standard”."));
            check(task.setUp);
            check(task.demonstration);
        }
    }
}

ScriptPlayer::ScriptPlayer(Workspace& workspace) : m_workspace(workspace)
{
    m_retry.setSingleShot(true);
    m_retry.setInterval(std::chrono::milliseconds(10));
    connect(&m_retry, &QTimer::timeout, this, &ScriptPlayer::advance);
}

void ScriptPlayer::play(const Script& script, Document::Gesture gesture)
{
    m_gesture = gesture;
    if (!script.empty())
        m_workspace.activeTransport().setPlaying(false);
    m_queue.insert(m_queue.end(), script.begin(), script.end());
    advance();
}

void ScriptPlayer::advance()
{
    while (isBusy()) {
        if (Transport& transport = m_workspace.activeTransport(); transport.isPlaying())
            transport.stepSweeps(transport.sweeps() + 1);
        if (m_workspace.isBusy() && !opens(m_queue.front()))
            return m_retry.start();
        const Instruction instruction = std::move(m_queue.front());
        m_queue.pop_front();
        try {
            const Action action = Instructions::read(instruction, m_workspace.document.setup());
            m_workspace.document.within(m_gesture, [&] { action(m_workspace); });
        } catch (const std::exception&) { // the learner may have opened another problem
            stop();
            emit notice(Severity::Failure, describeFailure());
        }
    }
    emit changed();
}

} // namespace annealscope
