#include "model/document/document.h"

#include "annealscope/kinds/ampl/ampl_domain.h"
#include "io/kinds/examples.h"
#include "io/kinds/graph_json.h"
#include "io/text/error.h"
#include "io/text/messages.h"

#include <QScopedValueRollback>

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
    const auto part = [&](auto access) { visit(index++, access(first.rest), access(second.rest)); };

    part([](auto& whole) -> auto& { return whole.setup.settings.schedule; });
    part([](auto& whole) -> auto& { return whole.setup.settings.start; });
    part([](auto& whole) -> auto& { return whole.columns; });
    part([](auto& whole) -> auto& { return whole.pinned; });
    part([](auto& whole) -> auto& { return whole.draft; });
    part([](auto& whole) -> auto& { return whole.kept; });
    part([](auto& whole) -> auto& { return whole.lab; });
}

bool haveTheSameBits(const Domain& first, const Domain& second)
{
    return first.statement.kind == second.statement.kind && first.statement.variables == second.statement.variables;
}

std::optional<int> openTaskOf(const Experiment& experiment)
{
    return experiment.lab ? std::optional(experiment.lab->open) : std::nullopt;
}

} // namespace

/// The one kind of edit: it trades the document's contents for its own. Of the bulky parts it keeps
/// only those that differ.
class Document::Swap : public QUndoCommand {
    using Version = Archive::Version;

public:
    Swap(Document& document, Version other, Gesture gesture) : m_document(document), m_gesture(gesture)
    {
        keep(std::move(other), document.m_version);
    }

    void redo() override
    {
        Version next = whole();
        keep(m_document.m_version, next);
        m_document.show(std::move(next));
    }
    void undo() override { redo(); }
    [[nodiscard]] int id() const override { return static_cast<int>(m_gesture); }
    bool mergeWith(const QUndoCommand* later) override
    {
        const Version between = static_cast<const Swap*>(later)->whole();
        Version before = wholeBeside(between);
        setObsolete(before == m_document.m_version);
        keep(std::move(before), m_document.m_version);
        return true;
    }
    /// The document is about to hold this version in place of its own.
    void followAmendment(const Version& amended) { keep(whole(), amended); }

private:
    void keep(Version other, const Version& beside)
    {
        m_other = std::move(other);
        forEachPart(m_other, beside, [&]<class Part>(std::size_t index, Part& own, const Part& theirs) {
            m_isShared[index] = own == theirs;
            if (m_isShared[index])
                own = Part();
        });
    }

    [[nodiscard]] Version whole() const { return wholeBeside(m_document.m_version); }
    [[nodiscard]] Version wholeBeside(const Version& beside) const
    {
        Version other = m_other;
        forEachPart(other, beside, [&](std::size_t index, auto& own, const auto& theirs) {
            if (m_isShared[index])
                own = theirs;
        });
        return other;
    }

    Document& m_document;
    Version m_other;
    std::bitset<8> m_isShared;
    Gesture m_gesture;
};

Document::Document()
{
    m_undoStack.setUndoLimit(undoLimit);
    open({example(QStringLiteral("standard"))});
}

Provenance Document::provenance() const
{
    Provenance whole = m_provenance;
    // If the file's instance is not built, then no run or document has it, and a blank differs from theirs as well.
    whole.domain = Archive::peek(*m_instanceInFile);
    return whole;
}

bool Document::isWritten() const
{
    return asWritten(domain()) != nullptr;
}

QString Document::text() const
{
    return setup().typed ? *setup().typed : isWritten() ? kind().storage().modelText(domain()) : QString();
}

std::optional<PlainFile> Document::plainFile() const
{
    std::optional<PlainFile> plain = kind().storage().plainFile(domain());
    if (setup().typed)
        plain.value().text = setup().typed->toUtf8();
    return plain;
}

void Document::within(Gesture gesture, const std::function<void()>& act)
{
    const QScopedValueRollback enclosing(m_enclosingGesture, gesture);
    act();
}

