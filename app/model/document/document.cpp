#include "model/document/document.h"

#include "io/experiment/examples.h"
#include "io/text/error.h"
#include "io/text/messages.h"

#include <bitset>

namespace annealscope {
namespace {

constexpr int undoLimit = 500;

Experiment withoutView(Experiment experiment)
{
    experiment.viewpoint = {};
    experiment.result.reset();
    experiment.pages = {};
    return experiment;
}

void dropStates(Experiment& experiment)
{
    experiment.draft.reset();
    experiment.kept.clear();
    experiment.setup.settings.start.reset();
    experiment.setup.settings.samples.reset();
}

/// Calls visit(index, first's, second's) for each part that can be large.
template <class First, class Second, class Visit>
void forEachPart(First& first, Second& second, const Visit& visit)
{
    std::size_t index = 0;
    const auto part = [&](auto access) { visit(index++, access(first), access(second)); };

    part([](auto& whole) -> auto& { return whole.setup.settings.schedule; });
    part([](auto& whole) -> auto& { return whole.setup.settings.start; });
    part([](auto& whole) -> auto& { return whole.columns; });
    part([](auto& whole) -> auto& { return whole.pinned; });
    part([](auto& whole) -> auto& { return whole.draft; });
    part([](auto& whole) -> auto& { return whole.kept; });
    part([](auto& whole) -> auto& { return whole.lab; });
}

} // namespace

/// The one kind of edit: it trades the document's contents for its own. Of the bulky parts it keeps
/// only those that differ.
class Document::Swap : public QUndoCommand {
public:
    Swap(Document& document, Experiment other, Gesture gesture) : m_document(document), m_gesture(gesture)
    {
        keep(std::move(other), document.m_contents);
    }

    void redo() override
    {
        Experiment next = whole();
        keep(m_document.m_contents, next);
        m_document.replace(std::move(next));
    }
    void undo() override { redo(); }
    [[nodiscard]] int id() const override { return static_cast<int>(m_gesture); }
    bool mergeWith(const QUndoCommand* later) override
    {
        const Experiment between = static_cast<const Swap*>(later)->whole();
        Experiment before = wholeBeside(between);
        setObsolete(before == m_document.m_contents);
        keep(std::move(before), m_document.m_contents);
        return true;
    }

private:
    void keep(Experiment other, const Experiment& beside)
    {
        m_other = std::move(other);
        forEachPart(m_other, beside, [&]<class Part>(std::size_t index, Part& own, const Part& theirs) {
            m_isShared[index] = own == theirs;
            if (m_isShared[index])
                own = Part();
        });
    }

    [[nodiscard]] Experiment whole() const { return wholeBeside(m_document.m_contents); }
    [[nodiscard]] Experiment wholeBeside(const Experiment& beside) const
    {
        Experiment other = m_other;
        forEachPart(other, beside, [&](std::size_t index, auto& own, const auto& theirs) {
            if (m_isShared[index])
                own = theirs;
        });
        return other;
    }

