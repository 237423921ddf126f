#include "lesson/lab.h"

#include "io/kinds/examples.h"
#include "io/sheets/enclosures.h"
#include "io/sheets/quantities.h"
#include "io/sheets/sheet_reader.h"
#include "lesson/names.h"
#include "lesson/observation.h"

namespace annealscope {

Lab::Lab(Workspace& workspace) : m_workspace(workspace)
{
    connect(&workspace.document, &Observable::changed, this, &Lab::followDocument);
    connect(&workspace, &Observable::changed, this, &Lab::changed);
    connect(&m_player, &Observable::changed, this, &Lab::changed);
    connect(&m_player, &Observable::notice, &workspace, &Observable::notice);
}

void Lab::followDocument()
{
    const Document& document = m_workspace.document;
    const std::optional<LabWork> before = std::exchange(m_seen, document.contents().lab);
    const bool isSameWork = std::exchange(m_seenIdentity, document.identity()) == document.identity();
    if (isOpen() ? isSameWork && before && before->open == work().open : !before)
        return;
    if (isOpen() && work().sheet != m_sheet.source)
        m_sheet = readSheet(work().sheet); // the file's reader has checked it
    m_player.stop();
    m_workspace.verifier.setExercise(isOpen() ? task().exercise : nullptr);
    m_opened = {};
    m_typing = m_workspace.document.beginGesture();
    m_workspace.navigation.set(&Navigation::only, partsNamed(isOpen() ? task().parts : std::nullopt));
    if (isOpen() && isSameWork && before) {
        // Whether the student or Undo has come to this task, it gets back the view and the results that it was left
        // with.
        m_opened = before->tasks[work().open];
        m_workspace.repeat(m_opened.work ? *m_opened.work : Experiment{blankSetup()});
    }
}

bool Lab::isMet(int index) const
{
    if (const std::optional<bool> isNamed = holdsByNameAlone(m_sheet.steps.front().tasks[index].done, work().student))
        return *isNamed;
    return index == work().open ? !isActing() && holds(task().done, m_workspace) : work().tasks[index].isMet;
}

void Lab::start(const Sheet& sheet)
{
    Q_ASSERT(sheet.isLab);
    // The sheet goes into every hand-in and link, even when the lecturer starts the lab from their own.
    LabWork fresh{textForStudents(sheet)};
    for (const Task& each : sheet.steps.front().tasks)
        fresh.tasks.push_back({each.id});
    Experiment blank{blankSetup()};
    blank.lab = std::move(fresh);
    m_workspace.restore(blank);
    reset();
    m_workspace.document.undoStack().clear(); // the blank is nothing to go back to
}

void Lab::open(int index)
{
    if (index == work().open || index < 0 || index >= std::ssize(work().tasks))
        return;
    LabWork lab = work();
    LabTask& left = lab.tasks[lab.open];
    Experiment kept = m_workspace.snapshot()();
    kept.lab.reset();
    const bool isAsItWas = m_opened.work && m_opened.work->setup == kept.setup && m_opened.work->kept == kept.kept
                           && m_opened.work->pinned == kept.pinned && m_opened.work->draft == kept.draft
                           && m_opened.work->columns == kept.columns;
    // Passing through a task must not cost it the results that have not come back yet.
    const bool isMetNow = isMet(lab.open);
    left.isMet = isMetNow || (isAsItWas && m_opened.isMet);
    left.work = isAsItWas && (m_workspace.isBusy() || left.isMet != isMetNow) ? m_opened.work
                : isActing()                                                  ? nullptr
                             : std::make_shared<const Experiment>(std::move(kept));

    const std::shared_ptr<const Experiment> entered = std::exchange(lab.tasks[index].work, {});
    lab.open = index;
    Experiment next = entered ? *entered : Experiment{blankSetup()};
    next.lab = std::move(lab);
    Document& document = m_workspace.document;
    const Document::Gesture step = document.beginGesture();
    document.within(step, [&] { document.takeContents(std::move(next)); });
    if (!entered)
        setUp(step);
}

void Lab::reset()
{
    setUp(m_workspace.document.beginGesture());
}

void Lab::setUp(Document::Gesture gesture)
{
    m_opened = {};
    m_player.stop();
    m_player.play(task().setUp, gesture);
}

void Lab::edit(const std::function<void(LabWork&)>& change)
{
    m_workspace.document.edit([&](Experiment& edited) { change(*edited.lab); }, m_typing);
}

void Lab::setStudent(const QString& name)
{
    edit([&](LabWork& lab) { lab.student = name; });
}

void Lab::setAnswer(const QString& answer)
{
    edit([&](LabWork& lab) { lab.tasks[lab.open].answer = answer; });
}

} // namespace annealscope