bool Document::edit(const std::function<void(Experiment&)>& change, Gesture gesture)
{
    Experiment edited = m_contents;
    change(edited);
    const auto refuse = [this](const QString& reason) {
        emit notice(Severity::Failure, reason);
        emit changed(); // so that the control goes back to the value that holds
        return false;
    };
    if (const auto fault = validate(edited.setup.settings))
        return refuse(describe(*fault));
    try {
        for (const Setup& column : edited.columns)
            requireRoom(column.domain, column.settings);
        push(std::move(edited), gesture);
    } catch (const QuboTooLarge& error) {
        return refuse(describe(error));
    }
    return true;
}

bool Document::editSettings(const std::function<void(Settings&)>& change, Gesture gesture)
{
    return edit([&](Experiment& edited) { change(edited.setup.settings); }, gesture);
}

void Document::setSchedule(const Schedule& schedule, Gesture gesture)
{
    editSettings([&](Settings& edited) { edited.setSchedule(schedule); }, gesture);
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
        const bool isShared = parameter.isPartOf(own) && parameter.isPartOf(m_loan->lent)
                              && parameter.isPartOf(m_loan->own) && parameter.family.empty();
        if (isShared && parameter.field.get(own) == parameter.field.get(m_loan->lent))
            parameter.field.set(own, parameter.field.get(m_loan->own));
    }
    for (const auto& [family, lent] : m_loan->lent.formulation.weights) {
        const Accessor weight = weightParameter(family).field;
        if (weight.get(own) == lent)
            weight.set(own, weight.get(m_loan->own));
    }
    if (own.schedule == m_loan->lent.schedule)
        own.schedule = m_loan->own.schedule;
    return validate(own) ? m_loan->own : own;
}

void Document::setParameter(const Parameter& parameter, std::optional<double> value)
{
    if (!parameter.isPartOf(settings()))
        return; // its field may lose the focus only after the method has changed
    editSettings([&](Settings& edited) {
        parameter.field.set(edited, value);
        if (parameter.name == "sweeps")
            edited.stretchList();
    });
}

void Document::setInstance(Experiment& edited, const SharedDomain& instance) const
{
    if (instance->statement.kind != domain().statement.kind)
        edited.setup.settings.formulation = defaultSettings(*instance).formulation;
    if (!haveTheSameBits(*instance, domain()))
        dropStates(edited);
    if (exampleIds().contains(edited.setup.name))
        edited.setup.name.clear();
    if (instance != setup().domain)
        edited.setup.settings.target = defaultSettings(*instance).target;
    edited.setup.typed.reset();
    edited.setup.domain = instance;
    edited.setup.settings = fittedTo(instance, edited.setup.settings);
}

void Document::pasteInstance(const SharedDomain& instance)
{
    if (instance == setup().domain)
        return;
    edit([&](Experiment& edited) {
        edited.setup.settings = ownSettings();
        setInstance(edited, instance);
    });
}

void Document::updateInstance(const SharedDomain& instance)
{
    edit([&](Experiment& edited) { setInstance(edited, instance); });
}

bool Document::wouldDropStates(const SharedDomain& instance) const
{
    return setup().typed || ((m_contents.draft || !m_contents.kept.empty()) && !haveTheSameBits(*instance, domain()));
}

void Document::tryEdit(const std::function<SharedDomain()>& make, Gesture gesture)
try {
    if (const SharedDomain instance = make())
        edit([&](Experiment& edited) { setInstance(edited, instance); }, gesture);
} catch (const Error& error) {
    emit notice(Severity::Failure, error.message());
    emit changed(); // so that the control goes back to the value that holds
}

void Document::editMap(const MapEdit& change, Gesture gesture)
{
    Q_ASSERT(kind().editing().allows(domain(), change.action));
    // A place that no file can hold could be neither saved nor fetched from the archive.
    const auto bounded = [](double coordinate) {
        return std::clamp(coordinate, coordinateLimit.least, coordinateLimit.most);
    };
    MapEdit kept = change;
    kept.place = {bounded(change.place.x), bounded(change.place.y)};
    tryEdit([&] { return kind().editing().edited(domain(), kept); }, gesture);
}