    Document& m_document;
    Experiment m_other;
    std::bitset<8> m_isShared;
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
        emit notice(Severity::Failure, describe(*fault));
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

bool Document::lendSettings(const Settings& lent)
{
    Settings own = ownSettings();
    if (!editSettings([&](Settings& edited) { edited = lent; }))
        return false;
    m_loan = {std::move(own), lent};
    return true;
}

/// What the user has changed since the loan is theirs too.
Settings Document::ownSettings() const
{
    Settings own = settings();
    if (!m_loan)
        return own;
    if (own.method == m_loan->lent.method)
        own.method = m_loan->own.method;
    for (const Parameter& parameter : parameters()) {
        const bool isShared =
            parameter.isPartOf(own) && parameter.isPartOf(m_loan->lent) && parameter.isPartOf(m_loan->own);
        if (isShared && parameter.field.get(own) == parameter.field.get(m_loan->lent))
            parameter.field.set(own, parameter.field.get(m_loan->own));
    }
    if (own.schedule == m_loan->lent.schedule)
        own.schedule = m_loan->own.schedule;
    return validate(own) ? m_loan->own : own;
}

std::optional<double> Document::valueOf(const Parameter& parameter) const
{
    return parameter.setting == Setting::Sweeps ? static_cast<double>(settings().sweepCount())
                                                : parameter.field.get(settings());
}

void Document::setParameter(const Parameter& parameter, std::optional<double> value)
{
    if (!parameter.isPartOf(settings()))
        return; // its field may lose the focus only after the method has changed
    editSettings([&](Settings& edited) {
        parameter.field.set(edited, value);
        if (parameter.setting == Setting::Sweeps)
            edited.stretchList();
    });
}

void Document::setSubject(Experiment& edited, const Subject& subject) const
{
    const auto other = domainOf(subject);
    if (other->statement.kind != domain().statement.kind)
        edited.setup.settings.formulation = defaultSettings(*other).formulation;
    if (other->statement.kind != domain().statement.kind || other->statement.variables != domain().statement.variables)
        dropStates(edited);
    if (exampleIds().contains(edited.setup.name))
        edited.setup.name.clear();
    const auto* labelled = std::get_if<1>(&subject);
    if (!labelled || !m_problem->labelled() || **labelled != *m_problem->labelled())
        edited.setup.settings.target.reset();
    edited.setup.subject = subject;
}

void Document::pasteSubject(const Subject& subject)
{
    if (subject == setup().subject)
        return;
    edit([&](Experiment& edited) {
        edited.setup.settings = ownSettings();
        setSubject(edited, subject);
    });
}

void Document::reload(const Subject& subject)
{
    m_provenance.subject = subject;
    edit([&](Experiment& edited) { setSubject(edited, subject); });
    markSubjectSaved(setup());
}

void Document::tryEdit(const std::function<std::optional<Subject>()>& make)
try {
    if (const std::optional<Subject> subject = make())
        edit([&](Experiment& edited) { setSubject(edited, *subject); });
} catch (const Error& error) {
    emit notice(Severity::Failure, error.message());
    emit changed(); // so that the control goes back to the value that holds
}

void Document::editMap(const MapEdit& change)
{
    Q_ASSERT(kind().allows(domain(), change.action));
    tryEdit([&] { return kind().edited(domain(), change); });
}

void Document::resize(double size)
{
    if (const std::optional<SizeSetting> now = kind().sizeSetting(domain());
        now && now->value != size && now->limit.admits(size))
        tryEdit([&] { return kind().resized(domain(), size); });
}

void Document::soften(int constraint, std::optional<double> weight)
{
    const std::vector<Constraint>& constraints = domain().statement.constraints;
    if (constraint < std::ssize(constraints) && constraints[constraint].softWeight != weight)
        tryEdit([&] { return kind().softened(domain(), constraint, weight); });
}

void Document::setFamilyWeight(int family, std::optional<double> weight)
{
    if (!domain().takesPenalty() || family >= std::ssize(domain().statement.families))
        return; // its field may lose the focus only after the problem has changed
    editSettings([&, name = domain().statement.families[family]](Settings& edited) {
        if (weight)
            edited.formulation.familyWeights[name] = *weight;
        else
            edited.formulation.familyWeights.erase(name);
    });
}

void Document::setGivens(StateView givens, Gesture gesture)
{
    Q_ASSERT(givens.size() == domain().statement.givens.size());
    if (const std::optional<Subject> subject = kind().withGivens(domain(), givens);
        subject && *subject != setup().subject)
        edit([&](Experiment& edited) { setSubject(edited, *subject); }, gesture);
}

void Document::setDraft(std::optional<State> draft, Gesture gesture)
{
    edit([&](Experiment& edited) { edited.draft = std::move(draft); }, gesture);
}

void Document::reset(Experiment contents, Provenance provenance)
{
    m_undoStack.clear();
    m_loan.reset();
    ++m_identity;
    m_provenance = std::move(provenance);
    m_provenance.subject = contents.setup.subject;
    m_saved = withoutView(std::move(contents));
    replace(m_saved);
}

void Document::loadSubject(Setup setup, Provenance provenance)
{
    Experiment loaded = m_contents;
    Settings& settings = loaded.setup.settings = ownSettings();
    const bool sameKind = domainOf(setup.subject)->statement.kind == domain().statement.kind;
    if (settings == m_saved.setup.settings || !sameKind)
        settings = setup.settings;
    settings.target = setup.settings.target;
    loaded.setup.name = setup.name;
    loaded.setup.subject = setup.subject;
    dropStates(loaded);

    m_undoStack.clear();
    m_loan.reset();
    ++m_identity;
    m_provenance = std::move(provenance);
    m_provenance.subject = setup.subject;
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

void Document::markSubjectSaved(const Setup& saved)
{
    m_saved.setup.name = saved.name;
    m_saved.setup.subject = saved.subject;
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
    const auto fits = [&](const std::shared_ptr<const Problem>& problem) {
        return problem && problem->subject() == setup().subject && problem->formulation() == settings().formulation;
    };
    if (const auto offered = std::exchange(m_offered, {}); !fits(m_problem))
        m_problem = fits(offered) ? offered : std::make_shared<const Problem>(setup().subject, settings().formulation);
    if (setupDiffers)
        emit setupChanged();
    emit changed();
}

QString displayName(const Setup& setup)
{
    return setup.name.isEmpty() ? Document::tr("Untitled") : titleOf(setup.name).simplified();
}

} // namespace annealscope
