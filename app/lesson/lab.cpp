#include "lesson/lab.h"

#include "io/teaching/sheet_reader.h"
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
    const bool isOtherSheet = isOpen() && work().sheet != m_sheet.source;
    if (isOtherSheet)
        m_sheet = readSheet(work().sheet); // the file's reader has checked it
    const std::optional<int> shown = isOpen() ? std::optional(work().open) : std::nullopt;
    if (std::exchange(m_shownTask, shown) == shown && !isOtherSheet)
        return;
    m_player.stop();
    m_opened = {};
    m_typing = m_workspace.document.beginGesture();
    m_workspace.navigation.set(&Navigation::only, partsNamed(isOpen() ? task().parts : std::nullopt));
}

bool Lab::isMet(int index) const
{
    return index == work().open ? !isActing() && holds(task().done, m_workspace) : work().tasks[index].isMet;
}

void Lab::start(const Sheet& sheet)
{
    Q_ASSERT(sheet.isLab);
    LabWork fresh{sheet.source};
    for (const Task& each : sheet.steps.front().tasks)
        fresh.tasks.push_back({each.id});
    Experiment blank;
    blank.lab = std::move(fresh);
    m_workspace.restore(blank);
    reset();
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
                           && m_opened.work->pinned == kept.pinned;
    // Passing through a task must not cost it the results that have not come back yet.
    left.isMet = isMet(lab.open) || (isAsItWas && m_opened.isMet);
    left.work = isAsItWas && (m_workspace.isBusy() || left.isMet != isMet(lab.open)) ? m_opened.work
                : isActing()                                                         ? nullptr
                             : std::make_shared<const Experiment>(std::move(kept));

    const LabTask entered = lab.tasks[index];
    lab.tasks[index].work.reset();
    lab.open = index;
    Experiment next = entered.work ? *entered.work : Experiment();
    next.lab = std::move(lab);
    m_workspace.restore(next);
    m_workspace.document.markUnsaved();
    if (!entered.work)
        reset();
    m_opened = entered;
}

void Lab::reset()
{
    m_opened = {};
    m_player.stop();
    m_player.play(task().setUp);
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