void Document::setDatum(int bit, std::size_t index, double value)
{
    if (bit >= domain().statement.variables)
        return; // its field may lose the focus only after the problem has changed
    if (const std::vector<Datum> data = kind().editing().dataOf(domain(), bit); index < data.size())
        setValue(data[index], value);
}

void Document::resize(double size)
{
    if (const std::optional<Datum> datum = kind().editing().sizeOf(domain()))
        setValue(*datum, size);
}

void Document::setValue(const Datum& datum, double value)
{
    if (datum.value != value && datum.limit.admits(value))
        tryEdit([&] { return datum.changedTo(value); });
}

void Document::soften(int constraint, std::optional<double> weight)
{
    const std::vector<Constraint>& constraints = domain().statement.constraints;
    if (constraint < std::ssize(constraints) && constraints[constraint].softWeight != weight)
        tryEdit([&] { return kind().editing().softened(domain(), constraint, weight); });
}

void Document::setFamilyWeight(int family, std::optional<double> weight)
{
    // Its field may lose the focus only after the problem has changed.
    if (domain().takesPenalty() && family < std::ssize(domain().statement.families))
        setParameter(weightOf(domain(), family), weight);
}

void Document::setGivens(StateView givens, Gesture gesture)
{
    Q_ASSERT(givens.size() == domain().statement.givens.size());
    if (const SharedDomain instance = kind().editing().withGivens(domain(), givens);
        instance && instance != setup().domain)
        edit([&](Experiment& edited) { setInstance(edited, instance); }, gesture);
}

void Document::setDraft(std::optional<State> draft, Gesture gesture)
{
    edit([&](Experiment& edited) { edited.draft = std::move(draft); }, gesture);
}

void Document::type(const QString& text, Gesture gesture)
{
    Q_ASSERT(isWritten());
    const bool isOfProblem = text == kind().storage().modelText(domain()) && domain().statement.variables > 0;
    edit([&](Experiment& edited) { edited.setup.typed = isOfProblem ? std::nullopt : std::optional(text); }, gesture);
}

void Document::takeCompiled(const std::shared_ptr<const Problem>& problem, const Settings& settings)
{
    Experiment edited = m_contents;
    edited.setup.settings = settings;
    setInstance(edited, problem->source());
    const Archive::Version amended = m_archive.store(std::move(edited));
    // The steps on both sides keep only what differs from the version between them.
    for (const int step : {m_undoStack.index() - 1, m_undoStack.index()}) {
        if (const QUndoCommand* command = m_undoStack.command(step))
            const_cast<Swap*>(static_cast<const Swap*>(command))->followAmendment(amended);
    }
    if (m_saved == m_version)
        m_saved = amended;
    m_loan.reset();
    m_offered = problem;
    show(amended);
}

Experiment Document::withProblem(const Setup& setup) const
{
    Experiment taken = m_contents;
    const Settings own = ownSettings();
    // Saving a hand-in must not alter what a task does with its settings.
    const bool areUntouched = own == (m_saved && !m_contents.lab ? m_saved->rest.setup.settings : Settings());
    taken.setup = setup;
    if (!areUntouched && setup.domain->statement.kind == domain().statement.kind) {
        taken.setup.settings = fittedTo(setup.domain, own);
        taken.setup.settings.target = setup.settings.target;
    }
    dropStates(taken);
    return taken;
}

void Document::takeProblem(const Setup& setup, Provenance provenance)
{
    Experiment taken = withProblem(setup);
    m_loan.reset();
    setProvenance(std::move(provenance), setup.domain);
    push(std::move(taken));
}

void Document::takeContents(Experiment contents)
{
    m_loan.reset();
    setProvenance({}, contents.setup.domain);
    push(withoutView(std::move(contents)));
}

void Document::open(Experiment contents, Provenance provenance)
{
    m_offered = problemFor(contents.setup);
    m_undoStack.clear();
    m_loan.reset();
    ++m_identity;
    m_contents.lab.reset(); // or show() would take this for a change of task
    setProvenance(std::move(provenance), contents.setup.domain);
    m_saved = m_archive.store(withoutView(std::move(contents)));
    show(*m_saved);
}

