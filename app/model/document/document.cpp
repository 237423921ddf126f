#include "model/document/document.h"

#include "io/experiment/examples.h"
#include "io/text/messages.h"

namespace annealscope {
namespace {

constexpr int undoLimit = 500;

Experiment withoutView(Experiment experiment)
{
    experiment.viewpoint = {};
    experiment.result.reset();
    return experiment;
}

void dropStates(Experiment& experiment)
{
    experiment.draft.reset();
    experiment.kept.clear();
    experiment.setup.settings.start.reset();
}

} // namespace

/// The one kind of edit: it trades the document's contents for its own.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, Experiment other, Gesture gesture)
        : m_document(document), m_other(std::move(other)), m_gesture(gesture)
    {
    }

    void redo() override { m_document.replace(std::exchange(m_other, m_document.m_contents)); }
    void undo() override { redo(); }
    [[nodiscard]] int id() const override { return static_cast<int>(m_gesture); }
    /// This one already holds the contents from before the gesture.
    bool mergeWith(const QUndoCommand* /*later*/) override { return true; }

private:
    Document& m_document;
    Experiment m_other;
    Gesture m_gesture;
};

Document::Document()
{
    m_undoStack.setUndoLimit(undoLimit);
    reset({example(QStringLiteral("standard"))});
}

bool Document::edit(const std::function<void(Experiment&)>& change, Gesture gesture)
{
    Experiment edited = m_contents;
    change(edited);
    if (const auto fault = validate(edited.setup.settings)) {
        emit refused(describe(*fault));
        emit changed(); // so that the control goes back to the value that holds
        return false;
    }
    if (edited != m_contents)
        m_undoStack.push(new Swap(*this, std::move(edited), gesture));
    return true;
}

bool Document::editSettings(const std::function<void(Settings&)>& change, Gesture gesture)
{
    return edit([&](Experiment& edited) { change(edited.setup.settings); }, gesture);
}

void Document::setSchedule(const Schedule& schedule, Gesture gesture)
{
    editSettings(
        [&](Settings& edited) {
            edited.sweeps = static_cast<int>(edited.sweepCount());
            edited.schedule = schedule;
        },
        gesture);
}

void Document::setSweeps(int sweeps)
{
    editSettings([&](Settings& edited) {
        edited.sweeps = sweeps;
        if (edited.schedule.kind == ScheduleKind::Listed)
            edited.schedule.listed =
                betaSteps(edited.schedule, m_problem->sampled(), std::max(sweeps / edited.sweepsPerBeta, 1));
    });
}

void Document::setGivens(const Board& board, Gesture gesture)
{
    if (givens() && *givens() == board)
        return;
    edit(
        [&](Experiment& edited) {
            if (!givens() || givens()->shape() != board.shape())
                dropStates(edited);
            if (exampleIds().contains(edited.setup.name))
                edited.setup.name.clear();
            edited.setup.subject = board;
            edited.setup.settings.target.reset();
        },
        gesture);
}

void Document::setGiven(int cell, int digit, Gesture gesture)
{
    Board board = *givens();
    board.setDigit(cell, digit);
    setGivens(board, gesture);
}

void Document::setDraft(std::optional<State> draft, Gesture gesture)
{
    edit([&](Experiment& edited) { edited.draft = std::move(draft); }, gesture);
}

void Document::reset(Experiment contents, Provenance provenance)
{
    m_undoStack.clear();
    m_provenance = std::move(provenance);
    m_saved = withoutView(std::move(contents));
    replace(m_saved);
}

void Document::loadSubject(Setup setup, Provenance provenance)
{
    Experiment loaded = m_contents;
    Settings& settings = loaded.setup.settings;
    const bool sameKind = setup.subject.index() == loaded.setup.subject.index();
    if (settings == m_saved.setup.settings || !sameKind)
        settings = setup.settings;
    settings.target = setup.settings.target;
    loaded.setup.name = setup.name;
    loaded.setup.subject = setup.subject;
    dropStates(loaded);

    m_undoStack.clear();
    m_provenance = std::move(provenance);
    m_saved.setup = std::move(setup);
    dropStates(m_saved);
    replace(std::move(loaded));
}

bool Document::hasUnsavedSubject() const
{
    return setup().subject != m_saved.setup.subject || m_contents.kept != m_saved.kept
           || (m_contents.draft && m_contents.draft != m_saved.draft);
}

bool Document::differsOnlyInSubject() const
{
    Experiment saved = m_saved;
    saved.setup.name = setup().name;
    saved.setup.subject = setup().subject;
    return saved == m_contents;
}

void Document::markSaved(Experiment saved)
{
    m_saved = withoutView(std::move(saved));
    emit changed();
}

void Document::markSubjectSaved(const Subject& saved)
{
    m_saved.setup.name = setup().name;
    m_saved.setup.subject = saved;
    emit changed();
}

void Document::markUnsaved()
{
    markSaved({});
}

void Document::replace(Experiment contents)
{
    const bool setupDiffers =
        !m_problem || contents.setup.subject != setup().subject || contents.setup.settings != settings();
    m_contents = std::move(contents);
    if (!m_problem || m_problem->subject() != setup().subject || m_problem->formulation() != settings().formulation)
        m_problem = std::make_shared<const Problem>(setup().subject, settings().formulation);
    if (setupDiffers)
        emit setupChanged();
    emit changed();
}

Setup withSettings(Setup setup, Settings settings)
{
    settings.start.reset();
    settings.target = setup.settings.target;
    setup.settings = std::move(settings);
    return setup;
}

QString displayName(const Setup& setup)
{
    return setup.name.isEmpty() ? Document::tr("Untitled") : titleOf(setup.name);
}

} // namespace annealscope