void Document::openProblem(const Setup& setup, Provenance provenance)
{
    // Settings that suit only the problem before are dropped with no question, so Undo must still reach them.
    const bool hasHistory = isModified() || m_undoStack.count() > 0;
    takeProblem(setup, std::move(provenance));
    if (m_contents.lab)
        return;
    if (!hasHistory)
        m_undoStack.clear();
    ++m_identity;
    setSavedInstance(setup.name, setup.domain);
    m_saved->rest.setup.settings = setup.settings;
    m_saved->rest.setup.typed = setup.typed;
    dropStates(m_saved->rest);
    emit changed();
}

bool Document::hasUnsavedInstance() const
{
    return !m_saved || m_version.instances.front() != m_saved->instances.front()
           || setup().typed != m_saved->rest.setup.typed || m_contents.kept != m_saved->rest.kept
           || (m_contents.draft && m_contents.draft != m_saved->rest.draft);
}

bool Document::differsOnlyInInstance() const
{
    if (!m_saved)
        return false;
    Archive::Version saved = *m_saved;
    saved.rest.setup.name = setup().name;
    saved.rest.setup.typed = setup().typed;
    saved.instances.front() = m_version.instances.front();
    // A written model's usual settings change with its text, and come back with it.
    if (isWritten() && settings() == openingSettings(domain()))
        saved.rest.setup.settings = settings();
    return saved == m_version;
}

void Document::markSaved(Experiment saved)
{
    m_saved = m_archive.store(withoutView(std::move(saved)));
    emit changed();
}

void Document::markInstanceSaved(const Setup& saved)
{
    setSavedInstance(saved.name, saved.domain);
    m_saved->rest.setup.typed = saved.typed;
    if (asWritten(*saved.domain))
        m_saved->rest.setup.settings = openingSettings(*saved.domain);
    emit changed();
}

void Document::markFileChanged(const SharedDomain& instance)
{
    // A hand-in has a file of its own, which still holds the old instance.
    if (m_saved && !m_contents.lab && m_saved->instances.front() == m_instanceInFile)
        setSavedInstance(m_saved->rest.setup.name, instance);
    m_instanceInFile = m_archive.store(instance);
    emit changed();
}

void Document::markUnsaved()
{
    m_saved.reset();
    emit changed();
}

void Document::setSavedInstance(const QString& name, const SharedDomain& instance)
{
    if (!m_saved)
        m_saved = m_archive.store(Experiment{blankSetup()});
    m_saved->rest.setup.name = name;
    m_saved->instances.front() = m_archive.store(instance);
}

void Document::setProvenance(Provenance provenance, const SharedDomain& instance)
{
    m_provenance = std::move(provenance);
    m_provenance.domain.reset();
    m_instanceInFile = m_archive.store(instance);
}

void Document::push(Experiment contents, Gesture gesture)
{
    if (contents == m_contents)
        return;
    m_offered = problemFor(contents.setup); // first, so that a failure to build it leaves the history as it was
    m_undoStack.push(
        new Swap(*this, m_archive.store(std::move(contents)), gesture == Gesture::None ? m_enclosingGesture : gesture));
}

std::shared_ptr<const Problem> Document::problemFor(const Setup& setup)
{
    for (const auto& problem : {m_problem, std::exchange(m_offered, {})}) {
        if (problem && canShow(*problem, setup.domain, setup.settings))
            return problem;
    }
    return problemToShow(setup.domain, setup.settings, {}, m_problem.get());
}

void Document::show(Archive::Version version)
{
    Experiment contents = Archive::fetch(version);
    const bool setupDiffers =
        !m_problem || contents.setup.domain != setup().domain || contents.setup.settings != settings();
    m_problem = problemFor(contents.setup);
    if (m_contents.lab && openTaskOf(contents) != openTaskOf(m_contents))
        setProvenance({}, contents.setup.domain); // it was that of the task that is left
    m_contents = std::move(contents);
    m_version = std::move(version);
    m_archive.trim();
    if (setupDiffers)
        emit setupChanged();
    emit changed();
}

QString displayName(const Setup& setup)
{
    return setup.name.isEmpty() ? Document::tr("Untitled") : titleOf(setup.name).simplified();
}

} // namespace annealscope
